/* A unit's stats outside a fight: checking, completing and measuring them. */
#include "engine/rules_internal.h"

#include "ruleset/actions.h"

#include <herald/memory.h>
#include <herald/schema.h>
#include <stdlib.h>

const json_t *herald_stats_schema(const struct herald_rules *rules)
{
    return rules->stats;
}

bool stats_read(const struct herald_rules *rules, const json_t *json, void *stats,
                struct herald_error *error)
{
    const struct herald_system *system = rules->system;
    if (!herald_schemas_check(rules->schemas, "stats", json, error))
        return false;
    fields_read(system->stats.fields, rules->stats, json, NULL, NULL, stats);
    return !system->complete || system->complete(rules->compiled, stats, error);
}

json_t *herald_stats_complete(const struct herald_rules *rules, const json_t *stats,
                              struct herald_error *error)
{
    void *typed = herald_allocate_zeroed(1, rules->system->stats.size);
    json_t *whole = stats_read(rules, stats, typed, error)
                        ? fields_write(rules->system->stats.fields, rules->stats, typed)
                        : NULL;
    free(typed);
    return whole;
}

static bool is_changing(const struct herald_rules *rules, const char *name)
{
    return field_is_changing(&(struct field){name}, rules->stats);
}

json_t *herald_stats_changing(const struct herald_rules *rules, const json_t *stats)
{
    json_t *changing = json_object();
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)stats, name, value)
        if (is_changing(rules, name))
            json_object_set_new(changing, name, json_deep_copy(value));
    return changing;
}

json_int_t herald_stats_strength(const struct herald_rules *rules, const json_t *stats)
{
    struct herald_error error;
    void *typed = herald_allocate_zeroed(1, rules->system->stats.size);
    json_int_t strength = 0;
    if (stats_read(rules, stats, typed, &error))
        strength = rules->ruleset ? ruleset_strength(rules, typed)
                                  : rules->system->strength(rules->compiled, typed);
    free(typed);
    return strength;
}

/* The schema of the stats, with nothing required at any depth. */
static json_t *partial_schema(const struct herald_rules *rules)
{
    json_t *schema = json_deep_copy(rules->stats);
    json_auto_t *queue = json_pack("[O]", schema);
    size_t index;
    json_t *part;
    json_array_foreach (queue, index, part) {
        json_object_del(part, "required");
        const char *name;
        json_t *property;
        json_object_foreach (json_object_get(part, "properties"), name, property)
            json_array_append(queue, property);
    }
    return schema;
}

bool herald_grants_check(const struct herald_rules *rules, const json_t *grants,
                         struct herald_error *error)
{
    json_auto_t *schema = partial_schema(rules);
    if (!herald_schema_check(schema, NULL, grants, error))
        return false;

    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)grants, name, value) {
        if (is_changing(rules, name)) {
            herald_fail(
                error, HERALD_INVALID, "",
                "Combat changes \"%s\", so a technology cannot grant it. Set it on the unit.",
                name);
            return herald_fail_within(error, "/%s", name);
        }
    }
    return true;
}
