/* Makes rules: merges the tables, checks them, and compiles them and the schemas once. */
#include "engine/rules_internal.h"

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

static bool load_shapes(struct herald_rules *rules, struct herald_error *error)
{
    json_auto_t *shared = load(herald_engine_files, "schema.json", error);
    rules->shapes = load_own(rules->system, "schema.json", error);
    if (!shared || !rules->shapes)
        return false;
    json_object_update_recursive(rules->shapes, shared);
    rules->stats = json_object_get(rules->shapes, "stats");
    rules->actions = json_object_get(rules->shapes, "actions");
    rules->request = json_object_get(rules->shapes, "request");
    return true;
}

static bool compile_tables(struct herald_rules *rules, struct herald_error *error)
{
    json_t *schema = json_object_get(rules->shapes, "tables");
    rules->compiled = herald_allocate_zeroed(1, rules->system->tables_size);
    return expand(rules, schema, error) &&
           herald_schema_check(schema, NULL, rules->tables, error) &&
           rules->system->compile(rules->compiled, rules->tables, error);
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

static struct herald_rules *rules_from(const struct herald_system *system, const json_t *tables,
                                       const json_t *patch, struct herald_error *error)
{
    struct herald_rules *rules = herald_allocate_zeroed(1, sizeof *rules);
    atomic_init(&rules->references, 1);
    rules->system = system;
    rules->tables = merge(tables, patch, error);
    if (rules->tables && load_shapes(rules, error) && compile_tables(rules, error) &&
        expand_inputs(rules, error))
        return rules;
    herald_rules_release(rules);
    return NULL;
}

struct herald_rules *herald_rules_new(const struct herald_system *system, const json_t *house_rules,
                                      struct herald_error *error)
{
    json_auto_t *tables = load_own(system, "tables.json", error);
    return tables ? rules_from(system, tables, house_rules, error) : NULL;
}

struct herald_rules *rules_patched(const struct herald_rules *rules, const json_t *patch,
                                   struct herald_error *error)
{
    return rules_from(rules->system, rules->tables, patch, error);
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
    free(rules->compiled);
    free(rules);
}
