/* Reading a set of schemas once, so that no check has to. */
#include "schema/schemas.h"

#include "json/each.h"

#include <herald/memory.h>
#include <stdlib.h>

struct known_shape {
    const json_t *schema; /* NULL in a free slot */
    struct shape *shape;
};

/* The slot that holds `schema`, or the free one where it belongs. */
static struct known_shape *slot_of(const struct herald_schemas *schemas, const json_t *schema)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    size_t last = schemas->capacity - 1;
    size_t index = (size_t)(((uintptr_t)schema * golden_ratio) >> 32) & last;
    while (schemas->known[index].schema && schemas->known[index].schema != schema)
        index = (index + 1) & last;
    return &schemas->known[index];
}

const struct shape *herald_shape_of(const struct herald_schemas *schemas, const json_t *schema,
                                    struct shape *spare)
{
    const struct shape *known = schemas->known ? slot_of(schemas, schema)->shape : NULL;
    if (known)
        return known;
    herald_shape_read(spare, schema, schemas->definitions);
    return spare;
}

/* Adds `schema`, and every schema within it, to the array `parts`. */
static void gather(const json_t *schema, json_t *parts)
{
    if (!json_is_object(schema))
        return;
    json_array_append(parts, (json_t *)schema);

    struct shape shape;
    herald_shape_read(&shape, schema, NULL);
    const json_t *properties = shape.of[KEY_PROPERTIES];
    for (struct member m = first_member(properties); m.key; m = next_member(properties, m))
        gather(m.value, parts);
    for (size_t i = 0; i < json_array_size(shape.of[KEY_ANY_OF]); i++)
        gather(json_array_get(shape.of[KEY_ANY_OF], i), parts);
    gather(shape.of[KEY_ADDITIONAL_PROPERTIES], parts);
    gather(shape.of[KEY_PROPERTY_NAMES], parts);
    gather(shape.of[KEY_ITEMS], parts);
}

static void learn(struct herald_schemas *schemas, const json_t *schema)
{
    struct known_shape *slot = slot_of(schemas, schema);
    if (slot->schema)
        return;
    struct shape *shape = herald_allocate(sizeof *shape);
    herald_shape_read(shape, schema, schemas->definitions);
    shape->pattern = herald_pattern_compile_to_keep(shape->of[KEY_PATTERN]);
    *slot = (struct known_shape){schema, shape};
}

struct herald_schemas *herald_schemas_new(json_t *definitions, struct herald_error *error)
{
    json_auto_t *parts = json_array();
    for (struct member m = first_member(definitions); m.key; m = next_member(definitions, m)) {
        if (!herald_schema_lint(m.value, definitions, error)) {
            herald_fail_within(error, "/%s", m.key);
            return NULL;
        }
        gather(m.value, parts);
    }

    struct herald_schemas *schemas = herald_allocate(sizeof *schemas);
    *schemas = (struct herald_schemas){json_incref(definitions), .capacity = 1};
    while (schemas->capacity <= 2 * json_array_size(parts))
        schemas->capacity *= 2;
    schemas->known = herald_allocate_zeroed(schemas->capacity, sizeof *schemas->known);
    for (size_t i = 0; i < json_array_size(parts); i++)
        learn(schemas, json_array_get(parts, i));
    return schemas;
}

const json_t *herald_schemas_definitions(const struct herald_schemas *schemas)
{
    return schemas->definitions;
}

void herald_schemas_free(struct herald_schemas *schemas)
{
    if (!schemas)
        return;
    for (size_t i = 0; i < schemas->capacity; i++) {
        struct shape *shape = schemas->known[i].shape;
        if (shape)
            herald_pattern_free(&shape->pattern);
        free(shape);
    }
    free(schemas->known);
    json_decref((json_t *)schemas->definitions);
    free(schemas);
}
