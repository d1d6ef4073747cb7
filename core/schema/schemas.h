/* A set of named schemas, and the shape of each of their parts. */
#ifndef HERALD_SCHEMA_SCHEMAS_H
#define HERALD_SCHEMA_SCHEMAS_H

#include "schema/keywords.h"

#include <herald/schema.h>

/* With `definitions` alone it still works, but reads each shape anew whenever it is asked. */
struct herald_schemas {
    const json_t *definitions;
    struct known_shape *known; /* a hash table, by the schema's address */
    size_t capacity;           /* a power of two, and more than it holds */
};

/* The shape of `schema`, which is an object. It may be `spare`, filled in. */
const struct shape *herald_shape_of(const struct herald_schemas *schemas, const json_t *schema,
                                    struct shape *spare);

/* Checks against any schema whose references `schemas` resolves. */
bool herald_schemas_admit(const struct herald_schemas *schemas, const json_t *schema,
                          const json_t *value);

#endif
