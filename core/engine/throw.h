/* Throwing dice into a tally. Rules see a throw's value and never its faces, so that odds can fork
 * on values. Make one throw in a statement: compilers order arguments differently. */
#ifndef HERALD_ENGINE_THROW_H
#define HERALD_ENGINE_THROW_H

#include "dice/handful.h"
#include "engine/bands.h"
#include "engine/tally.h"

struct throw
{
    const char *label;
    const struct fighter *by; /* optional */
    int count;                /* 0 to MAX_DICE; with none, nothing is thrown */
    int sides;
    const int *scores; /* optional: what each face counts for. Point into the tables. */
    enum keep keep;    /* the sum, unless it is KEEP_BEST or KEEP_WORST */
    bool subtracts;
};

/* Adds the throw's value, and gives the new amount. Odds fork on each value. */
int64_t tally_throw(struct tally *tally, struct throw thrown);

/* The same, but gives the band of the new amount, and odds fork only on each band. Afterwards the
 * amount is good for labels and summaries alone. */
int tally_throw_band(struct tally *tally, struct throw thrown, const struct bands *bands);

/* The same with two bands: whether the new amount is above `threshold`. */
bool tally_throw_above(struct tally *tally, struct throw thrown, int64_t threshold);

/* Runs `part`, and gives the tally's new amount. Odds enumerate the throws of `part` on their own,
 * and then fork once on each amount that came of them, which keeps many dice exact. So `part` may
 * change nothing but `tally` and tallies that it opens. Parts may nest. */
int64_t tally_settle(struct tally *tally, void (*part)(struct tally *tally, const void *context),
                     const void *context);

#endif
