/* Taking a request to its handler. */
#ifndef SERVER_API_DISPATCH_H
#define SERVER_API_DISPATCH_H

#include "api/call.h"

/* Takes the call, which some thread will finish. `db` is this thread's reader. */
void dispatch_call(struct call *call, struct store *db);

/* The HTTP server's three callbacks. Their context is the `struct api`. */
size_t dispatch_body_limit(void *context, const struct http_exchange *exchange);
void dispatch(void *context, struct http_exchange *exchange, unsigned thread);
void dispatch_refusal(void *context, struct http_exchange *exchange,
                      const struct herald_error *error);

#endif
