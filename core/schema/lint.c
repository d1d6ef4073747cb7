/* Refusing a schema that the checker would misread, or read only in part. */
#include <herald/schema.h>

#include "schema/keywords.h"
#include "schema/pattern.h"
#include "json/each.h"
#include "json/place.h"

#include <string.h>

enum {
    MAX_REFERENCES = 16
};

struct linter {
    const json_t *definitions;
    struct herald_error *error;
};

static bool lint(const struct linter *linter, const json_t *schema, const struct place *place);

static bool require(const struct linter *linter, const struct place *place, bool holds,
                    const char *what)
{
    if (holds)
        return true;
    char pointer[2 * HERALD_POINTER_SIZE];
    herald_place_pointer(place, pointer, sizeof pointer);
    return herald_fail(linter->error, HERALD_INVALID, pointer, "In a schema, \"%s\" must be %s.",
                       pointer, what);
}

static bool is_string(const json_t *value)
{
    return json_is_string(value);
}

static bool is_type_name(const json_t *value)
{
    return herald_type_phrase(json_string_value(value)) != NULL;
}

static bool is_list_of(const json_t *list, bool (*fits)(const json_t *))
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!fits(json_array_get(list, i)))
            return false;
    return json_is_array(list);
}

static bool is_type(const json_t *value)
{
    return is_type_name(value) || (json_array_size(value) > 0 && is_list_of(value, is_type_name));
}

static bool is_pattern(const json_t *value)
{
    pattern_auto *pattern = herald_pattern_compile(value);
    return pattern != NULL;
}

/* False for references that come round without stepping into the value: no check would end. */
static bool comes_to_an_end(const json_t *schema, const json_t *definitions, int references)
{
    if (references > MAX_REFERENCES)
        return false;
    const json_t *choices = json_object_get(schema, "anyOf");
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (!comes_to_an_end(json_array_get(choices, i), definitions, references))
            return false;
    const json_t *target = herald_schema_follow(json_object_get(schema, "$ref"), definitions);
    return !target || comes_to_an_end(target, definitions, references + 1);
}

static bool lint_reference(const struct linter *linter, const json_t *reference,
                           const struct place *place)
{
    const json_t *target = herald_schema_follow(reference, linter->definitions);
    return require(linter, place, target != NULL, "#/$defs/ and the name of a definition") &&
           require(linter, place, comes_to_an_end(target, linter->definitions, 0),
                   "free of references that go round in a circle");
}

static bool lint_each(const struct linter *linter, const json_t *schemas, const struct place *place)
{
    for (size_t i = 0; i < json_array_size(schemas); i++)
        if (!lint(linter, json_array_get(schemas, i), &(struct place){place, NULL, i}))
            return false;
    for (struct member m = first_member(schemas); m.key; m = next_member(schemas, m))
        if (!lint(linter, m.value, &(struct place){place, m.key}))
            return false;
    return true;
}

static bool lint_keyword(const struct linter *linter, const json_t *value,
                         const struct place *place)
{
    switch (herald_keyword_named(place->key)) {
    case KEY_TYPE:
        return require(linter, place, is_type(value), "a JSON type, or a list of them");
    case KEY_REF:
        return lint_reference(linter, value, place);
    case KEY_PROPERTIES:
        return require(linter, place, json_is_object(value), "an object of schemas") &&
               lint_each(linter, value, place);
    case KEY_ANY_OF:
        return require(linter, place, json_array_size(value) > 0, "a list of schemas") &&
               lint_each(linter, value, place);
    case KEY_ADDITIONAL_PROPERTIES:
        return json_is_boolean(value) || lint(linter, value, place);
    case KEY_PROPERTY_NAMES:
    case KEY_ITEMS:
        return lint(linter, value, place);
    case KEY_REQUIRED:
        return require(linter, place, is_list_of(value, is_string), "a list of strings");
    case KEY_MIN_PROPERTIES:
    case KEY_MAX_PROPERTIES:
    case KEY_MIN_ITEMS:
    case KEY_MAX_ITEMS:
    case KEY_MIN_LENGTH:
    case KEY_MAX_LENGTH:
        return require(linter, place, json_is_integer(value) && json_integer_value(value) >= 0,
                       "a whole number, 0 or more");
    case KEY_UNIQUE_ITEMS:
        return require(linter, place, json_is_boolean(value), "true or false");
    case KEY_PATTERN:
        return require(linter, place, is_pattern(value), "a regular expression");
    case KEY_MINIMUM:
    case KEY_MAXIMUM:
        return require(linter, place, json_is_number(value), "a number");
    case KEY_ENUM:
    case KEY_EXAMPLES:
        return require(linter, place, json_array_size(value) > 0, "a list of values");
    case KEY_TITLE:
    case KEY_DESCRIPTION:
    case KEY_EXPECTED:
    case KEY_FORMAT:
    case KEY_SCHEMA:
        return require(linter, place, json_is_string(value), "a string");
    case KEY_CONST:
    case KEY_DEFAULT:
        return true;
    case KEY_OTHER:
        break;
    }
    return require(linter, place, strncmp(place->key, "x-", 2) == 0,
                   "a keyword that Herald supports, or begin with x-");
}

static bool lint(const struct linter *linter, const json_t *schema, const struct place *place)
{
    if (!require(linter, place, json_is_object(schema), "an object"))
        return false;
    for (struct member m = first_member(schema); m.key; m = next_member(schema, m))
        if (!lint_keyword(linter, m.value, &(struct place){place, m.key}))
            return false;
    return true;
}

bool herald_schema_lint(const json_t *schema, const json_t *definitions, struct herald_error *error)
{
    return lint(&(struct linter){definitions, error}, schema, NULL);
}
