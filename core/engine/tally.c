/* The arithmetic of steps. */
#include "engine/tally.h"

#include "engine/narration.h"

__extension__ typedef __int128 wide;

/* What a step costs odds, in the time that a plain one takes. */
enum {
    STEP_COST = 1,
    SCALE_COST = 3
};

/* A macro, as only the variadic function itself can reach its arguments. */
#define EXPLAIN(tally, label, ...)                                                                 \
    do {                                                                                           \
        if (!(tally)->fight->narration)                                                            \
            break;                                                                                 \
        va_list arguments;                                                                         \
        va_start(arguments, label);                                                                \
        narrate_step(tally, &(struct step){__VA_ARGS__}, json_vsprintf(label, arguments));         \
        va_end(arguments);                                                                         \
    } while (0)

static int64_t bounded(wide amount)
{
    if (amount > MAX_AMOUNT)
        return MAX_AMOUNT;
    return amount < -MAX_AMOUNT ? -MAX_AMOUNT : (int64_t)amount;
}

static wide divided_down(wide dividend, wide divisor)
{
    return (dividend < 0 ? dividend - divisor + 1 : dividend) / divisor;
}

int64_t scaled(int64_t amount, int64_t value, int64_t per, enum rounding rounding)
{
    wide product = (wide)amount * value;
    switch (rounding) {
    case ROUND_DOWN:
        return bounded(divided_down(product, per));
    case ROUND_UP:
        return bounded(-divided_down(-product, per));
    case ROUND_NEAREST:
        return bounded(divided_down(product + per / 2, per));
    case ROUND_TOWARD_ZERO:
        break;
    }
    return bounded(product / per);
}

static void become(struct tally *tally, wide amount, int cost)
{
    tally->amount = bounded(amount);
    tally->fight->budget -= cost;
}

struct tally tally_open(struct fight *fight, const char *name, ...)
{
    struct tally tally = {fight};
    fight->budget -= STEP_COST;
    if (fight->narration) {
        va_list arguments;
        va_start(arguments, name);
        tally.name = narrate_value(fight->narration, json_vsprintf(name, arguments));
        va_end(arguments);
    }
    return tally;
}

int64_t tally_add(struct tally *tally, int64_t value, const char *label, ...)
{
    become(tally, (wide)tally->amount + value, STEP_COST);
    EXPLAIN(tally, label, "adds", value);
    return tally->amount;
}

int64_t tally_carry(struct tally *tally, const struct tally *from, const char *label, ...)
{
    become(tally, tally->amount + from->amount, STEP_COST);
    EXPLAIN(tally, label, "adds", from->amount, .from = from->name);
    return tally->amount;
}

int64_t tally_deduct(struct tally *tally, const struct tally *from, const char *label, ...)
{
    become(tally, tally->amount - from->amount, STEP_COST);
    EXPLAIN(tally, label, "adds", -from->amount, .from = from->name);
    return tally->amount;
}

int64_t tally_add_unexplained(struct tally *tally,
                              int64_t (*part)(struct fight *fight, const void *context),
                              const void *context, const char *label, ...)
{
    struct fight *fight = tally->fight;
    struct narration *narration = fight->narration;
    fight->narration = NULL;
    int64_t value = part(fight, context);
    fight->narration = narration;

    become(tally, (wide)tally->amount + value, STEP_COST);
    EXPLAIN(tally, label, "adds", value);
    return tally->amount;
}

int64_t tally_add_modifiers(struct tally *tally)
{
    const struct fight *fight = tally->fight;
    for (int i = 0; i < fight->modifier_count; i++)
        tally_add(tally, fight->modifiers[i].value, "%s", fight->modifiers[i].label);
    return tally->amount;
}

int64_t tally_multiply(struct tally *tally, int64_t thousandths, const char *label, ...)
{
    become(tally, scaled(tally->amount, thousandths, THOUSANDTHS, ROUND_DOWN), SCALE_COST);
    EXPLAIN(tally, label, "multiplies", thousandths, .per = THOUSANDTHS, .rounds = true,
            .rounding = ROUND_DOWN);
    return tally->amount;
}

int64_t tally_scale(struct tally *tally, int64_t value, int64_t per, enum rounding rounding,
                    const char *label, ...)
{
    become(tally, scaled(tally->amount, value, per, rounding), SCALE_COST);
    EXPLAIN(tally, label, "multiplies", value, .per = per, .rounds = true, .rounding = rounding);
    return tally->amount;
}

int64_t tally_divide(struct tally *tally, int64_t divisor, enum rounding rounding,
                     const char *label, ...)
{
    become(tally, scaled(tally->amount, 1, divisor, rounding), SCALE_COST);
    EXPLAIN(tally, label, "divides", divisor, .rounds = true, .rounding = rounding);
    return tally->amount;
}

int64_t tally_cap(struct tally *tally, int64_t limit, const char *label, ...)
{
    if (tally->amount <= limit)
        return tally->amount;
    become(tally, limit, STEP_COST);
    EXPLAIN(tally, label, "caps", limit);
    return tally->amount;
}

int64_t tally_floor(struct tally *tally, int64_t limit, const char *label, ...)
{
    if (tally->amount >= limit)
        return tally->amount;
    become(tally, limit, STEP_COST);
    EXPLAIN(tally, label, "floors", limit);
    return tally->amount;
}
