/* A handful of like dice, and how one value is read from their faces. */
#ifndef HERALD_DICE_POOL_H
#define HERALD_DICE_POOL_H

#include <stdint.h>

enum {
    MAX_DICE = 500
};

enum keep {
    KEEP_SUM,
    KEEP_BEST,
    KEEP_WORST,
};

struct pool {
    int count;
    int sides;
    const int *scores; /* what each face counts for, from face 1; NULL for the face itself */
    enum keep keep;
};

static inline int pool_score(const struct pool *pool, int face)
{
    return pool->scores ? pool->scores[face - 1] : face;
}

/* The value of the dice so far, once another has scored. */
static inline int64_t pool_join(const struct pool *pool, int64_t value, int64_t score)
{
    if (pool->keep == KEEP_SUM)
        return value + score;
    return (pool->keep == KEEP_BEST) == (score > value) ? score : value;
}

#endif
