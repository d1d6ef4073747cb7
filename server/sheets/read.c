/* From the bytes of a sheet to rows of checked values. */
#include "sheets/cell.h"
#include "sheets/columns.h"
#include "sheets/fault.h"
#include "sheets/records.h"
#include "sheets/sheet.h"

#include <herald/schema.h>
#include <string.h>

enum {
    MOST_ROWS = 5000,
    MOST_LINES_ABOVE_HEADER = 100,
};

struct reading {
    json_t *columns;
    json_t *rows;
    json_t *faults;

    char separator;
    json_int_t row;
    size_t filled_rows;
    size_t width;                     /* of the header; 0 until it is read */
    const char *headings[MOST_CELLS]; /* each cell's column: "" for none, NULL for a wrong one */
    size_t known;                     /* how many columns a line that might be the header names */
};

static const char *column_spelt(json_t *columns, const char *heading)
{
    const char *column;
    json_t *schema;
    json_object_foreach (columns, column, schema)
        if (cell_spells(heading, column))
            return column;
    return NULL;
}

static const char *cell_at(const json_t *cells, size_t index)
{
    return json_string_value(json_array_get(cells, index));
}

static bool count_known(void *context, json_t *cells)
{
    struct reading *reading = context;
    for (size_t index = 0; index < json_array_size(cells); index++)
        reading->known += column_spelt(reading->columns, cell_at(cells, index)) != NULL;
    return false;
}

/* The first line that names two columns is the header, and whatever parts them is the separator. */
static const char *find_header(struct reading *reading, const char *line)
{
    for (; *line && reading->row < MOST_LINES_ABOVE_HEADER; reading->row++) {
        size_t length = strcspn(line, "\r\n");
        size_t most = 1;
        for (const char *separator = ",;\t"; *separator; separator++) {
            reading->known = 0;
            records_read(line, length, *separator, count_known, reading);
            if (reading->known > most) {
                most = reading->known;
                reading->separator = *separator;
            }
        }
        if (reading->separator)
            return line;
        line += length;
        line += strncmp(line, "\r\n", 2) == 0 ? 2 : *line != '\0';
    }
    return NULL;
}

/* For "war", that is "commander.war". */
static const char *nearest_column(json_t *columns, const char *heading)
{
    const char *column;
    json_t *schema;
    json_object_foreach (columns, column, schema)
        if (strchr(column, '.') && cell_spells(heading, strrchr(column, '.')))
            return column;
    return herald_nearest_word(columns, heading);
}

static void read_header(struct reading *reading, const json_t *cells)
{
    json_auto_t *seen = json_object();
    reading->width = json_array_size(cells);
    for (size_t index = 0; index < reading->width; index++) {
        const char *heading = cell_at(cells, index);
        const char *column = heading[0] ? column_spelt(reading->columns, heading) : "";
        struct herald_error fault = {HERALD_OK};
        if (!column)
            herald_fail(&fault, HERALD_INVALID, "",
                        "This system has no such column. Did you mean \"%s\"? Rename or remove it.",
                        nearest_column(reading->columns, heading));
        else if (column[0] && json_object_get(seen, column))
            herald_fail(&fault, HERALD_INVALID, "", "This column is there twice. Remove one.");
        else
            json_object_set_new(seen, column, json_true());

        reading->headings[index] = fault.code ? NULL : column;
        if (fault.code)
            fault_add(reading->faults, reading->row, heading, fault.detail);
    }
}

/* Whether a row of another width than its header might hold a bare 1,200, split in two. */
static bool splits_a_number(const struct reading *reading, const json_t *cells)
{
    if (reading->separator != ',' || json_array_size(cells) == reading->width)
        return false;
    for (size_t index = 1; index < json_array_size(cells); index++) {
        const char *before = cell_at(cells, index - 1);
        const char *after = cell_at(cells, index);
        if (before[0] && !before[strspn(before, "0123456789")] && strlen(after) == 3 &&
            strspn(after, "0123456789") == 3)
            return true;
    }
    return false;
}

static void read_row(struct reading *reading, const json_t *cells)
{
    json_auto_t *values = json_object();
    bool overflows = splits_a_number(reading, cells);
    bool sound = true;
    for (size_t index = 0; index < json_array_size(cells); index++) {
        const char *text = cell_at(cells, index);
        const char *column = index < reading->width ? reading->headings[index] : "";
        if (!text[0] || (column && !column[0])) {
            overflows |= text[0] != '\0';
            continue;
        }
        struct herald_error fault;
        json_t *value =
            column ? cell_value(json_object_get(reading->columns, column), text, &fault) : NULL;
        sound &= json_object_set_new(values, column, value) == 0;
        if (column && !value)
            fault_add(reading->faults, reading->row, column, fault.detail);
    }

    if (overflows)
        fault_add(reading->faults, reading->row, "",
                  "Its cells do not line up with the headings. If a name or a number holds the "
                  "separator, as 1,200 does, put it in double quotes.");
    else if (sound)
        json_array_append_new(reading->rows,
                              json_pack("{s:I, s:O}", "row", reading->row, "cells", values));
}

static bool take_record(void *context, json_t *cells)
{
    struct reading *reading = context;
    reading->row++;
    bool filled = false;
    for (size_t index = 0; index < json_array_size(cells); index++)
        filled |= cell_at(cells, index)[0] != '\0';

    if (!reading->width)
        read_header(reading, cells);
    else if (filled && ++reading->filled_rows <= MOST_ROWS)
        read_row(reading, cells);
    return reading->filled_rows <= MOST_ROWS;
}

static bool read_text(struct act *act, struct reading *reading, const char *bytes, size_t size)
{
    json_auto_t *as_utf8 = json_stringn(bytes, size);
    const char *text = json_string_value(as_utf8);
    if (!text || strlen(text) != size)
        return refuse(act, HERALD_UNREADABLE, "",
                      "This file is not UTF-8 text. In your spreadsheet, save it as \"CSV UTF-8\" "
                      "and send that.");

    const char *header = find_header(reading, text + (strncmp(text, "\ufeff", 3) == 0 ? 3 : 0));
    if (!header)
        return refuse(act, HERALD_INVALID, "",
                      "No row near the top names the columns. The sheet needs a header such as "
                      "name, nation and each stat, parted by commas, semicolons or tabs; this "
                      "campaign's units.csv shows them all.");

    bool closed = records_read(header, strlen(header), reading->separator, take_record, reading);
    if (reading->filled_rows > MOST_ROWS)
        return refuse(act, HERALD_TOO_LARGE, "",
                      "A sheet may have at most %d rows of units. Send it in parts.", MOST_ROWS);
    if (!closed)
        fault_add(reading->faults, reading->row + 1, "",
                  "A double quote is opened and never closed. Close it, or write a quote within "
                  "quotes as two.");
    return true;
}

json_t *sheet_read(struct act *act, const char *text, size_t size)
{
    json_auto_t *columns = columns_of(act);
    json_auto_t *sheet = json_pack("{s:[], s:[]}", "rows", "faults");
    struct reading reading = {columns, json_object_get(sheet, "rows"),
                              json_object_get(sheet, "faults")};
    return columns && read_text(act, &reading, text, size) ? json_incref(sheet) : NULL;
}
