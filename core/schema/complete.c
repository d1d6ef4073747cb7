/* Filling in the defaults that a schema states. */
#include <herald/schema.h>

#include "schema/schemas.h"
#include "json/each.h"

static void fill(const struct herald_schemas *schemas, const json_t *schema, json_t *value);

static const json_t *default_of(const struct herald_schemas *schemas, const json_t *schema)
{
    if (!schema)
        return NULL;
    const json_t *own = json_object_get(schema, "default");
    if (own)
        return own;
    const json_t *reference = json_object_get(schema, "$ref");
    return default_of(schemas, herald_schema_follow(reference, schemas->definitions));
}

static void fill_object(const struct herald_schemas *schemas, const struct shape *shape,
                        json_t *object)
{
    const json_t *properties = shape->of[KEY_PROPERTIES];
    for (struct member m = first_member(properties); m.key; m = next_member(properties, m)) {
        const json_t *fallback =
            json_object_get(object, m.key) ? NULL : default_of(schemas, m.value);
        if (fallback)
            json_object_set_new(object, m.key, json_deep_copy(fallback));
    }

    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (!json_is_object(value) && !json_is_array(value))
            continue;
        const json_t *schema = json_object_get(properties, key);
        fill(schemas, schema ? schema : shape->of[KEY_ADDITIONAL_PROPERTIES], value);
    }
}

static const json_t *first_fitting(const struct herald_schemas *schemas, const json_t *choices,
                                   const json_t *value)
{
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (herald_schemas_admit(schemas, json_array_get(choices, i), value))
            return json_array_get(choices, i);
    return NULL;
}

static void fill(const struct herald_schemas *schemas, const json_t *schema, json_t *value)
{
    if (!json_is_object(schema) || !(json_is_object(value) || json_is_array(value)))
        return;
    struct shape spare;
    const struct shape *shape = herald_shape_of(schemas, schema, &spare);
    const json_t *choice = first_fitting(schemas, shape->of[KEY_ANY_OF], value);

    if (json_is_object(value))
        fill_object(schemas, shape, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        fill(schemas, shape->of[KEY_ITEMS], json_array_get(value, i));
    fill(schemas, shape->referent, value);
    fill(schemas, choice, value);
}

json_t *herald_schemas_complete(const struct herald_schemas *schemas, const char *name,
                                const json_t *value)
{
    json_t *copy = json_deep_copy(value);
    fill(schemas, json_object_get(schemas->definitions, name), copy);
    return copy;
}

json_t *herald_schema_complete(const json_t *schema, const json_t *definitions, const json_t *value)
{
    json_t *copy = json_deep_copy(value);
    fill(&(struct herald_schemas){definitions}, schema, copy);
    return copy;
}
