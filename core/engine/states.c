/* An open-addressed hash table of weighted rows. */
#include "engine/states.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16
};

/* The bucket that holds `row`, or the empty one where it belongs. */
static uint32_t *bucket_of(const struct states *states, const int *row)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < states->width; i++)
        hash = (hash + (uint32_t)row[i]) * UINT64_C(0x9e3779b97f4a7c15);

    for (size_t probe = (size_t)(hash >> 40);; probe++) {
        uint32_t *bucket = &states->buckets[probe & (2 * states->capacity - 1)];
        if (!*bucket ||
            memcmp(states_row(states, *bucket - 1), row, states->width * sizeof *row) == 0)
            return bucket;
    }
}

static void grow(struct states *states)
{
    states->capacity = states->capacity ? 2 * states->capacity : FIRST_CAPACITY;
    states->rows = herald_reallocate(states->rows, states->capacity * states->width, sizeof(int));
    states->weights = herald_reallocate(states->weights, states->capacity, sizeof(double));
    free(states->buckets);
    states->buckets = herald_allocate_zeroed(2 * states->capacity, sizeof *states->buckets);
    for (size_t i = 0; i < states->count; i++)
        *bucket_of(states, states_row(states, i)) = (uint32_t)i + 1;
}

size_t states_add(struct states *states, const int *row, double weight)
{
    if (states->count == states->capacity)
        grow(states);
    uint32_t *bucket = bucket_of(states, row);
    if (!*bucket) {
        memcpy(states->rows + states->count * states->width, row, states->width * sizeof *row);
        states->weights[states->count++] = 0;
        *bucket = (uint32_t)states->count;
    }
    states->weights[*bucket - 1] += weight;
    return *bucket - 1;
}

void states_clear(struct states *states)
{
    if (states->count)
        memset(states->buckets, 0, 2 * states->capacity * sizeof *states->buckets);
    states->count = 0;
}

void states_free(struct states *states)
{
    free(states->rows);
    free(states->weights);
    free(states->buckets);
}

size_t states_size(const struct states *states)
{
    return states->count * (states->width * sizeof(int) + sizeof(double) + 2 * sizeof(uint32_t));
}
