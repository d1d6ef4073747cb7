/* Sending a call's reply, with the headers that all replies share. */
#ifndef SERVER_API_RESPOND_H
#define SERVER_API_RESPOND_H

#include "api/call.h"
#include "api/problem.h"

/* Turns a reply of JSON into its text, which takes a fraction of the memory. */
void respond_render(struct call *call);

void respond(struct call *call);

/* Sends the call's error, and nothing of its reply. */
void respond_with_problem(struct call *call);

void respond_to_preflight(struct http_exchange *exchange);

#endif
