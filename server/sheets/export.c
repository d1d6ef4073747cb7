/* Writing any kind of sheet as CSV. */
#include "sheets/planning.h"
#include "sheets/table/cell.h"
#include "sheets/table/stamp.h"

static void write_header(json_t *columns, struct herald_buffer *out)
{
    /* Without the byte order mark, Excel reads the file in a local code page. */
    herald_buffer_add_text(out, "\ufeff");
    const char *name;
    json_t *column;
    json_object_foreach (columns, name, column) {
        if (field_is(columns, name, FIELD_UNEXPORTED))
            continue;
        json_auto_t *heading = json_string(name);
        if (herald_flag_at(column, "further")) /* its name is a user's text */
            cell_write(heading, out);
        else
            herald_buffer_add_text(out, name);
        herald_buffer_add_text(out, ",");
    }
    herald_buffer_add_text(out, STAMP_COLUMN "\r\n");
}

/* The stamp covers a column that the sheet leaves out too, as its user may add it. */
static void write_row(const struct act *act, json_t *columns, const json_t *thing,
                      struct herald_buffer *out)
{
    herald_buffer_auto stamp = {0};
    stamp_begin(&stamp, act->campaign->id, subject_of(thing));
    const char *name;
    json_t *column;
    json_object_foreach (columns, name, column) {
        const json_t *value = field_get(columns, name, thing);
        if (value || !field_is(columns, name, FIELD_OFTEN_EMPTY))
            stamp_add(&stamp, name, value);
        if (field_is(columns, name, FIELD_UNEXPORTED))
            continue;
        cell_write(value, out);
        herald_buffer_add_text(out, ",");
    }
    herald_buffer_print(out, "%s\r\n", stamp.bytes);
}

bool sheet_export(struct act *act, const struct sheet_kind *kind, struct sheet_filter filter,
                  struct herald_buffer *out)
{
    const struct herald_rules *rules = act_rules(act);
    if (!rules)
        return false;
    json_auto_t *columns = kind->columns(act, rules);
    write_header(columns, out);

    json_auto_t *subjects = kind->list(act, filter);
    size_t index;
    json_t *subject;
    json_array_foreach (subjects, index, subject) {
        json_auto_t *thing = kind->find(act, json_string_value(subject));
        write_row(act, columns, thing, out);
    }
    return true;
}
