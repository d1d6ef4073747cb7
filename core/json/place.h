/* Where a walk stands in a JSON value: a chain on the stack, put into words only on failure. */
#ifndef HERALD_JSON_PLACE_H
#define HERALD_JSON_PLACE_H

#include <stddef.h>

/* The whole value is the NULL place. */
struct place {
    const struct place *parent;
    const char *key; /* NULL for an item of an array */
    size_t index;
};

/* The RFC 6901 pointer, cut to `size`: /sides/0/1. */
void herald_place_pointer(const struct place *place, char *pointer, size_t size);

/* The nearest key and the indexes after it, cut to `size`: sides[0][1]. */
void herald_place_name(const struct place *place, char *name, size_t size);

#endif
