/* The request that a row stands for, and the unit that would come of it. */
#include "sheets/table/cell.h"
#include "sheets/table/stamp.h"
#include "sheets/units/columns.h"
#include "sheets/units/planning.h"

#include <herald/memory.h>
#include <herald/schema.h>

/* A cell loses the spaces at its ends, so a name that has some is not changed by that alone. */
static bool is_same(const json_t *cell, const json_t *stored)
{
    json_auto_t *trimmed = json_is_string(stored)
                               ? cell_trimmed(json_string_value(stored), json_string_length(stored))
                               : NULL;
    return json_equal(cell, trimmed ? trimmed : stored);
}

static void refuse_conflict(struct planning *planning, struct unit_row *row, const char *column)
{
    herald_buffer_auto typed = {0};
    herald_buffer_auto stored = {0};
    cell_write(json_object_get(row->cells, column), &typed);
    cell_write(column_value(row->before, column), &stored);
    struct herald_error conflict;
    herald_fail(&conflict, HERALD_WRONG_STATE, "",
                "This is a conflict: you changed it to %.130s, but since the export it has become "
                "%s for %s. Export again, or choose which is to stand.",
                typed.bytes, stored.size ? stored.bytes : "empty",
                herald_text_at(row->before, "name"));
    findings_add_fault(planning->findings, place_in(row, column), &conflict,
                       json_pack("{s:s}", "kind", "conflict"));
    row->has_fault = true;
}

/* Whether a cell that differs from its unit is the sender's wish, and not just out of date. */
static bool is_wished(struct planning *planning, struct unit_row *row, const char *column)
{
    const char *stamp = stamps_find(planning->table->stamps, planning->act->campaign->id,
                                    herald_text_at(row->before, "id"));
    json_t *typed = json_object_get(row->cells, column);
    json_t *stored = column_value(row->before, column);
    if (!stamp || stamp_has(stamp, column, stored))
        return true;
    enum on_conflict outcome =
        stamp_has(stamp, column, typed) ? CONFLICT_CAMPAIGN_WINS : planning->terms.on_conflict;
    if (outcome == CONFLICT_REFUSED)
        refuse_conflict(planning, row, column);
    if (outcome == CONFLICT_CAMPAIGN_WINS)
        json_array_append_new(row->kept, json_pack("{s:s, s:O, s:O?}", "field", column, "sheet",
                                                   typed, "value", stored));
    return outcome == CONFLICT_SHEET_WINS;
}

/* What the cell asks its column to become; NULL if it asks for no change. */
static json_t *new_value(struct planning *planning, struct unit_row *row, const char *column)
{
    json_t *typed = json_object_get(row->cells, column);
    const json_t *stored = column_value(row->before, column);
    if (json_object_get(row->read->signs, column) &&
        column_is_count(json_object_get(planning->columns, column))) {
        json_int_t change = json_integer_value(typed);
        return change ? json_integer(json_integer_value(stored) + change) : NULL;
    }
    return typed && !is_same(typed, stored) && is_wished(planning, row, column) ? json_incref(typed)
                                                                                : NULL;
}

static void set_grants(struct planning *planning, struct unit_row *row, const json_t *holder)
{
    json_t *grants = sheet_grants(planning->act, herald_text_at(holder, "technology"));
    row->granted = json_pack("{s:O?}", "stats", grants);
}

