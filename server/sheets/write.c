/* Exporting units. */
#include "sheets/cell.h"
#include "sheets/columns.h"
#include "sheets/sheet.h"
#include "views/unit.h"

/* The header, for a NULL unit. */
static void write_row(json_t *columns, const json_t *unit, FILE *out)
{
    const char *separator = "";
    const char *column;
    json_t *schema;
    json_object_foreach (columns, column, schema) {
        fputs(separator, out);
        if (unit)
            cell_write(column_value(unit, column), out);
        else
            fputs(column, out);
        separator = ",";
    }
    fputs("\r\n", out);
}

bool sheet_write(struct act *act, const char *nation, FILE *out)
{
    json_auto_t *columns = columns_of(act);
    if (!columns)
        return false;
    json_auto_t *retired = unit_list(act, &(struct listing){"", 1, .status = "retired"});
    if (json_array_size(json_object_get(retired, "items")) == 0)
        json_object_del(columns, "retired");

    /* Without the byte order mark, Excel reads the file in a local code page. */
    fputs("\ufeff", out);
    write_row(columns, NULL, out);

    char after[ID_SIZE] = "";
    do {
        json_auto_t *page = unit_list(act, &(struct listing){after, 500, .nation = nation});
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(page, "items"), index, unit)
            write_row(columns, unit, out);
        snprintf(after, sizeof after, "%s", herald_text_at(page, "next"));
    } while (after[0]);
    return true;
}
