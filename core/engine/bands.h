/* Tables whose rows each cover a run of numbers. A number off either end takes the end row. */
#ifndef HERALD_ENGINE_BANDS_H
#define HERALD_ENGINE_BANDS_H

#include <herald/error.h>
#include <jansson.h>
#include <stdint.h>

enum {
    MAX_BANDS = 32
};

struct bands {
    int count;
    int64_t tops[MAX_BANDS]; /* the highest number of each row, rising; the last is never read */
};

/* Reads rows of {from, to, ...}, lowest first, and refuses a gap or an overlap. The first row may
 * leave out `from`, and the last `to`. Pointers start inside `rows`. */
bool bands_read(struct bands *bands, const json_t *rows, struct herald_error *error);

/* The index of the row that covers `number`. */
int band_of(const struct bands *bands, int64_t number);

#endif
