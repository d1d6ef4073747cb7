/* A handful of like dice, and how one value is read from their faces. */
#ifndef HERALD_DICE_HANDFUL_H
#define HERALD_DICE_HANDFUL_H

#include <stdint.h>

enum {
    MAX_DICE = 500
};

enum keep {
    KEEP_SUM,
    KEEP_BEST,
    KEEP_WORST,
};

struct handful {
    int count;
    int sides;
    const int *scores; /* what each face counts for, from face 1; NULL for the face itself */
    enum keep keep;
};

static inline int handful_score(const struct handful *handful, int face)
{
    return handful->scores ? handful->scores[face - 1] : face;
}

/* The value of the dice so far, once another has scored. */
static inline int64_t handful_join(const struct handful *handful, int64_t value, int64_t score)
{
    if (handful->keep == KEEP_SUM)
        return value + score;
    return (handful->keep == KEEP_BEST) == (score > value) ? score : value;
}

#endif
