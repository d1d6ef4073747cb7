/* An order of battle: a row for each unit, and a column for each stat and each detail. */
#include "sheets/table/column.h"
#include "sheets/units/rows.h"

static void add_details(json_t *columns, struct act *act)
{
    json_auto_t *names = sheet_detail_names(act);
    size_t index;
    json_t *name;
    json_array_foreach (names, index, name)
        columns_add_further(columns, "details", json_string_value(name));
}

static json_t *columns_of_units(struct act *act, const struct herald_rules *rules)
{
    json_auto_t *nations = sheet_nations(act);
    json_auto_t *technologies = sheet_technologies(act);
    json_t *columns = json_object();
    fields_add_plain(columns, "id", "string", FIELD_UNREPORTED);
    fields_add_plain(columns, "name", "string", FIELD_UNREPORTED);
    fields_add(columns, "nation", column_of_names(nations, "nation"), FIELD_UNREPORTED);
    fields_add(columns, "technology", column_of_names(technologies, "technology"),
               FIELD_UNREPORTED);
    fields_add_plain(columns, "retired", "boolean", FIELD_UNREPORTED);
    fields_add_plain(columns, "location", "string", FIELD_OFTEN_EMPTY);
    fields_add_stats(columns, herald_stats_schema(rules), STATS_OF_UNITS);
    add_details(columns, act);
    if (!sheet_has_retired_unit(act))
        field_flag(columns, "retired", FIELD_UNEXPORTED);
    if (!sheet_has_located_unit(act))
        field_flag(columns, "location", FIELD_UNEXPORTED);
    return columns;
}

static char *example_of_units(const json_t *columns, const struct herald_rules *rules)
{
    const json_t *required = json_object_get(herald_stats_schema(rules), "required");
    struct herald_buffer header = {0};
    herald_buffer_auto row = {0};
    herald_buffer_add_text(&header, "name,nation");
    herald_buffer_print(&row, "First Guards,%s", column_sample(json_object_get(columns, "nation")));
    bool has_count = false;
    const char *name;
    json_t *column;
    json_object_foreach ((json_t *)columns, name, column) {
        bool is_count = field_is(columns, name, FIELD_COUNT);
        if (!herald_json_lists(required, name) && (has_count || !is_count))
            continue;
        has_count |= is_count;
        herald_buffer_print(&header, ",%s", name);
        herald_buffer_print(&row, ",%s", column_sample(column));
    }
    herald_buffer_print(&header, "\n%s", row.bytes);
    return herald_buffer_take(&header);
}

static json_t *list_units(struct act *act, struct sheet_filter filter)
{
    return sheet_unit_ids(act, filter.nation, filter.status, filter.location);
}

static bool plan_entries(struct planning *planning, const struct sheet_row *row)
{
    json_int_t number = row->read->number;
    json_t *id = json_object_get(row->after, "id");
    if (row->before && json_object_size(row->request) == 0)
        return true;
    if (row->before) {
        json_object_set(row->request, "unit", id);
        return plan_step(planning, number, SHEET_EDIT_UNIT, row->request, row->before);
    }
    json_auto_t *retirement = json_pack("{s:O, s:b, s:s*}", "unit", id, "retired", true, "reason",
                                        planning->terms.reason);
    return plan_step(planning, number, SHEET_RAISE_UNIT, row->request, NULL) &&
           (!herald_flag_at(row->cells, "retired") ||
            plan_step(planning, number, SHEET_EDIT_UNIT, retirement, NULL));
}

static void plan_unit(struct planning *planning, struct sheet_row *row)
{
    if (!match_row(planning, row))
        return;
    claim_unit(planning, row);
    draft_request(planning, row);
    if (row->after && !row->has_fault && plan_entries(planning, row))
        report_row(planning, row);
}

const struct sheet_kind UNIT_SHEET = {
    .further_field = "details",
    .columns = columns_of_units,
    .example = example_of_units,
    .list = list_units,
    .find = sheet_unit,
    .plan_row = plan_unit,
};
