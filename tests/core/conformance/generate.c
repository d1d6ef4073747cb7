/* Makes random requests and house rules. */
#include "generate.h"

#include "literal.h"

#include <string.h>

static size_t below(struct generator *generator, size_t limit)
{
    return arbitrary_below(&generator->state, (uint32_t)limit);
}

static bool one_in(struct generator *generator, size_t odds)
{
    return below(generator, odds) == 0;
}

static json_t *any_of(struct generator *generator, const json_t *list)
{
    size_t size = json_array_size(list);
    return size ? json_array_get(list, below(generator, size)) : NULL;
}

/* Mostly near 0, where games are played. */
static json_t *any_integer(struct generator *generator, const json_t *schema)
{
    json_int_t low = herald_integer_at(schema, "minimum");
    json_int_t high = herald_integer_at(schema, "maximum");
    if (generator->extreme && !one_in(generator, 3))
        return json_integer(one_in(generator, 3) ? low : high);

    json_int_t reach = one_in(generator, 4) ? 100 : 5;
    low = low < -reach && high > -reach ? -reach : low;
    high = high > low + 2 * reach ? low + 2 * reach : high;
    return json_integer(low + (json_int_t)below(generator, (size_t)(high - low + 1)));
}

static json_t *any_value(struct generator *generator, const json_t *schema);

static json_t *any_array(struct generator *generator, const json_t *schema)
{
    json_t *array = json_array();
    size_t wanted = (size_t)herald_integer_at(schema, "minItems") + below(generator, 3);
    for (size_t i = 0; i < wanted; i++) {
        json_auto_t *item = herald_flag_at(schema, "x-unit-ids")
                                ? json_copy(any_of(generator, generator->ids))
                                : any_value(generator, json_object_get(schema, "items"));
        if (!json_is_string(item) || !herald_json_lists(array, json_string_value(item)))
            json_array_append(array, item);
    }
    return array;
}

static json_t *any_object(struct generator *generator, const json_t *schema)
{
    json_t *object = json_object();
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), name, member)
        if (herald_json_lists(json_object_get(schema, "required"), name) || one_in(generator, 2))
            json_object_set_new(object, name, any_value(generator, member));

    size_t index;
    json_array_foreach (generator->ids, index, member)
        if (herald_flag_at(schema, "x-unit-ids") && !one_in(generator, 4))
            json_object_set_new(
                object, json_string_value(member),
                any_value(generator, json_object_get(schema, "additionalProperties")));
    return object;
}

static json_t *any_value(struct generator *generator, const json_t *schema)
{
    const char *type = herald_text_at(schema, "type");
    if (json_object_get(schema, "enum"))
        return json_copy(any_of(generator, json_object_get(schema, "enum")));
    if (strcmp(type, "integer") == 0)
        return any_integer(generator, schema);
    if (strcmp(type, "boolean") == 0)
        return json_boolean(one_in(generator, 2));
    if (strcmp(type, "array") == 0)
        return any_array(generator, schema);
    if (strcmp(type, "object") == 0)
        return any_object(generator, schema);
    if (herald_flag_at(schema, "x-unit-ids"))
        return json_copy(any_of(generator, generator->ids));
    if (json_object_get(schema, "examples"))
        return json_copy(any_of(generator, json_object_get(schema, "examples")));
    return json_string("Côte d’Azur 🚀 100%s");
}

/* Now and then wholly random, but mostly a unit of the demo with a few stats changed. */
static json_t *any_stats(struct generator *generator)
{
    const json_t *schema = json_object_get(generator->description, "stats");
    if (one_in(generator, 4))
        return any_value(generator, schema);

    const json_t *model = any_of(generator, json_object_get(generator->demo, "units"));
    json_t *stats = json_deep_copy(json_object_get(model, "stats"));
    const char *name;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), name, property)
        if (one_in(generator, 6))
            json_object_set_new(stats, name, any_value(generator, property));
    return stats;
}

static json_t *any_side(struct generator *generator, const json_t *range, json_t *ids)
{
    json_int_t count = herald_integer_at(range, "min") + (json_int_t)below(generator, 3);
    json_t *side = json_array();
    for (json_int_t i = 0; i < count && i < herald_integer_at(range, "max"); i++) {
        json_t *id = json_sprintf("u%zu", json_array_size(ids));
        json_array_append(ids, id);
        json_t *stats = any_stats(generator);
        json_array_append_new(side, json_pack("{so si so}", "id", id, "science",
                                              (int)below(generator, 800) - 100, "stats", stats));
    }
    return side;
}

json_t *generate_request(struct generator *generator, const json_t *action)
{
    json_auto_t *ids = json_array();
    json_t *request = json_pack("{ss}", "action", herald_text_at(action, "id"));
    json_object_set_new(request, "attackers",
                        any_side(generator, json_object_get(action, "attackers"), ids));
    json_object_set_new(request, "defenders",
                        any_side(generator, json_object_get(action, "defenders"), ids));
    generator->ids = ids;
    json_object_set_new(request, "situation",
                        any_value(generator, json_object_get(action, "situation")));
    generator->ids = NULL;
    if (one_in(generator, 3))
        json_object_set_new(request, "repeat", json_integer(2 + (int)below(generator, 3)));
    return request;
}

/* Steps to a random member of `*value`, and gives that member's schema. */
static const json_t *descend(struct generator *generator, const json_t *schema, json_t **value)
{
    if (json_is_array(*value)) {
        *value = any_of(generator, *value);
        return json_object_get(schema, "items");
    }
    void *member = json_object_iter(*value);
    for (size_t skip = below(generator, json_object_size(*value)); skip > 0; skip--)
        member = json_object_iter_next(*value, member);
    *value = json_object_iter_value(member);
    const json_t *own =
        json_object_get(json_object_get(schema, "properties"), json_object_iter_key(member));
    return own ? own : json_object_get(schema, "additionalProperties");
}

json_t *generate_tables(struct generator *generator)
{
    json_t *tables = json_deep_copy(json_object_get(generator->description, "tables"));
    for (;;) {
        const json_t *schema = json_object_get(generator->description, "tables_schema");
        json_t *value = tables;
        while (json_array_size(value) || json_object_size(value))
            schema = descend(generator, schema, &value);
        const char *end = one_in(generator, 2) ? "minimum" : "maximum";
        if (json_integer_set(value, herald_integer_at(schema, end)) == 0)
            return tables;
    }
}

const struct herald_system *every_version_at(size_t index)
{
    const struct herald_system *newest;
    for (size_t i = 0; (newest = herald_system_at(i)); i++) {
        size_t versions = (size_t)herald_system_version(newest);
        struct herald_error error;
        if (index < versions)
            return herald_system_find(herald_system_id(newest), (json_int_t)index + 1, &error);
        index -= versions;
    }
    return NULL;
}

struct herald_rules *default_rules(const struct herald_system *system)
{
    struct herald_error error;
    struct herald_rules *rules = herald_rules_new(system, NULL, &error);
    cr_assert_not_null(rules, "%s", error.detail);
    return rules;
}
