/* The slow step before orders go to the writer. */
#ifndef SERVER_API_ORDER_READING_H
#define SERVER_API_ORDER_READING_H

#include "api/call.h"

/* A route's `prepare`, for a body of {text or attacks, nation?, dry_run?}. It leaves {attacks,
 * ignored} for the handler; or, for a dry run, the reply. */
bool read_orders(struct call *call);

#endif
