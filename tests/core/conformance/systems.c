/* What every system's schemas, fields and demo must be like. */
#include "engine/rules_internal.h"
#include "generate.h"

#include <herald/schema.h>
#include <string.h>

static void on_every_system(void (*holds)(const struct herald_rules *rules))
{
    const struct herald_system *system;
    for (size_t i = 0; (system = every_version_at(i)); i++) {
        RULES_AUTO rules = default_rules(system);
        holds(rules);
    }
}

static void check_drawable(const json_t *schema)
{
    if (!json_is_object(schema))
        return;
    const char *type = herald_text_at(schema, "type");
    cr_expect(*type, "No type: %s", json_text(schema));
    if (strcmp(type, "integer") == 0)
        cr_expect(json_object_get(schema, "minimum") && json_object_get(schema, "maximum"),
                  "No range: %s", json_text(schema));
    if (strcmp(type, "array") == 0)
        cr_expect(json_object_get(schema, "maxItems"), "No maxItems: %s", json_text(schema));
    if (strcmp(type, "object") == 0)
        cr_expect(json_object_get(schema, "additionalProperties"), "Open: %s", json_text(schema));

    const char *name;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), name, property) {
        cr_expect(*herald_text_at(property, "title") && *herald_text_at(property, "description"),
                  "\"%s\" needs a title and a description", name);
        check_drawable(property);
    }
    check_drawable(json_object_get(schema, "items"));
    check_drawable(json_object_get(schema, "additionalProperties"));
}

static size_t count_leaves(const json_t *schema)
{
    size_t count = 0;
    const char *name;
    json_t *property;
    json_object_foreach (json_object_get(schema, "properties"), name, property)
        count += count_leaves(property);
    return count ? count : 1;
}

static void check_schema(const json_t *schema)
{
    struct herald_error error;
    cr_expect(herald_schema_lint(schema, NULL, &error), "%s %s", error.pointer, error.detail);
    check_drawable(schema);
}

static void is_described(const struct herald_rules *rules)
{
    json_auto_t *description = herald_rules_describe(rules);
    cr_expect(*herald_text_at(description, "title") && *herald_text_at(description, "credit"));
    check_schema(json_object_get(description, "stats"));
    check_schema(json_object_get(description, "tables_schema"));

    const json_t *actions = json_object_get(description, "actions");
    cr_expect_eq(json_array_size(actions), json_object_size(rules->actions));
    size_t index;
    json_t *action;
    json_array_foreach (actions, index, action) {
        cr_expect(*herald_text_at(action, "title") && *herald_text_at(action, "description"));
        check_schema(json_object_get(action, "situation"));
    }
}

Test(conformance, a_form_can_be_drawn_from_each_schema)
{
    on_every_system(is_described);
}

/* Gives the number of fields. */
static size_t check_fields(const struct field *fields, const json_t *root)
{
    size_t count = 0;
    for (; fields && fields[count].path; count++) {
        const json_t *schema = root;
        for (const char *path = fields[count].path; *path; path += *path == '.') {
            size_t length = strcspn(path, ".");
            schema = json_object_getn(json_object_get(schema, "properties"), path, length);
            if (json_is_object(json_object_get(schema, "additionalProperties")))
                schema = json_object_get(schema, "additionalProperties");
            path += length;
        }
        cr_expect_not_null(schema, "The field \"%s\" is not in its schema", fields[count].path);
    }
    return count;
}

static void fields_match(const struct herald_rules *rules)
{
    cr_expect_eq(check_fields(rules->system->stats.fields, rules->stats),
                 count_leaves(rules->stats), "%s needs a field for each stat", rules->system->id);
    const struct action *action;
    for (size_t i = 0; (action = rules_action_at(rules, i)); i++) {
        check_fields(action->situation.fields, rules_situation_schema(rules, action));
        check_fields(action->orders.fields, rules_situation_schema(rules, action));
    }
}

Test(conformance, fields_and_schemas_name_the_same_things)
{
    on_every_system(fields_match);
}

static const json_t *find(const json_t *demo, const char *list, const char *id)
{
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(demo, list), index, member)
        if (strcmp(herald_text_at(member, "id"), id) == 0)
            return member;
    return NULL;
}

static json_t *demo_side(const json_t *demo, const json_t *ids)
{
    json_t *side = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        const json_t *unit = find(demo, "units", json_string_value(id));
        cr_assert_not_null(unit, "The demo has no unit %s", json_string_value(id));
        const json_t *technology = find(demo, "technologies", herald_text_at(unit, "technology"));
        json_t *stats = herald_json_merge(json_at(unit, "/stats"), json_at(technology, "/grants"));
        json_array_append_new(side, json_pack("{sO so}", "id", id, "stats", stats));
    }
    return side;
}

static void demo_is_valid(const struct herald_rules *rules)
{
    json_auto_t *demo = herald_system_demo(rules->system);
    cr_expect_geq(json_array_size(json_object_get(demo, "nations")), 2);
    cr_expect_geq(json_array_size(json_object_get(demo, "attacks")), 1);

    struct herald_error error;
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(demo, "technologies"), index, member)
        if (json_object_get(member, "grants"))
            cr_expect(herald_grants_check(rules, json_at(member, "/grants"), &error), "%s",
                      error.detail);
    json_array_foreach (json_object_get(demo, "units"), index, member) {
        json_auto_t *whole = herald_stats_complete(rules, json_at(member, "/stats"), &error);
        cr_assert_not_null(whole, "%s: %s", herald_text_at(member, "id"), error.detail);
        cr_expect_gt(herald_stats_strength(rules, whole), 0);
    }
    json_array_foreach (json_object_get(demo, "attacks"), index, member) {
        json_object_del(member, "note");
        json_object_set_new(member, "attackers", demo_side(demo, json_at(member, "/attackers")));
        json_object_set_new(member, "defenders", demo_side(demo, json_at(member, "/defenders")));
        cr_expect(herald_check(rules, member, &error), "%s attack %zu: %s %s", rules->system->id,
                  index, error.pointer, error.detail);
    }
}

Test(conformance, each_demo_can_be_played)
{
    on_every_system(demo_is_valid);
}
