/* The subset of JSON Schema 2020-12 in which Herald declares its shapes.
 *
 * A schema is plain JSON. `definitions` is an object of named schemas, or NULL: a `$ref` of
 * "#/$defs/NAME" stands for its member NAME. Nothing here changes a schema, so threads may share
 * one. */
#ifndef HERALD_SCHEMA_H
#define HERALD_SCHEMA_H

#include <herald/error.h>
#include <jansson.h>

/* Named schemas, linted and compiled once. It never changes, so threads may share it. */
struct herald_schemas;

/* Takes a reference of its own to `definitions`, which must not change from then on. Fails as
 * herald_schema_lint() does, with a pointer that starts at the schema's name. */
struct herald_schemas *herald_schemas_new(json_t *definitions, struct herald_error *error);
void herald_schemas_free(struct herald_schemas *schemas); /* NULL is allowed */

const json_t *herald_schemas_definitions(const struct herald_schemas *schemas);

/* Fails with HERALD_INVALID and the first fault of `value`; with HERALD_INTERNAL if no schema has
 * that name. */
bool herald_schemas_check(const struct herald_schemas *schemas, const char *name,
                          const json_t *value, struct herald_error *error);

/* The first hundred faults of `value`, as an array of {pointer, detail}. */
json_t *herald_schemas_faults(const struct herald_schemas *schemas, const char *name,
                              const json_t *value);

/* A deep copy of a valid `value` in which each absent member that has a `default` is filled in. */
json_t *herald_schemas_complete(const struct herald_schemas *schemas, const char *name,
                                const json_t *value);

/* Fails on a keyword outside the subset or a `$ref` to nothing. */
bool herald_schema_lint(const json_t *schema, const json_t *definitions,
                        struct herald_error *error);

/* These three are for a schema that is used once or twice: they read it, and compile its patterns,
 * as they go. */
bool herald_schema_check(const json_t *schema, const json_t *definitions, const json_t *value,
                         struct herald_error *error);
json_t *herald_schema_faults(const json_t *schema, const json_t *definitions, const json_t *value);
json_t *herald_schema_complete(const json_t *schema, const json_t *definitions,
                               const json_t *value);

/* The string of the array `words`, or the key of the object, that is nearest to `word`; borrowed
 * from it, and NULL if it has none. */
const char *herald_nearest_word(const json_t *words, const char *word);

enum {
    HERALD_MOST_NEAR_WORDS = 3
};

struct herald_near_words {
    size_t count;
    const char *words[HERALD_MOST_NEAR_WORDS];
    char question[HERALD_DETAIL_SIZE / 2]; /* " Did you mean "a" or "b"?", or "" for none */
};

/* The same, but only those that `word` is likely to stand for, which may be none: it has a slip of
 * the hand, or is cut short, or is their initials or a part of them. Nothing is allocated. */
struct herald_near_words herald_near_words(const json_t *words, const char *word);

#endif
