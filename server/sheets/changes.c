/* What a row's cells ask to change, and the faults in the request that comes of them. */
#include "sheets/planning.h"
#include "sheets/table/cell.h"
#include "sheets/table/stamp.h"

#include <herald/memory.h>

/* A cell loses the spaces at its ends, so a name that has some is not changed by that alone. */
static bool is_same(const json_t *cell, const json_t *stored)
{
    json_auto_t *trimmed = json_is_string(stored)
                               ? cell_trimmed(json_string_value(stored), json_string_length(stored))
                               : NULL;
    return json_equal(cell, trimmed ? trimmed : stored);
}

static void refuse_conflict(struct planning *planning, struct sheet_row *row, const char *column)
{
    herald_buffer_auto typed = {0};
    herald_buffer_auto stored = {0};
    cell_write(json_object_get(row->cells, column), &typed);
    cell_write(field_get(planning->columns, column, row->before), &stored);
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
static bool is_wished(struct planning *planning, struct sheet_row *row, const char *column)
{
    const char *stamp =
        stamps_find(planning->table->stamps, planning->act->campaign->id, subject_of(row->before));
    json_t *typed = json_object_get(row->cells, column);
    json_t *stored = field_get(planning->columns, column, row->before);
    if (!stamp || stamp_has(stamp, column, stored))
        return true;
    bool is_first_value = !stored && field_is(planning->columns, column, FIELD_OFTEN_EMPTY);
    if (is_first_value && !stamp_has(stamp, column, typed))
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

json_t *row_new_value(struct planning *planning, struct sheet_row *row, const char *column)
{
    json_t *typed = json_object_get(row->cells, column);
    const json_t *stored = field_get(planning->columns, column, row->before);
    if (json_object_get(row->read->signs, column) &&
        field_is(planning->columns, column, FIELD_COUNT)) {
        json_int_t change = json_integer_value(typed);
        return change ? json_integer(json_integer_value(stored) + change) : NULL;
    }
    return typed && !is_same(typed, stored) && is_wished(planning, row, column) ? json_incref(typed)
                                                                                : NULL;
}

/* A value that seems to be missing may be in a cell or a column whose fault is listed already. */
static bool follows_from_another(const struct planning *planning, const struct sheet_row *row,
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

void row_list_faults(struct planning *planning, struct sheet_row *row, json_t *faults,
                     const char *within)
{
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault) {
        struct herald_error refusal;
        herald_fail(&refusal, HERALD_INVALID, herald_text_at(fault, "pointer"), "%s",
                    herald_text_at(fault, "detail"));
        herald_fail_within(&refusal, "%s", within);
        herald_text_auto *column = field_at_pointer(planning->columns, refusal.pointer);
        if (!follows_from_another(planning, row, column))
            list_refusal(planning, row->read->number, &refusal);
        row->has_fault = true;
    }
    json_decref(faults);
}
