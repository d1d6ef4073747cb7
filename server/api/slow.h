/* A call's way through the workers. */
#ifndef SERVER_API_SLOW_H
#define SERVER_API_SLOW_H

#include "api/call.h"

/* Has them run the route's `prepare`, and then the writer its handler; or else its handler. */
void send_to_workers(struct call *call, struct workers *workers);

#endif
