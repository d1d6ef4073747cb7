/* An open-addressed hash table over values that lie end to end. */
#include "ruleset/sequences.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    FIRST_BUCKETS = 16
};

static uint32_t hash_of(const struct value *values, size_t length)
{
    uint64_t hash = length;
    for (const struct value *value = values; value < values + length; value++) {
        uint64_t rest = (uint64_t)(uint32_t)value->other_kind << 32 | (uint32_t)value->is_number;
        hash += (uint64_t)value->index + rest * UINT64_C(0xbf58476d1ce4e5b9);
        hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return (uint32_t)(hash >> 32);
}

static void grow(struct sequences *set)
{
    set->bucket_count = set->bucket_count ? 2 * set->bucket_count : FIRST_BUCKETS;
    set->each = herald_reallocate(set->each, set->bucket_count / 2, sizeof *set->each);
    free(set->buckets);
    set->buckets = herald_allocate_zeroed(set->bucket_count, sizeof *set->buckets);
    for (size_t number = 0; number < set->count; number++) {
        size_t probe = set->each[number].hash;
        while (set->buckets[probe & (set->bucket_count - 1)])
            probe++;
        set->buckets[probe & (set->bucket_count - 1)] = (uint32_t)number + 1;
    }
}

static void append(struct sequences *set, const struct value *values, size_t length, uint32_t hash)
{
    if (set->value_count + length >= set->value_capacity) {
        set->value_capacity = 2 * set->value_capacity + length + 1;
        set->values = herald_reallocate(set->values, set->value_capacity, sizeof *values);
    }
    if (length)
        memcpy(set->values + set->value_count, values, length * sizeof *values);
    set->each[set->count++] = (struct sequence){(uint32_t)set->value_count, (uint32_t)length, hash};
    set->value_count += length;
}

size_t sequences_add(struct sequences *set, const struct value *values, size_t length)
{
    if (2 * set->count == set->bucket_count)
        grow(set);
    uint32_t hash = hash_of(values, length);
    for (size_t probe = hash;; probe++) {
        uint32_t *bucket = &set->buckets[probe & (set->bucket_count - 1)];
        if (!*bucket) {
            append(set, values, length, hash);
            *bucket = (uint32_t)set->count;
            return set->count - 1;
        }
        const struct sequence *found = &set->each[*bucket - 1];
        if (found->hash == hash && found->length == length &&
            (!length || memcmp(set->values + found->start, values, length * sizeof *values) == 0))
            return *bucket - 1;
    }
}

void sequences_free(struct sequences *set)
{
    free(set->each);
    free(set->values);
    free(set->buckets);
    *set = (struct sequences){0};
}
