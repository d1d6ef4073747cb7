/* What a fight did to each unit and nation, told from the stats that its rules mark as changing. */
#include "reports/outcome.h"

#include <ctype.h>
#include <herald/json.h>
#include <herald/ruleset.h>

struct unit_change {
    struct herald_buffer change; /* "ready -3, out +1" */
    struct herald_buffer left;   /* "ready 1, out 1" */
};

static void add_title(struct herald_buffer *phrase, const char *title)
{
    print_separator(phrase, ", ");
    if (*title)
        herald_buffer_print(phrase, "%c%s", tolower((unsigned char)*title), title + 1);
}

static void add_change(struct herald_buffer *change, const char *title, const json_t *before,
                       const json_t *after)
{
    add_title(change, title);
    if (json_is_integer(after)) {
        herald_buffer_add_text(change, " ");
        herald_print_signed(change, json_integer_value(after) - json_integer_value(before));
    } else if (json_is_false(after)) {
        herald_buffer_print(change, " no longer");
    } else if (!json_is_true(after)) {
        herald_buffer_print(change, " ");
        print_value(change, before, NULL);
        herald_buffer_print(change, " → ");
        print_value(change, after, NULL);
    }
}

static void compare(struct unit_change *unit, const json_t *schema, const json_t *before,
                    const json_t *after)
{
    const char *title = herald_text_at(schema, "title");
    const char *key;
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), key, member)
        compare(unit, member, json_object_get(before, key), json_object_get(after, key));
    if (!after || json_is_object(after))
        return;

    bool changed = !json_equal(before, after);
    if (changed)
        add_change(&unit->change, title, before, after);
    bool usual = json_equal(after, json_object_get(schema, "default")) || json_is_false(after);
    if (usual && !(changed && json_is_integer(after)))
        return;
    add_title(&unit->left, title);
    if (!json_is_true(after)) {
        herald_buffer_print(&unit->left, " ");
        print_value(&unit->left, after, NULL);
    }
}

typedef void change_teller(struct document *document, const char *name,
                           const struct unit_change *unit);

static void tell_unit(struct document *document, const struct outcome *outcome, const json_t *unit,
                      change_teller *tell)
{
    const char *id = herald_text_at(unit, "id");
    struct herald_error unused;
    json_auto_t *before =
        herald_stats_complete(outcome->rules, json_object_get(unit, "stats"), &unused);
    json_auto_t *after = herald_stats_changing(
        outcome->rules, json_object_get(json_object_get(outcome->result, "after"), id));

    struct unit_change changes = {0};
    compare(&changes, herald_stats_schema(outcome->rules), before, after);
    tell(document, herald_text_at(outcome->names, id), &changes);
    herald_buffer_free(&changes.change);
    herald_buffer_free(&changes.left);
}

/* A nation is told of only if it changed, and then in only the stats that did. */
static void tell_nation(struct document *document, const struct outcome *outcome,
                        const json_t *nation, change_teller *tell)
{
    const char *id = herald_text_at(nation, "id");
    struct herald_error unused;
    json_auto_t *before =
        herald_nation_stats_complete(outcome->rules, json_object_get(nation, "stats"), &unused);
    json_auto_t *changed = json_object();
    const char *stat;
    json_t *value;
    json_object_foreach (json_object_get(json_object_get(outcome->result, "nations_after"), id),
                         stat, value)
        if (!json_equal(value, json_object_get(before, stat)))
            json_object_set(changed, stat, value);

    struct unit_change changes = {0};
    compare(&changes, herald_nation_stats_schema(outcome->rules), before, changed);
    const char *name = herald_text_at(nation, "name");
    tell(document, *name ? name : id, &changes);
    herald_buffer_free(&changes.change);
    herald_buffer_free(&changes.left);
}

/* Those who only fire are left out: they fought as the round found them, not as they stand. */
json_t *units_exposed(const struct herald_rules *rules, const json_t *request)
{
    json_t *units = json_array();
    if (!herald_action_is_one_way(rules, herald_text_at(request, "action")))
        json_array_extend(units, json_object_get(request, "attackers"));
    json_array_extend(units, json_object_get(request, "defenders"));
    return units;
}

static void tell_units(struct document *document, const struct outcome *outcome,
                       change_teller *tell)
{
    json_auto_t *units = units_exposed(outcome->rules, outcome->request);
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit)
        tell_unit(document, outcome, unit, tell);
    json_t *nation;
    json_array_foreach (json_object_get(outcome->request, "nations"), index, nation)
        tell_nation(document, outcome, nation, tell);
}

static void tell_as_row(struct document *document, const char *name, const struct unit_change *unit)
{
    if (!unit->change.size && !unit->left.size)
        return;
    const char *change = unit->change.size ? herald_buffer_text(&unit->change) : "none";
    document_add_cells(document, BLOCK_ROW, TOPIC_UNIT_CHANGES,
                       (const char *[]){name, change, herald_buffer_text(&unit->left), NULL});
}

void outcome_tabulate_changes(struct document *document, const struct outcome *outcome)
{
    document_add_cells(document, BLOCK_COLUMNS, TOPIC_UNIT_CHANGES,
                       (const char *[]){"Unit", "Change", "Left", NULL});
    tell_units(document, outcome, tell_as_row);
}

static void tell_as_item(struct document *document, const char *name,
                         const struct unit_change *unit)
{
    if (!unit->change.size)
        return;
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s: %s.", name, herald_buffer_text(&unit->change));
    if (unit->left.size)
        herald_buffer_print(&text, " Left: %s.", herald_buffer_text(&unit->left));
    document_add(document, BLOCK_ITEM, TOPIC_UNIT_CHANGES, "", herald_buffer_text(&text));
}

void outcome_list_changes(struct document *document, const struct outcome *outcome)
{
    tell_units(document, outcome, tell_as_item);
}
