/* How much one request may do while every other write waits. It is counted and never timed, so a
 * request fares the same on every machine. */
#ifndef SERVER_LEDGER_STINT_H
#define SERVER_LEDGER_STINT_H

#include "ledger/act.h"

enum {
    STINT_MOST_STEPS = 20 * 1000 * 1000 /* of a ruleset's; about a fifth of a second */
};

/* Where a request that settles many things, one by one, leaves the rest. */
struct stint {
    int64_t log_bytes;
    int64_t seq;
};

struct stint stint_begin(const struct act *act);
bool stint_is_over(const struct act *act, struct stint stint);

/* For what is done whole or not at all. No roll is refused, nor anything that ends what waits. */
bool stint_allows(struct act *act, const struct entry_type *type);

#endif
