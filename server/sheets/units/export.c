/* Writing units as CSV. */
#include "sheets/table/cell.h"
#include "sheets/table/stamp.h"
#include "sheets/units/columns.h"
#include "sheets/units/sheet.h"

/* The stamp covers a column that the sheet leaves out too, as its user may add it. */
static void write_unit(const struct act *act, json_t *columns, const json_t *shown,
                       const json_t *unit, struct herald_buffer *out)
{
    herald_buffer_auto stamp = {0};
    stamp_begin(&stamp, act->campaign->id, herald_text_at(unit, "id"));
    const char *name;
    json_t *column;
    json_object_foreach (columns, name, column) {
        stamp_add(&stamp, name, column_value(unit, name));
        if (!json_object_get(shown, name))
            continue;
        cell_write(column_value(unit, name), out);
        herald_buffer_add_text(out, ",");
    }
    herald_buffer_print(out, "%s\r\n", stamp.bytes);
}

bool unit_sheet_export(struct act *act, const char *nation, const char *status,
                       struct herald_buffer *out)
{
    const struct herald_rules *rules = act_rules(act);
    if (!rules)
        return false;
    json_auto_t *columns = unit_columns(act, rules);
    json_auto_t *shown = json_copy(columns);
    if (!sheet_has_retired_unit(act))
        json_object_del(shown, "retired");

    /* Without the byte order mark, Excel reads the file in a local code page. */
    herald_buffer_add_text(out, "\ufeff");
    const char *name;
    json_t *column;
    json_object_foreach (shown, name, column)
        herald_buffer_print(out, "%s,", name);
    herald_buffer_add_text(out, STAMP_COLUMN "\r\n");

    json_auto_t *listed = sheet_unit_names(act, nation);
    size_t index;
    json_t *item;
    json_array_foreach (listed, index, item) {
        if (status && herald_flag_at(item, "retired") != (strcmp(status, "retired") == 0))
            continue;
        json_auto_t *unit = sheet_unit(act, herald_text_at(item, "id"));
        write_unit(act, columns, shown, unit, out);
    }
    return true;
}
