/* The Idempotency-Key header, which makes a write to a campaign safe to send again. */
#ifndef SERVER_API_RETRY_H
#define SERVER_API_RETRY_H

#include "api/call.h"

/* Runs `handle` and keeps its reply; or, if this request has succeeded before, sets that one. */
bool retry_once(struct call *call, bool (*handle)(struct call *call));

/* The same for a step before the write, which may now refuse what it let through the first time.
 * It keeps nothing. */
bool retry_unless_done(struct call *call, bool (*prepare)(struct call *call));

#endif
