/* A sheet of technologies: a row for each nation that holds one, or one row if none does. */
#include "sheets/table/column.h"
#include "sheets/technologies/holdings.h"

#include <herald/memory.h>

static void hide_unused_grants(json_t *columns, struct act *act)
{
    json_auto_t *granting = sheet_granting_technologies(act);
    const char *name;
    json_t *column;
    json_object_foreach (columns, name, column) {
        bool is_used = !field_is(columns, name, FIELD_STAT);
        for (size_t index = 0; !is_used && index < json_array_size(granting); index++)
            is_used = field_get(columns, name, json_array_get(granting, index)) != NULL;
        if (!is_used)
            field_flag(columns, name, FIELD_UNEXPORTED | FIELD_OFTEN_EMPTY);
    }
}

static json_t *columns_of_technologies(struct act *act, const struct herald_rules *rules)
{
    json_auto_t *nations = sheet_nations(act);
    json_t *columns = json_object();
    fields_add_plain(columns, "id", "string", FIELD_UNREPORTED);
    fields_add_plain(columns, "name", "string", FIELD_UNREPORTED);
    fields_add_plain(columns, "military", "boolean", 0);
    fields_add(columns, "nation", column_of_names(nations, "nation"), 0);
    fields_add(columns, "from", column_of_names(nations, "nation"), 0);
    fields_add_stats(columns, herald_stats_schema(rules), STATS_GRANTED);
    fields_add_aliases(columns, "name", (const char *const[]){"technology", "tech", NULL});
    fields_add_aliases(columns, "nation", (const char *const[]){"holder", "held by", NULL});
    fields_add_aliases(columns, "from", (const char *const[]){"seller", "bought from", NULL});
    hide_unused_grants(columns, act);
    return columns;
}

static char *example_of_technologies(const json_t *columns, const struct herald_rules *rules)
{
    (void)rules;
    struct herald_buffer example = {0};
    herald_buffer_print(&example, "name,military,nation,from\nRadar,yes,%s,",
                        column_sample(json_object_get(columns, "nation")));
    return herald_buffer_take(&example);
}

static json_t *list_holdings(struct act *act, struct sheet_filter filter)
{
    (void)filter;
    return sheet_holding_subjects(act);
}

static bool match_technology(struct planning *planning, struct sheet_row *row)
{
    if (!row_identify_among(planning, row, sheet_technologies))
        return false;
    herald_text_auto *subject = sheet_holding_subject(herald_text_at(row->cells, "id"),
                                                      herald_text_at(row->cells, "nation"));
    row->before = sheet_holding(planning->act, subject);
    /* A nation on its own is a row that has lost its technology, as merged cells do. */
    return (json_object_get(row->cells, "nation") && !row->read->unread && !row->read->is_total) ||
           !row_skip_if_aside(planning, row, true);
}

static bool is_of_holding(const char *column)
{
    return strcmp(column, "nation") == 0 || strcmp(column, "from") == 0;
}

static bool plan_creation(struct planning *planning, struct sheet_row *row)
{
    const char *column;
    json_t *typed;
    json_object_foreach (row->cells, column, typed)
        if (!is_of_holding(column))
            field_set(planning->columns, column, row->request, typed);
    row_list_faults(planning, row,
                    herald_schemas_faults(planning->shapes, "technology-request", row->request),
                    "");
    if (row->has_fault ||
        !plan_step(planning, row->read->number, SHEET_ADD_TECHNOLOGY, row->request, NULL))
        return false;
    row->after = sheet_holding(planning->act, planning->act->made);
    row_remember_name(planning, row);
    return true;
}

static void refuse_other_changes(struct planning *planning, struct sheet_row *row)
{
    const char *column;
    json_t *typed;
    json_object_foreach (row->cells, column, typed) {
        if (is_of_holding(column) || strcmp(column, "name") == 0 ||
            json_equal(typed, field_get(planning->columns, column, row->before)))
            continue;
        findings_fault(planning->findings, place_in(row, column),
                       "%s is on the list already, or in an earlier row, with another value here. "
                       "Only a technology's name can change.",
                       herald_text_at(row->before, "name"));
        row->has_fault = true;
    }
}

static bool plan_renaming(struct planning *planning, struct sheet_row *row)
{
    refuse_other_changes(planning, row);
    json_object_set_new(row->request, "name", row_new_value(planning, row, "name"));
    row->after = json_copy(row->before);
    json_object_update(row->after, row->request);
    if (json_object_size(row->request) == 0)
        return !row->has_fault;
    row_list_faults(planning, row,
                    herald_schemas_faults(planning->shapes, "technology-patch", row->request), "");
    json_object_set(row->request, "technology", json_object_get(row->before, "id"));
    return !row->has_fault &&
           plan_step(planning, row->read->number, SHEET_RENAME_TECHNOLOGY, row->request, NULL);
}

static void plan_technology(struct planning *planning, struct sheet_row *row)
{
    if (!match_technology(planning, row))
        return;
    row->request = json_object();
    if ((row->before ? plan_renaming : plan_creation)(planning, row) && plan_holding(planning, row))
        report_row(planning, row);
}

const struct sheet_kind TECHNOLOGY_SHEET = {
    .columns = columns_of_technologies,
    .example = example_of_technologies,
    .list = list_holdings,
    .find = sheet_holding,
    .plan_row = plan_technology,
    .plan_postponed = plan_purchases,
};
