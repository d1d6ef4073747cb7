/* The subset of JSON Schema 2020-12 in which Herald declares its shapes.
 *
 * A schema is plain JSON. `definitions` is an object of named schemas, or NULL: a `$ref` of
 * "#/$defs/NAME" stands for its member NAME. Nothing here changes a schema, so threads may share
 * one. */
#ifndef HERALD_SCHEMA_H
#define HERALD_SCHEMA_H

#include <herald/error.h>
#include <jansson.h>

/* Fails on a keyword outside the subset or a `$ref` to nothing. Call it once, at start-up. */
bool herald_schema_lint(const json_t *schema, const json_t *definitions,
                        struct herald_error *error);

/* Fails with HERALD_INVALID and the first fault of `value`. Only `propertyNames` allocates. */
bool herald_schema_check(const json_t *schema, const json_t *definitions, const json_t *value,
                         struct herald_error *error);

/* The first hundred faults of `value`, as an array of {pointer, detail}. */
json_t *herald_schema_faults(const json_t *schema, const json_t *definitions, const json_t *value);

/* A deep copy of a valid `value` in which each absent member that has a `default` is filled in. */
json_t *herald_schema_complete(const json_t *schema, const json_t *definitions,
                               const json_t *value);

/* The string of the array `words`, or the key of the object, that is nearest to `word`; borrowed
 * from it, and NULL if it has none. */
const char *herald_nearest_word(const json_t *words, const char *word);

#endif
