/* Deadlines come with any offset, and the log keeps them in UTC, to the second. */
#ifndef SERVER_API_DEADLINE_H
#define SERVER_API_DEADLINE_H

#include "api/call.h"

/* Rewrites the body's `deadline`, if it has one. Fails if there is no such time. */
bool put_deadline_in_utc(struct call *call);

#endif
