/* From the bytes of a table to its header, and on to each row. */
#include "sheets/table/table.h"

#include "sheets/name_index.h"
#include "sheets/table/column.h"
#include "sheets/table/fence.h"
#include "sheets/table/meanings.h"
#include "sheets/table/reading.h"
#include "sheets/table/stamp.h"

#include <herald/memory.h>
#include <herald/schema.h>
#include <stdlib.h>
#include <strings.h>

enum {
    MOST_ROWS = 5000
};

static json_t *column_names(const struct reading *reading)
{
    json_t *names = json_array();
    const char *name;
    json_t *column;
    json_object_foreach (reading->terms.columns, name, column)
        json_array_append_new(names, json_string(name));
    return names;
}

static void refuse_heading(struct reading *reading, const char *text, const char *meant)
{
    json_auto_t *names = column_names(reading);
    struct herald_error fault;
    herald_fail(&fault, HERALD_INVALID, "",
                "There is no column \"%.80s\". Change the header, or say what it means.", meant);
    json_t *near = offer_choices(names, meant, &fault);
    findings_add_fault(
        reading->findings, (struct sheet_place){reading->row, text}, &fault,
        json_pack("{s:s, s:s, s:o}", "kind", "unknown-column", "text", text, "near", near));
    reading->table->has_unknown_column = true;
}

/* A misspelt column would otherwise be kept as text, and its numbers lost. */
static void warn_if_near_a_column(struct reading *reading, const char *text)
{
    json_auto_t *names = column_names(reading);
    struct herald_near_words near = herald_near_words(names, text);
    if (near.count)
        findings_warn(reading->findings, (struct sheet_place){reading->row, text},
                      "It is kept as text, which no rule reads.%s", near.question);
}

/* The name of the column, which may be made here; NULL if there is none. */
static const char *column_meant(struct reading *reading, const char *text, const char *meaning)
{
    json_t *columns = reading->terms.columns;
    const char *field = reading->terms.further_field;
    if (field && meaning && strcmp(meaning, field) == 0)
        return columns_add_further(columns, field, text);

    const char *meant = meaning ? meaning : text;
    size_t length = field ? strlen(field) : 0;
    bool is_further = field && strncasecmp(meant, field, length) == 0 && meant[length] == '.';
    const json_t *names = name_index_find(reading->column_index, meant);
    if (json_array_size(names) == 1)
        return json_string_value(json_array_get(names, 0));
    if (is_further && meant[length + 1])
        return columns_add_further(columns, field, meant + length + 1);
    if (!field || !reading->terms.keeps_further || meaning || names)
        return NULL;
    warn_if_near_a_column(reading, text);
    return columns_add_further(columns, field, text);
}

static struct heading read_heading(struct reading *reading, const char *text)
{
    if (!text[0])
        return (struct heading){HEADING_NONE};
    const char *meaning = meaning_of(reading->column_meanings, text);
    if (meaning && !meaning[0])
        return (struct heading){HEADING_LEFT_OUT};

    const char *name = column_meant(reading, text, meaning);
    if (!name) {
        refuse_heading(reading, text, meaning ? meaning : text);
        return (struct heading){HEADING_LEFT_OUT};
    }
    if (json_object_get(reading->table->headed, name)) {
        findings_fault(reading->findings, (struct sheet_place){reading->row, text},
                       "The column %s is there twice. Remove one.", name);
        return (struct heading){HEADING_LEFT_OUT};
    }
    json_object_set_new(reading->table->headed, name, json_true());
    const json_t *column = json_object_get(reading->terms.columns, name);
    return (struct heading){column ? HEADING_COLUMN : HEADING_STAMP, name, column};
}

static bool is_filled(const json_t *cells)
{
    for (size_t index = 0; index < json_array_size(cells); index++)
        if (record_cell(cells, index)[0])
            return true;
    return false;
}

