/* A named number that explains itself. It starts at 0 and changes only by steps, each of which
 * both does the arithmetic and goes into the result, so the explanation cannot drift from the sum.
 * Labels are printf formats, and are not formatted under odds. Each step gives the new amount. */
#ifndef HERALD_ENGINE_TALLY_H
#define HERALD_ENGINE_TALLY_H

#include "engine/fight.h"

/* No step takes an amount further from 0 than this, the largest integer that a log holds. */
#define MAX_AMOUNT INT64_C(9007199254740991)

enum {
    THOUSANDTHS = 1000
};

enum rounding {
    ROUND_DOWN,
    ROUND_UP,
    ROUND_NEAREST, /* halves go up */
    ROUND_TOWARD_ZERO,
};

struct tally {
    struct fight *fight;
    int64_t amount;   /* read it freely; never write it */
    const char *name; /* NULL under odds */
};

/* Opens one of the exchange's `values`. The name is ASCII: "total", or ("%s.morale", unit->id). If
 * the exchange has that name already, this one gets ".2", then ".3". */
PRINTF_LIKE(2) struct tally tally_open(struct fight *fight, const char *name, ...);

PRINTF_LIKE(3) int64_t tally_add(struct tally *tally, int64_t value, const char *label, ...);

/* Adds another tally's amount, or takes it off, and names it as the step's `from`. */
PRINTF_LIKE(3)
int64_t tally_carry(struct tally *tally, const struct tally *from, const char *label, ...);
PRINTF_LIKE(3)
int64_t tally_deduct(struct tally *tally, const struct tally *from, const char *label, ...);

/* Runs `part`, which throws no dice, on a fight that keeps no narration, and adds what it gives as
 * one step. The tallies that `part` opens are no values of the exchange. */
PRINTF_LIKE(4)
int64_t tally_add_unexplained(struct tally *tally,
                              int64_t (*part)(struct fight *fight, const void *context),
                              const void *context, const char *label, ...);

/* Adds each of the director's modifiers. */
int64_t tally_add_modifiers(struct tally *tally);

/* Multiplies by a number of thousandths, rounding down. */
PRINTF_LIKE(3)
int64_t tally_multiply(struct tally *tally, int64_t thousandths, const char *label, ...);

/* Multiplies by `value` / `per`, through 128 bits, and rounds once. `per` is above 0. */
PRINTF_LIKE(5)
int64_t tally_scale(struct tally *tally, int64_t value, int64_t per, enum rounding rounding,
                    const char *label, ...);

/* `divisor` is above 0. */
PRINTF_LIKE(4)
int64_t tally_divide(struct tally *tally, int64_t divisor, enum rounding rounding,
                     const char *label, ...);

/* At most `limit`, and at least `limit`. The step is shown only if it changes the amount. */
PRINTF_LIKE(3) int64_t tally_cap(struct tally *tally, int64_t limit, const char *label, ...);
PRINTF_LIKE(3) int64_t tally_floor(struct tally *tally, int64_t limit, const char *label, ...);

/* The arithmetic of tally_scale, for a number that needs no explaining. */
int64_t scaled(int64_t amount, int64_t value, int64_t per, enum rounding rounding);

#endif
