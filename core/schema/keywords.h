/* The vocabulary of the schema subset: its keywords, its types and its references. */
#ifndef HERALD_SCHEMA_KEYWORDS_H
#define HERALD_SCHEMA_KEYWORDS_H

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

/* One schema's values by keyword; NULL for those that it lacks. */
struct shape {
    const json_t *of[KEY_OTHER + 1];
};

enum keyword herald_keyword_named(const char *name);

void herald_shape_read(struct shape *shape, const json_t *schema);

/* The definition that the value of a `$ref` stands for, or NULL. */
const json_t *herald_schema_follow(const json_t *reference, const json_t *definitions);

/* A type as a message says it: "a whole number" for "integer". NULL if there is no such type. */
const char *herald_type_phrase(const char *name);

/* The phrase for the type that `value` has. */
const char *herald_type_phrase_of(const json_t *value);

/* Whether `value` fits the value of a `type`: a name, or a list of names. NULL admits anything. */
bool herald_type_admits(const json_t *type, const json_t *value);

#endif