/* Only what differs is asked for, so a row that changes nothing needs no right to change it. */
static void draft_edit(struct planning *planning, struct unit_row *row)
{
    const json_t *nation = json_object_get(row->cells, "nation");
    if (nation && !json_equal(nation, json_object_get(row->before, "nation"))) {
        findings_fault(
            planning->findings, place_in(row, "nation"),
            "%s belongs to %s, and a unit cannot change nation. Give a new unit a new id.",
            herald_text_at(row->before, "id"), herald_text_at(row->before, "nation"));
        row->has_fault = true;
    }
    json_object_del(row->cells, "nation");

    row->request = json_pack("{s:o*}", "technology", new_value(planning, row, "technology"));
    json_object_del(row->cells, "technology");
    bool is_rebuilt = json_object_size(row->request) > 0;
    set_grants(planning, row, is_rebuilt ? row->request : row->before);
    json_auto_t *own = json_pack("{s:O}", "stats", json_object_get(row->before, "own_stats"));

    const char *column;
    json_t *typed;
    json_object_foreach (row->cells, column, typed) {
        if (column_value(row->granted, column))
            continue;
        json_auto_t *value = new_value(planning, row, column);
        json_t *stored = column_value(row->before, column);
        /* What the old technology granted stays as the sheet shows it. */
        bool loses_grant =
            is_rebuilt && column_is_stat(column) && !json_equal(stored, column_value(own, column));
        if (value || (loses_grant && stored))
            column_set(row->request, column, value ? value : stored);
    }
    if (json_object_size(row->request) > 0 && planning->terms.reason)
        json_object_set_new(row->request, "reason", json_string(planning->terms.reason));
}

static void draft_raising(struct planning *planning, struct unit_row *row)
{
    set_grants(planning, row, row->cells);
    row->request = json_pack("{s:{}}", "stats");
    const char *column;
    json_t *value;
    json_object_foreach (row->cells, column, value)
        column_set(row->request, column, value);
    json_object_del(row->request, "retired");
}

/* A value that seems to be missing may be in a cell or a column whose fault is listed already. */
static bool follows_from_another(const struct planning *planning, const struct unit_row *row,
                                 const char *column)
{
    const json_t *unread = row->read->unread;
    if (json_object_get(row->cells, column))
        return false;
    bool may_exist = json_object_get(unread, "nation") && !json_object_get(row->cells, "id");
    return json_object_get(unread, column) || json_object_get(unread, "technology") ||
           planning->table->has_unknown_column ||
           (may_exist && !json_object_get(planning->table->headed, column));
}

/* Takes `faults`, whose pointers start `within` the request. */
static void list_faults(struct planning *planning, struct unit_row *row, json_t *faults,
                        const char *within)
{
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault) {
        struct herald_error refusal;
        herald_fail(&refusal, HERALD_INVALID, herald_text_at(fault, "pointer"), "%s",
                    herald_text_at(fault, "detail"));
        herald_fail_within(&refusal, "%s", within);
        herald_text_auto *column = column_at_pointer(refusal.pointer);
        if (!follows_from_another(planning, row, column))
            list_refusal(planning->findings, row->read->number, &refusal);
        row->has_fault = true;
    }
    json_decref(faults);
}

static void foresee_unit(struct planning *planning, struct unit_row *row)
{
    const json_t *patch = json_object_get(row->request, "stats");
    json_auto_t *own = herald_json_merge(json_object_get(row->before, "own_stats"), patch);
    const json_t *grants = json_object_get(row->granted, "stats");
    json_auto_t *given = herald_json_merge(own, json_is_object(grants) ? grants : NULL);
    list_faults(planning, row,
                herald_schema_faults(herald_stats_schema(planning->rules), NULL, given), "/stats");
    if (row->has_fault || planning->table->has_unknown_column)
        return;

    struct herald_error refusal;
    json_t *stats = herald_stats_complete(planning->rules, given, &refusal);
    if (!stats) {
        herald_fail_within(&refusal, "/stats");
        list_refusal(planning->findings, row->read->number, &refusal);
        row->has_fault = true;
        return;
    }
    row->after = herald_json_merge(row->before, row->request);
    json_object_set_new(row->after, "stats", stats);
}

void draft_request(struct planning *planning, struct unit_row *row)
{
    (row->before ? draft_edit : draft_raising)(planning, row);
    if (json_object_size(row->request) == 0) {
        row->after = json_incref(row->before);
        return;
    }
    const char *shape = row->before ? "unit-patch" : "unit-request";
    list_faults(planning, row, herald_schemas_faults(planning->shapes, shape, row->request), "");
    foresee_unit(planning, row);
}
