/* Filling in the defaults that a schema states. */
#include <herald/schema.h>

#include "schema/keywords.h"
#include "json/each.h"

static void fill(const json_t *schema, const json_t *definitions, json_t *value);

static const json_t *default_of(const json_t *schema, const json_t *definitions)
{
    if (!schema)
        return NULL;
    const json_t *own = json_object_get(schema, "default");
    if (own)
        return own;
    return default_of(herald_schema_follow(json_object_get(schema, "$ref"), definitions),
                      definitions);
}

static void fill_object(const struct shape *shape, const json_t *definitions, json_t *object)
{
    const json_t *properties = shape->of[KEY_PROPERTIES];
    for (struct member m = first_member(properties); m.key; m = next_member(properties, m)) {
        const json_t *fallback =
            json_object_get(object, m.key) ? NULL : default_of(m.value, definitions);
        if (fallback)
            json_object_set_new(object, m.key, json_deep_copy(fallback));
    }

    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const json_t *schema = json_object_get(properties, key);
        fill(schema ? schema : shape->of[KEY_ADDITIONAL_PROPERTIES], definitions, value);
    }
}

static const json_t *first_fitting(const json_t *choices, const json_t *definitions,
                                   const json_t *value)
{
    struct herald_error ignored;
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (herald_schema_check(json_array_get(choices, i), definitions, value, &ignored))
            return json_array_get(choices, i);
    return NULL;
}

static void fill(const json_t *schema, const json_t *definitions, json_t *value)
{
    if (!json_is_object(schema) || !(json_is_object(value) || json_is_array(value)))
        return;
    struct shape shape;
    herald_shape_read(&shape, schema);
    const json_t *choice = first_fitting(shape.of[KEY_ANY_OF], definitions, value);

    if (json_is_object(value))
        fill_object(&shape, definitions, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        fill(shape.of[KEY_ITEMS], definitions, json_array_get(value, i));
    fill(herald_schema_follow(shape.of[KEY_REF], definitions), definitions, value);
    fill(choice, definitions, value);
}

json_t *herald_schema_complete(const json_t *schema, const json_t *definitions, const json_t *value)
{
    json_t *copy = json_deep_copy(value);
    fill(schema, definitions, copy);
    return copy;
}
