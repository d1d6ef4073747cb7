/* A set of sequences of values, numbered in the order in which they came. It holds a machine's
 * lists, and under odds the runs that wait to be merged. Start with {0}. */
#ifndef HERALD_RULESET_SEQUENCES_H
#define HERALD_RULESET_SEQUENCES_H

#include "ruleset/value.h"

struct sequence {
    uint32_t start;
    uint32_t length;
    uint32_t hash;
    int32_t note; /* these two start at 0, and are the owner's */
    double weight;
};

struct sequences {
    size_t count;
    struct sequence *each;
    struct value *values;
    size_t value_count;
    size_t value_capacity;
    uint32_t *buckets; /* each 0, or a sequence's number + 1 */
    size_t bucket_count;
};

/* Gives its number, which is a new one if it was not there. `values` lie outside the set. */
size_t sequences_add(struct sequences *set, const struct value *values, size_t length);

/* They last until the next is added. */
static inline const struct value *sequence_values(const struct sequences *set, size_t number)
{
    return set->values + set->each[number].start;
}

/* The memory that its contents need. It may hold up to twice that. */
static inline size_t sequences_size(const struct sequences *set)
{
    return set->value_count * sizeof(struct value) +
           set->count * (sizeof(struct sequence) + 2 * sizeof(uint32_t));
}

/* Empties it, for use again. */
void sequences_free(struct sequences *set);

#endif