static bool take_record(void *context, const json_t *cells)
{
    struct reading *reading = context;
    reading->row++;
    if (reading->row == reading->header.row) {
        json_array_extend(reading->header_cells, (json_t *)cells);
        for (size_t index = 0; index < json_array_size(cells); index++)
            reading->headings[index] = read_heading(reading, record_cell(cells, index));
    } else if (reading->row > reading->header.row && is_filled(cells)) {
        if (++reading->filled_rows > MOST_ROWS)
            return false;
        read_row(reading, cells);
    }
    return true;
}

static bool read_records(struct reading *reading, struct herald_error *error)
{
    struct header header = reading->header;
    reading->row = header.rows_before;
    bool closed = header.layout.read(header.start, header.layout.separator,
                                     (struct record_taker){take_record, reading});
    if (reading->filled_rows > MOST_ROWS)
        return herald_fail(error, HERALD_TOO_LARGE, "",
                           "A sheet may have at most %d rows. Send it in parts.", MOST_ROWS);
    if (!closed)
        findings_fault(reading->findings, (struct sheet_place){reading->row + 1},
                       "A double quote is opened and never closed. Close it, or write a quote "
                       "within quotes as two.");
    return true;
}

static bool read_text(struct reading *reading, const char *text, struct herald_error *error)
{
    const char *example = reading->terms.example;
    findings_auto around_fences = findings_new();
    herald_text_auto *fenced = fence_contents(text, &around_fences);
    reading->header = header_find(text, reading->column_index, reading->column_meanings);
    struct header within =
        header_find(fenced ? fenced : "", reading->column_index, reading->column_meanings);
    if (within.start && within.known >= reading->header.known &&
        (within.row <= reading->header.row || reading->header.known < FEWEST_COLUMNS)) {
        reading->header = within;
        json_array_extend(reading->findings->skipped, around_fences.skipped);
    }

    if (reading->header.known < FEWEST_COLUMNS && text_is_list(text))
        return herald_fail(
            error, HERALD_INVALID, "",
            "This is a list, and a table is wanted: a header that names the columns, "
            "and then a row for each item, like this.\n%s",
            example);
    if (!reading->header.start)
        return herald_fail(
            error, HERALD_INVALID, "",
            "No row near the top names the columns. The sheet needs a header, parted "
            "by commas, semicolons or tabs, like this.\n%s",
            example);
    return read_records(reading, error);
}

bool table_parse(struct table *table, const char *text, size_t size, struct table_terms terms,
                 struct findings *findings, struct herald_error *error)
{
    json_auto_t *as_utf8 = json_stringn(size ? text : "", size);
    text = json_string_value(as_utf8);
    if (!text || strlen(text) != size)
        return herald_fail(error, HERALD_UNREADABLE, "",
                           "This file is not UTF-8 text. In your spreadsheet, save it as \"CSV "
                           "UTF-8\" and send that.");

    json_auto_t *column_meanings = meanings_read(terms.column_meanings, "columns", error);
    json_auto_t *word_meanings = meanings_read(terms.word_meanings, "words", error);
    if (!column_meanings || !word_meanings)
        return false;
    json_auto_t *column_index = columns_index(terms.columns);
    name_index_add_id(column_index, STAMP_COLUMN);
    json_auto_t *header_cells = json_array();

    *table = (struct table){herald_allocate(MOST_ROWS * sizeof *table->rows),
                            .headed = json_object(), .stamps = json_object()};
    struct reading reading = {table,
                              findings,
                              terms,
                              column_index,
                              column_meanings,
                              word_meanings,
                              .header_cells = header_cells};
    size_t byte_order_mark = strncmp(text, "\ufeff", 3) == 0 ? 3 : 0;
    return read_text(&reading, text + byte_order_mark, error);
}

void table_release(struct table *table)
{
    for (struct table_row *row = table->rows; row && row < table->rows + table->row_count; row++) {
        json_decref(row->values);
        json_decref(row->signs);
        json_decref(row->unread);
        free(row->label);
    }
    free(table->rows);
    json_decref(table->headed);
    json_decref(table->stamps);
}
