/* Answers questions about rules: their actions, tables and schemas. */
#include "engine/rules_internal.h"

#include "engine/hint.h"
#include "ruleset/actions.h"

#include <herald/ruleset.h>
#include <string.h>

const char *herald_system_id(const struct herald_system *system)
{
    return system->id;
}

int herald_system_version(const struct herald_system *system)
{
    return system->version;
}

const char *herald_rules_system(const struct herald_rules *rules)
{
    return rules->system->id;
}

int herald_rules_version(const struct herald_rules *rules)
{
    return rules->system->version;
}

const json_t *herald_rules_tables(const struct herald_rules *rules)
{
    return rules->tables;
}

const struct action *rules_action_at(const struct herald_rules *rules, size_t index)
{
    return index < rules->action_count ? rules->action_list[index] : NULL;
}

const struct action *rules_action(const struct herald_rules *rules, const char *id,
                                  struct herald_error *error)
{
    const struct action *action;
    for (size_t i = 0; (action = rules_action_at(rules, i)); i++)
        if (strcmp(action->id, id) == 0)
            return action;
    herald_fail(error, HERALD_INVALID, "/action", "\"%s\" is not an action of %s.%s", id,
                rules->ruleset ? "these rules" : rules->system->id,
                words_hint(rules->actions, id).text);
    return NULL;
}

const json_t *rules_situation_schema(const struct herald_rules *rules, const struct action *action)
{
    return json_object_get(json_object_get(rules->actions, action->id), "situation");
}

bool herald_action_is_one_way(const struct herald_rules *rules, const char *action)
{
    struct herald_error unknown;
    const struct action *found = rules_action(rules, action, &unknown);
    return found && found->one_way;
}

int herald_technology_worth(const struct herald_rules *rules)
{
    return rules->system->technology_worth ? rules->system->technology_worth(rules->compiled) : 0;
}

json_t *herald_science_modifiers(const struct herald_rules *rules, json_int_t science)
{
    if (!rules->system->science_modifiers)
        return json_object();
    if (science > HERALD_MAX_SCIENCE || science < -HERALD_MAX_SCIENCE)
        science = science > 0 ? HERALD_MAX_SCIENCE : -HERALD_MAX_SCIENCE;
    return rules->system->science_modifiers(rules->compiled, (int)science);
}

static json_t *describe_range(struct unit_range range)
{
    return json_pack("{si si}", "min", range.min, "max", range.max);
}

static json_t *describe_action(const struct herald_rules *rules, const struct action *action)
{
    const json_t *shape = json_object_get(rules->actions, action->id);
    json_t *outcomes = json_array();
    for (const char *const *outcome = action->outcomes; *outcome; outcome++)
        json_array_append_new(outcomes, json_string(*outcome));
    return json_pack("{ss ss ss so so sb so so}", "id", action->id, "title",
                     herald_text_at(shape, "title"), "description",
                     herald_text_at(shape, "description"), "attackers",
                     describe_range(action->attackers), "defenders",
                     describe_range(action->defenders), "one_way", action->one_way, "outcomes",
                     outcomes, "situation", json_deep_copy(rules_situation_schema(rules, action)));
}

json_t *herald_rules_describe(const struct herald_rules *rules)
{
    json_t *actions = json_array();
    const struct action *action;
    for (size_t i = 0; (action = rules_action_at(rules, i)); i++)
        json_array_append_new(actions, describe_action(rules, action));

    const json_t *shapes = rules->shapes;
    json_t *description =
        json_pack("{ss ss ss ss si so so so so}", "id", rules->system->id, "title",
                  herald_text_at(shapes, "title"), "description",
                  herald_text_at(shapes, "description"), "credit", herald_text_at(shapes, "credit"),
                  "rules_version", rules->system->version, "stats", json_deep_copy(rules->stats),
                  "actions", actions, "tables", json_deep_copy(rules->tables), "tables_schema",
                  json_deep_copy(json_object_get(shapes, "tables")));
    if (rules->ruleset)
        ruleset_describe(rules, description);
    return description;
}
