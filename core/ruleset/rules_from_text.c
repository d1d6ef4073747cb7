/* Making rules of a ruleset: it is laid over a built-in system, or over an empty one of its own. */
#include "ruleset/actions.h"

#include "ruleset/checker.h"
#include "ruleset/program.h"

#include <herald/schema.h>

static const struct herald_system EMPTY_SYSTEM = {
    .id = "custom",
    .version = 1,
    .folder = "custom",
    .actions = (const struct action *const[]){NULL},
};

static void refuse_base(struct ruleset *ruleset)
{
    json_auto_t *ids = json_array();
    for (size_t i = 0; herald_system_at(i); i++)
        json_array_append_new(ids, json_string(herald_system_at(i)->id));
    const char *base = ruleset->base;
    source_fault(&ruleset->source, ruleset->base_at, "There is no built-in system \"%s\".%s",
                 source_excerpt(base, base + strlen(base)).text,
                 source_hint(&ruleset->source, ids, base, " There are:").text);
    ruleset->base_unknown = true;
}

/* False only for a version that is not known: an unknown id is a fault of the text. */
static bool find_system(struct ruleset *ruleset, int version, struct herald_error *error)
{
    ruleset->own_system = EMPTY_SYSTEM;
    ruleset->system = &ruleset->own_system;
    if (!ruleset->base)
        return true;
    const struct herald_system *base = herald_system_find(ruleset->base, version, error);
    if (base)
        ruleset->system = base;
    else if (error->code == HERALD_NOT_FOUND)
        refuse_base(ruleset);
    return base || ruleset->base_unknown;
}

static void fill_sheets(struct ruleset *ruleset, const struct herald_rules *rules)
{
    if (ruleset->system == &ruleset->own_system) {
        ruleset_fill_sheets(ruleset, NULL, NULL);
        ruleset->own_system.stats = ruleset->unit.record;
        return;
    }
    for (int i = 0; i < ruleset->unit.declaration_count; i++)
        source_fault(
            &ruleset->source, ruleset->unit.declarations[i].at,
            "Units have the stats of %s, and can have no more. Remove this, or \"based on\".",
            ruleset->base);
    ruleset_fill_sheets(ruleset, &ruleset->system->stats, rules->stats);
}

static void check_action_names(struct ruleset *ruleset, const struct herald_rules *rules)
{
    json_auto_t *taken = json_copy((json_t *)rules->actions);
    for (int i = 0; i < ruleset->routine_count; i++) {
        const struct routine *action = ruleset->routines[i];
        if (action->kind != ROUTINE_ACTION || !*action->name)
            continue;
        if (json_object_get(taken, action->name))
            source_fault(&ruleset->source, action->at,
                         "These rules have an action \"%s\" already. Choose another name.",
                         action->name);
        json_object_set_new(taken, action->name, json_true());
    }
}

static void add_action(struct herald_rules *rules, const struct routine *routine)
{
    struct ruleset *ruleset = rules->ruleset;
    json_t *situation = routine->asks.schema;
    if (routine_reads(routine, GIVEN_MODIFIERS)) {
        json_t *modifiers = json_pack("{ss ss}", "$ref", "#/$defs/modifiers", "description",
                                      "Their sum is the ruleset's \"modifiers\".");
        shape_expand(modifiers, json_object_get(rules->shapes, "$defs"), rules->tables);
        json_object_set_new(json_object_get(situation, "properties"), "modifiers", modifiers);
    }
    json_t *description = json_sprintf("An action of the ruleset, from its line %d.",
                                       source_line(&ruleset->source, routine->at));
    json_object_set_new(json_object_get(rules->shapes, "actions"), routine->name,
                        json_pack("{ss so sO}", "title", routine->title, "description", description,
                                  "situation", situation));

    struct action *action = arena_take(&ruleset->arena, 1, sizeof *action);
    *action = action_of_routine(ruleset, routine);
    rules_add_action(rules, action);
}

static void lay_over(struct herald_rules *rules)
{
    const struct ruleset *ruleset = rules->ruleset;
    json_object_set(rules->shapes, "stats", ruleset->unit.schema);
    json_object_set(rules->shapes, "nation_stats", ruleset->nation.schema);
    if (*ruleset->title)
        json_object_set_new(rules->shapes, "title", json_string(ruleset->title));
    rules->nation_record = ruleset->nation.record;
    for (int i = 0; i < ruleset->routine_count; i++)
        if (ruleset->routines[i]->kind == ROUTINE_ACTION)
            add_action(rules, ruleset->routines[i]);
}

static void fail_with_faults(const struct ruleset *ruleset, json_t **faults,
                             struct herald_error *error)
{
    const json_t *first = json_array_get(ruleset->source.faults, 0);
    herald_fail(error, HERALD_INVALID, "", "Line %lld, column %lld: %s",
                herald_integer_at(first, "line"), herald_integer_at(first, "column"),
                herald_text_at(first, "detail"));
    if (faults)
        *faults = json_incref(ruleset->source.faults);
}

/* Takes over `ruleset`. `tables` are NULL for the system's own. */
static struct herald_rules *rules_of(struct ruleset *ruleset, const json_t *tables,
                                     const json_t *patch, json_t **faults,
                                     struct herald_error *error)
{
    struct herald_rules *rules = rules_begin(ruleset->system, tables, patch, error);
    if (!rules) {
        ruleset_free(ruleset);
        return NULL;
    }
    rules->ruleset = ruleset;
    fill_sheets(ruleset, rules);
    check_action_names(ruleset, rules);
    ruleset_check(ruleset);
    if (!ruleset_is_sound(ruleset)) {
        fail_with_faults(ruleset, faults, error);
        herald_rules_release(rules);
        return NULL;
    }
    ruleset_compile(ruleset);
    lay_over(rules);
    return rules_finish(rules, error);
}

struct herald_rules *herald_rules_from_ruleset(const char *text, size_t size,
                                               const json_t *house_rules, int system_version,
                                               json_t **faults, struct herald_error *error)
{
    if (faults)
        *faults = NULL;
    struct ruleset *ruleset = ruleset_read(text, size);
    if (!find_system(ruleset, system_version, error)) {
        ruleset_free(ruleset);
        return NULL;
    }
    return rules_of(ruleset, NULL, ruleset->base_unknown ? NULL : house_rules, faults, error);
}

struct herald_rules *ruleset_patched(const struct herald_rules *rules, const json_t *patch,
                                     struct herald_error *error)
{
    const char *text = rules->ruleset->as_written;
    struct ruleset *ruleset = ruleset_read(text, strlen(text));
    find_system(ruleset, rules->system->version, error);
    return rules_of(ruleset, rules->tables, patch, NULL, error);
}
