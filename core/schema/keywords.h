/* The vocabulary of the schema subset: its keywords, its types and its references. */
#ifndef HERALD_SCHEMA_KEYWORDS_H
#define HERALD_SCHEMA_KEYWORDS_H

#include "schema/pattern.h"

#include <jansson.h>
#include <stdbool.h>

enum keyword {
    KEY_TYPE,
    KEY_DESCRIPTION,
    KEY_TITLE,
    KEY_REF,
    KEY_PROPERTIES,
    KEY_REQUIRED,
    KEY_ADDITIONAL_PROPERTIES,
    KEY_PROPERTY_NAMES,
    KEY_MIN_PROPERTIES,
    KEY_MAX_PROPERTIES,
    KEY_ITEMS,
    KEY_MIN_ITEMS,
    KEY_MAX_ITEMS,
    KEY_UNIQUE_ITEMS,
    KEY_MIN_LENGTH,
    KEY_MAX_LENGTH,
    KEY_PATTERN,
    KEY_MINIMUM,
    KEY_MAXIMUM,
    KEY_ENUM,
    KEY_CONST,
    KEY_ANY_OF,
    KEY_EXPECTED,
    KEY_DEFAULT,
    KEY_EXAMPLES,
    KEY_FORMAT,
    KEY_SCHEMA,
    KEY_OTHER,
};

/* One schema, read. */
struct shape {
    const json_t *of[KEY_OTHER + 1]; /* its values by keyword; NULL for those that it lacks */
    const json_t *referent;          /* what its `$ref` stands for */
    unsigned types;                  /* a bit for each json_type that it admits */
    pcre2_code *pattern;             /* only in a shape that is kept */
};

enum keyword herald_keyword_named(const char *name);

void herald_shape_read(struct shape *shape, const json_t *schema, const json_t *definitions);

static inline bool shape_admits_type(const struct shape *shape, const json_t *value)
{
    return shape->types & 1U << json_typeof(value);
}

/* The definition that the value of a `$ref` stands for, or NULL. */
const json_t *herald_schema_follow(const json_t *reference, const json_t *definitions);

/* A type as a message says it: "a whole number" for "integer". NULL if there is no such type. */
const char *herald_type_phrase(const char *name);

/* The phrase for the type that `value` has. */
const char *herald_type_phrase_of(const json_t *value);

/* What `minLength` and `maxLength` count. */
size_t herald_code_points_in(const json_t *string);

#endif
