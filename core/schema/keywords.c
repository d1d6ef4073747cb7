/* Looking up the keywords, types and references that a schema names. */
#include "schema/keywords.h"

#include "json/each.h"

#include <string.h>
#include <utf8proc.h>

static const char *const KEYWORD_NAMES[KEY_OTHER] = {
    [KEY_TYPE] = "type",
    [KEY_DESCRIPTION] = "description",
    [KEY_TITLE] = "title",
    [KEY_REF] = "$ref",
    [KEY_PROPERTIES] = "properties",
    [KEY_REQUIRED] = "required",
    [KEY_ADDITIONAL_PROPERTIES] = "additionalProperties",
    [KEY_PROPERTY_NAMES] = "propertyNames",
    [KEY_MIN_PROPERTIES] = "minProperties",
    [KEY_MAX_PROPERTIES] = "maxProperties",
    [KEY_ITEMS] = "items",
    [KEY_MIN_ITEMS] = "minItems",
    [KEY_MAX_ITEMS] = "maxItems",
    [KEY_UNIQUE_ITEMS] = "uniqueItems",
    [KEY_MIN_LENGTH] = "minLength",
    [KEY_MAX_LENGTH] = "maxLength",
    [KEY_PATTERN] = "pattern",
    [KEY_MINIMUM] = "minimum",
    [KEY_MAXIMUM] = "maximum",
    [KEY_ENUM] = "enum",
    [KEY_CONST] = "const",
    [KEY_ANY_OF] = "anyOf",
    [KEY_EXPECTED] = "x-expected",
    [KEY_DEFAULT] = "default",
    [KEY_EXAMPLES] = "examples",
    [KEY_FORMAT] = "format",
    [KEY_SCHEMA] = "$schema",
};

static const struct {
    const char *name;
    const char *phrase;
} TYPES[] = {
    [JSON_OBJECT] = {"object", "an object"},     [JSON_ARRAY] = {"array", "a list"},
    [JSON_STRING] = {"string", "a string"},      [JSON_INTEGER] = {"integer", "a whole number"},
    [JSON_REAL] = {"number", "a number"},        [JSON_TRUE] = {"boolean", "true or false"},
    [JSON_FALSE] = {"boolean", "true or false"}, [JSON_NULL] = {"null", "null"},
};

enum keyword herald_keyword_named(const char *name)
{
    for (enum keyword keyword = 0; keyword < KEY_OTHER; keyword++) {
        const char *known = KEYWORD_NAMES[keyword];
        /* Two letters tell most keywords apart without a call. */
        if (known[0] == name[0] && known[1] == name[1] && strcmp(known, name) == 0)
            return keyword;
    }
    return KEY_OTHER;
}

/* `type` is a name, or a list of names. */
static unsigned types_named(const json_t *type)
{
    unsigned types = 0;
    for (size_t i = 0; i < json_array_size(type); i++)
        types |= types_named(json_array_get(type, i));
    const char *name = json_string_value(type);
    for (unsigned i = 0; name && i < sizeof TYPES / sizeof *TYPES; i++)
        if (TYPES[i].name[0] == name[0] && strcmp(TYPES[i].name, name) == 0)
            types |= 1U << i;
    return types & 1U << JSON_REAL ? types | 1U << JSON_INTEGER : types;
}

void herald_shape_read(struct shape *shape, const json_t *schema, const json_t *definitions)
{
    *shape = (struct shape){0};
    for (struct member m = first_member(schema); m.key; m = next_member(schema, m))
        shape->of[herald_keyword_named(m.key)] = m.value;
    shape->referent = herald_schema_follow(shape->of[KEY_REF], definitions);
    shape->types = shape->of[KEY_TYPE] ? types_named(shape->of[KEY_TYPE]) : ~0U;
}

const json_t *herald_schema_follow(const json_t *reference, const json_t *definitions)
{
    static const char PREFIX[] = "#/$defs/";
    const char *target = json_string_value(reference);
    if (!target || strncmp(target, PREFIX, strlen(PREFIX)) != 0)
        return NULL;
    return json_object_get(definitions, target + strlen(PREFIX));
}

const char *herald_type_phrase(const char *name)
{
    for (size_t i = 0; name && i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(TYPES[i].name, name) == 0)
            return TYPES[i].phrase;
    return NULL;
}

const char *herald_type_phrase_of(const json_t *value)
{
    return TYPES[json_typeof(value)].phrase;
}

size_t herald_code_points_in(const json_t *string)
{
    const char *text = json_string_value(string);
    return (size_t)utf8proc_decompose((const utf8proc_uint8_t *)text,
                                      (utf8proc_ssize_t)json_string_length(string), NULL, 0, 0);
}
