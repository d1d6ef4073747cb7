/* Makes rules: merges the tables, checks them, and compiles them and the schemas once. */
#include "engine/rules_internal.h"

#include "ruleset/actions.h"

#include <herald/file.h>
#include <herald/memory.h>
#include <herald/schema.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const struct herald_file herald_system_files[];
extern const struct herald_file herald_engine_files[];

static json_t *load(const struct herald_file *files, const char *name, struct herald_error *error)
{
    const struct herald_file *file = herald_file_find(files, name);
    json_error_t fault = {.text = "no such file"};
    json_t *json =
        file ? json_loadb(file->bytes, file->size, JSON_REJECT_DUPLICATES, &fault) : NULL;
    if (!json)
        herald_fail(error, HERALD_INTERNAL, "", "The built-in %s is broken at line %d: %s.", name,
                    fault.line, fault.text);
    return json;
}

static json_t *load_own(const struct herald_system *system, const char *name,
                        struct herald_error *error)
{
    char path[HERALD_POINTER_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", system->folder, name);
    return load(herald_system_files, path, error);
}

json_t *herald_system_demo(const struct herald_system *system)
{
    struct herald_error error;
    return load_own(system, "demo.json", &error);
}

/* The patch is merged in its canonical order, in which a log holds it. Otherwise the order of the
 * rows that it adds, and so of steps, could differ between a roll and its replay. */
static json_t *merge(const json_t *tables, const json_t *patch, struct herald_error *error)
{
    if (!patch)
        return json_deep_copy(tables);
    size_t size;
    char *bytes = herald_json_canonical(patch, &size, error);
    if (!bytes)
        return NULL;
    json_auto_t *ordered = json_loadb(bytes, size, JSON_DECODE_ANY, NULL);
    free(bytes);
    return herald_json_merge(tables, ordered);
}

static bool expand(struct herald_rules *rules, json_t *schema, struct herald_error *error)
{
    shape_expand(schema, json_object_get(rules->shapes, "$defs"), rules->tables);
    return shape_check_defaults(schema, error);
}

static void find_shapes(struct herald_rules *rules)
{
    rules->stats = json_object_get(rules->shapes, "stats");
    rules->nation_stats = json_object_get(rules->shapes, "nation_stats");
    rules->actions = json_object_get(rules->shapes, "actions");
    rules->request = json_object_get(rules->shapes, "request");
}

static bool load_shapes(struct herald_rules *rules, struct herald_error *error)
{
    json_auto_t *shared = load(herald_engine_files, "schema.json", error);
    rules->shapes = load_own(rules->system, "schema.json", error);
    if (!shared || !rules->shapes)
        return false;
    json_object_update_recursive(rules->shapes, shared);
    find_shapes(rules);
    return true;
}

static bool compile_tables(struct herald_rules *rules, struct herald_error *error)
{
    json_t *schema = json_object_get(rules->shapes, "tables");
    rules->compiled = herald_allocate_zeroed(1, rules->system->tables_size);
    return expand(rules, schema, error) &&
           herald_schema_check(schema, NULL, rules->tables, error) &&
           (!rules->system->compile ||
            rules->system->compile(rules->compiled, rules->tables, error));
}

static bool expand_inputs(struct herald_rules *rules, struct herald_error *error)
{
    const char *id;
    json_t *action;
    json_object_foreach (json_object_get(rules->shapes, "actions"), id, action)
        if (!expand(rules, json_object_get(action, "situation"), error))
            return false;
    return expand(rules, json_object_get(rules->shapes, "stats"), error) &&
           expand(rules, json_object_get(rules->shapes, "request"), error);
}

void rules_add_action(struct herald_rules *rules, const struct action *action)
{
    rules->action_list =
        herald_reallocate(rules->action_list, rules->action_count + 1, sizeof(struct action *));
    rules->action_list[rules->action_count++] = action;
}

struct herald_rules *rules_begin(const struct herald_system *system, const json_t *tables,
                                 const json_t *patch, struct herald_error *error)
{
    json_auto_t *own = tables ? NULL : load_own(system, "tables.json", error);
    struct herald_rules *rules = herald_allocate_zeroed(1, sizeof *rules);
    atomic_init(&rules->references, 1);
    rules->system = system;
    for (const struct action *const *action = system->actions; *action; action++)
        rules_add_action(rules, *action);
    rules->tables = merge(tables ? tables : own, patch, error);
    if (rules->tables && load_shapes(rules, error) && compile_tables(rules, error) &&
        expand_inputs(rules, error))
        return rules;
    herald_rules_release(rules);
    return NULL;
}

/* The name of an action's situation among the compiled schemas. */
struct situation_name {
    char text[HERALD_POINTER_SIZE];
};

static struct situation_name situation_name(const struct action *action)
{
    struct situation_name name;
    snprintf(name.text, sizeof name.text, "action.%s", action->id);
    return name;
}

struct herald_rules *rules_finish(struct herald_rules *rules, struct herald_error *error)
{
    rules_add_action(rules, &dice_action);
    rules_add_action(rules, &roll_action);
    find_shapes(rules);
    json_auto_t *schemas = json_pack("{sO sO sO}", "request", rules->request, "stats", rules->stats,
                                     "nation_stats", rules->nation_stats);
    for (size_t i = 0; i < rules->action_count; i++)
        json_object_set(schemas, situation_name(rules->action_list[i]).text,
                        (json_t *)rules_situation_schema(rules, rules->action_list[i]));
    rules->schemas = herald_schemas_new(schemas, error);
    if (rules->schemas)
        return rules;
    herald_rules_release(rules);
    return NULL;
}

bool rules_check_situation(const struct herald_rules *rules, const struct action *action,
                           const json_t *situation, struct herald_error *error)
{
    json_auto_t *empty = situation ? NULL : json_object();
    return herald_schemas_check(rules->schemas, situation_name(action).text,
                                situation ? situation : empty, error);
}

struct herald_rules *herald_rules_new(const struct herald_system *system, const json_t *house_rules,
                                      struct herald_error *error)
{
    struct herald_rules *rules = rules_begin(system, NULL, house_rules, error);
    return rules ? rules_finish(rules, error) : NULL;
}

struct herald_rules *rules_patched(const struct herald_rules *rules, const json_t *patch,
                                   struct herald_error *error)
{
    if (rules->ruleset)
        return ruleset_patched(rules, patch, error);
    struct herald_rules *patched = rules_begin(rules->system, rules->tables, patch, error);
    return patched ? rules_finish(patched, error) : NULL;
}

struct herald_rules *herald_rules_retain(struct herald_rules *rules)
{
    atomic_fetch_add(&rules->references, 1);
    return rules;
}

void herald_rules_release(struct herald_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->references, 1) > 1)
        return;
    json_decref(rules->tables);
    json_decref(rules->shapes);
    herald_schemas_free(rules->schemas);
    ruleset_free(rules->ruleset);
    free(rules->action_list);
    free(rules->compiled);
    free(rules);
}
