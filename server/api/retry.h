/* The Idempotency-Key header, which makes a write to a campaign safe to send again. */
#ifndef SERVER_API_RETRY_H
#define SERVER_API_RETRY_H

#include "api/call.h"

/* If this request has succeeded before, sets its reply and `*answered`. */
bool retry_recall(struct call *call, bool *answered);

void retry_remember(struct call *call);

#endif
