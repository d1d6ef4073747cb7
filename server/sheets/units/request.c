/* The request that a row stands for, and the unit that would come of it. */
#include "sheets/units/rows.h"

static void set_grants(struct planning *planning, struct sheet_row *row, const json_t *holder)
{
    json_t *grants = sheet_grants(planning->act, herald_text_at(holder, "technology"));
    row->granted = json_pack("{s:O?}", "stats", grants);
}

/* Only what differs is asked for, so a row that changes nothing needs no right to change it. */
static void draft_edit(struct planning *planning, struct sheet_row *row)
{
    const json_t *nation = json_object_get(row->cells, "nation");
    if (nation && !json_equal(nation, json_object_get(row->before, "nation"))) {
        findings_fault(
            planning->findings, place_in(row, "nation"),
            "%s belongs to %s, and a sheet cannot change its nation. Give a new unit a new id.",
            herald_text_at(row->before, "id"), herald_text_at(row->before, "nation"));
        row->has_fault = true;
    }
    json_object_del(row->cells, "nation");

    row->request = json_pack("{s:o*}", "technology", row_new_value(planning, row, "technology"));
    json_object_del(row->cells, "technology");
    bool is_rebuilt = json_object_size(row->request) > 0;
    set_grants(planning, row, is_rebuilt ? row->request : row->before);
    json_auto_t *own = json_pack("{s:O}", "stats", json_object_get(row->before, "own_stats"));

    const char *column;
    json_t *typed;
    json_object_foreach (row->cells, column, typed) {
        if (field_get(planning->columns, column, row->granted))
            continue;
        json_auto_t *value = row_new_value(planning, row, column);
        json_t *stored = field_get(planning->columns, column, row->before);
        /* What the old technology granted stays as the sheet shows it. */
        bool loses_grant = is_rebuilt && field_is(planning->columns, column, FIELD_STAT) &&
                           !json_equal(stored, field_get(planning->columns, column, own));
        if (value || (loses_grant && stored))
            field_set(planning->columns, column, row->request, value ? value : stored);
    }
    if (json_object_size(row->request) > 0 && planning->terms.reason)
        json_object_set_new(row->request, "reason", json_string(planning->terms.reason));
}

static void draft_raising(struct planning *planning, struct sheet_row *row)
{
    set_grants(planning, row, row->cells);
    row->request = json_pack("{s:{}}", "stats");
    const char *column;
    json_t *value;
    json_object_foreach (row->cells, column, value)
        field_set(planning->columns, column, row->request, value);
    json_object_del(row->request, "retired");
}

static void foresee_unit(struct planning *planning, struct sheet_row *row)
{
    const json_t *patch = json_object_get(row->request, "stats");
    json_auto_t *own = herald_json_merge(json_object_get(row->before, "own_stats"), patch);
    const json_t *grants = json_object_get(row->granted, "stats");
    json_auto_t *given = herald_json_merge(own, json_is_object(grants) ? grants : NULL);
    row_list_faults(planning, row,
                    herald_schema_faults(herald_stats_schema(planning->rules), NULL, given),
                    "/stats");
    if (row->has_fault || planning->table->has_unknown_column)
        return;

    struct herald_error refusal;
    json_t *stats = herald_stats_complete(planning->rules, given, &refusal);
    if (!stats) {
        herald_fail_within(&refusal, "/stats");
        list_refusal(planning, row->read->number, &refusal);
        row->has_fault = true;
        return;
    }
    row->after = herald_json_merge(row->before, row->request);
    json_object_set_new(row->after, "stats", stats);
}

void draft_request(struct planning *planning, struct sheet_row *row)
{
    (row->before ? draft_edit : draft_raising)(planning, row);
    if (json_object_size(row->request) == 0) {
        row->after = json_incref(row->before);
        return;
    }
    const char *shape = row->before ? "unit-patch" : "unit-request";
    row_list_faults(planning, row, herald_schemas_faults(planning->shapes, shape, row->request),
                    "");
    foresee_unit(planning, row);
}
