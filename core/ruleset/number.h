/* Exact fractions within ±10^15, whose denominators are at most 10^9. */
#ifndef HERALD_RULESET_NUMBER_H
#define HERALD_RULESET_NUMBER_H

#include <herald/buffer.h>
#include <stdbool.h>
#include <stdint.h>

#define MAX_NUMBER INT64_C(1000000000000000)

/* whole + part / per, in lowest terms, with 0 <= part < per. So `whole` is its floor, and equal
 * numbers have equal bytes. */
struct number {
    int64_t whole;
    int32_t part;
    int32_t per;
};

static inline struct number number_of(int64_t whole)
{
    return (struct number){whole, 0, 1};
}

static inline bool number_is_whole(struct number number)
{
    return number.per == 1;
}

static inline bool number_is_zero(struct number number)
{
    return number.whole == 0 && number.part == 0;
}

/* Below, at or above 0, as `left` is below, at or above `right`. */
static inline int number_compare(struct number left, struct number right)
{
    if (left.whole != right.whole)
        return left.whole < right.whole ? -1 : 1;
    int64_t difference = (int64_t)left.part * right.per - (int64_t)right.part * left.per;
    return (difference > 0) - (difference < 0);
}

static inline int64_t number_ceiling(struct number number)
{
    return number.whole + (number.part > 0);
}

/* Halves go up. */
static inline int64_t number_rounded(struct number number)
{
    return number.whole + (2 * number.part >= number.per);
}

struct number number_negated(struct number number);

/* Each is one operation: a result whose denominator passes 10^9 is rounded to the nearest
 * billionth. False if it is past ±10^15. No divisor may be 0. */
bool number_add(struct number left, struct number right, struct number *result);
bool number_multiply(struct number left, struct number right, struct number *result);
bool number_divide(struct number left, struct number right, struct number *result);
bool number_modulo(struct number left, struct number right, struct number *result);

/* Rounded down to a billionth. `number` is 0 or more. */
struct number number_root(struct number number);

/* A run of decimal digits, divided by 10 `places` times. False if it is past 10^15. */
bool number_read(const char *digits, unsigned places, struct number *result);

/* For people: "5,400", "-0.25", "3.3333…". */
void number_write(struct number number, struct herald_buffer *text);

#endif
