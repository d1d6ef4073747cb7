/* The end of every call. */
#ifndef SERVER_API_FINISH_H
#define SERVER_API_FINISH_H

#include "api/call.h"

/* Sends its reply, or else its error, and frees it. */
void call_finish(struct call *call, bool succeeded);

#endif
