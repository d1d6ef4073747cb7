/* The chance of each value of a pool, worked out once and remembered. */
#ifndef HERALD_DICE_SPREAD_H
#define HERALD_DICE_SPREAD_H

#include "dice/pool.h"

#include <stddef.h>

struct chance {
    int64_t value;
    double p;
};

struct spread {
    const struct chance *chances;
    size_t count;
};

struct spreads;

struct spreads *spreads_new(void);
void spreads_free(struct spreads *spreads);

/* In rising order of value, for a pool of at least one die. It is empty if it would take more room
 * than is left or more than `*budget`, from which its cost is taken. */
struct spread spread_of(struct spreads *spreads, const struct pool *pool, int64_t *budget);

#endif
