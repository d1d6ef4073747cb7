/* What a formula gives. Equal values have equal bytes, so states can be compared as memory. */
#ifndef HERALD_RULESET_VALUE_H
#define HERALD_RULESET_VALUE_H

#include "ruleset/number.h"

enum value_kind {
    VALUE_NOTHING,
    VALUE_NUMBER,
    VALUE_TEXT,   /* its number among the machine's texts */
    VALUE_UNIT,   /* its place in the fight */
    VALUE_NATION, /* likewise */
    VALUE_LIST,   /* its number among the machine's lists */
};

/* No number has a denominator of 0, which leaves that to mark all other kinds. */
struct value {
    union {
        struct number number;
        struct {
            int64_t index;
            int32_t other_kind;
            int32_t is_number;
        };
    };
};

static inline struct value value_of(enum value_kind kind, int64_t index)
{
    return (struct value){.index = index, .other_kind = (int32_t)kind, .is_number = 0};
}

static inline struct value number_value(struct number number)
{
    return (struct value){.number = number};
}

static inline struct value whole_value(int64_t whole)
{
    return number_value(number_of(whole));
}

static inline enum value_kind kind_of_value(struct value value)
{
    return value.is_number ? VALUE_NUMBER : (enum value_kind)value.other_kind;
}

static inline bool values_equal(struct value a, struct value b)
{
    return a.index == b.index && a.other_kind == b.other_kind && a.is_number == b.is_number;
}

#endif
