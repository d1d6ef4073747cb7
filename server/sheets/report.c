/* Telling what a row does, so that a preview shows how it was read. */
#include "sheets/planning.h"

static json_t *change_of(const struct planning *planning, const struct sheet_row *row,
                         const char *column)
{
    return json_pack("{s:s, s:O?, s:O?}", "field", column, "from",
                     field_get(planning->columns, column, row->before), "to",
                     field_get(planning->columns, column, row->after));
}

static void tell_edit(const struct planning *planning, const struct sheet_row *row,
                      const char *column, json_t *told)
{
    const json_t *from = field_get(planning->columns, column, row->before);
    const json_t *to = field_get(planning->columns, column, row->after);
    if (from != to && !json_equal(from, to))
        json_array_append_new(json_object_get(told, "changes"), change_of(planning, row, column));
}

static void tell_making(const struct planning *planning, const struct sheet_row *row,
                        const char *column, json_t *told)
{
    json_t *value = field_get(planning->columns, column, row->after);
    if (!value || field_is(planning->columns, column, FIELD_UNREPORTED))
        return;
    bool is_default =
        !json_object_get(row->cells, column) && !field_get(planning->columns, column, row->granted);
    if (is_default)
        json_object_set(json_object_get(told, "defaults"), column, value);
    if (!json_object_get(planning->table->headed, column))
        return;
    json_t *change = change_of(planning, row, column);
    if (is_default)
        json_object_set_new(change, "default", json_true());
    json_array_append_new(json_object_get(told, "changes"), change);
}

static void warn_of_surprises(struct planning *planning, const struct sheet_row *row,
                              const char *column)
{
    const json_t *typed = json_object_get(row->cells, column);
    const json_t *granted = field_get(planning->columns, column, row->granted);
    if (typed && granted && !json_equal(typed, granted) &&
        !json_equal(typed, field_get(planning->columns, column, row->before)))
        findings_warn(planning->findings, place_in(row, column),
                      "The unit's technology grants this, so the cell has no effect.");

    bool is_count = field_is(planning->columns, column, FIELD_COUNT);
    if (row->before && !is_count && json_object_get(row->read->signs, column) &&
        json_integer_value(typed) > 0 && field_get(planning->columns, column, row->request))
        findings_warn(planning->findings, place_in(row, column),
                      "It becomes %lld. A sign adds only to a count that combat changes.",
                      json_integer_value(typed));
}

void report_row(struct planning *planning, const struct sheet_row *row)
{
    const json_t *thing = row->after;
    json_t *told =
        json_pack("{s:I, s:s, s:s, s:s*, s:[]}", "row", row->read->number, "id",
                  herald_text_at(thing, "id"), "name", herald_text_at(thing, "name"), "nation",
                  json_string_value(json_object_get(thing, "nation")), "changes");
    if (!row->before)
        json_object_set_new(told, "defaults", json_object());
    if (json_array_size(row->kept) > 0)
        json_object_set(told, "kept", row->kept);

    const char *name;
    json_t *column;
    json_object_foreach (planning->columns, name, column) {
        if (row->before)
            tell_edit(planning, row, name, told);
        else
            tell_making(planning, row, name, told);
        warn_of_surprises(planning, row, name);
    }

    const char *edit = json_array_size(json_object_get(told, "changes")) ? "updated" : "unchanged";
    const char *change = row->before ? edit : "created";
    json_object_set_new(told, "change", json_string(change));
    json_t *count = json_object_get(planning->report, change);
    json_integer_set(count, json_integer_value(count) + 1);
    json_array_append_new(json_object_get(planning->report, "rows"), told);
}
