/* A set of rows of ints, each with a weight. Adding a row that is there adds to its weight. */
#ifndef HERALD_ENGINE_STATES_H
#define HERALD_ENGINE_STATES_H

#include <stddef.h>
#include <stdint.h>

/* Start one zeroed but for its width. Rows keep the order in which they came. */
struct states {
    size_t width;
    size_t count;
    size_t capacity;
    int *rows;
    double *weights;
    uint32_t *buckets; /* twice the capacity; each 0, or a row's index + 1 */
};

/* Gives the index of the row. */
size_t states_add(struct states *states, const int *row, double weight);
void states_clear(struct states *states);
void states_free(struct states *states);

/* The memory that its rows need. It may hold up to twice that. */
size_t states_size(const struct states *states);

static inline const int *states_row(const struct states *states, size_t index)
{
    return states->rows + index * states->width;
}

#endif
