/* The chance of each value of a handful, worked out once and remembered. */
#ifndef HERALD_DICE_SPREAD_H
#define HERALD_DICE_SPREAD_H

#include "dice/handful.h"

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

/* In rising order of value, for a handful of at least one die. It is empty if it would take more
 * room than is left or more than `*budget`, from which its cost is taken. */
struct spread spread_of(struct spreads *spreads, const struct handful *handful, int64_t *budget);

#endif
