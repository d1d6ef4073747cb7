/* One record under the header: its cells, or what shows that it is only a heading or a total. */
#include "sheets/name_index.h"
#include "sheets/table/cell.h"
#include "sheets/table/column.h"
#include "sheets/table/meanings.h"
#include "sheets/table/reading.h"
#include "sheets/table/stamp.h"

#include <herald/memory.h>

/* Whether a row of another width than its header might hold a bare 1,200, split in two. */
static bool splits_a_number(const struct reading *reading, const json_t *cells)
{
    size_t count = json_array_size(cells);
    size_t width = json_array_size(reading->header_cells);
    bool lacks_only_stamp = count + 1 == width && reading->headings[count].kind == HEADING_STAMP;
    if (reading->header.layout.separator != ',' || count == width || lacks_only_stamp)
        return false;
    for (size_t index = 1; index < count; index++) {
        const char *before = record_cell(cells, index - 1);
        const char *after = record_cell(cells, index);
        if (before[0] && !before[strspn(before, "0123456789")] && strlen(after) == 3 &&
            strspn(after, "0123456789") == 3)
            return true;
    }
    return false;
}

static bool lines_up(const struct reading *reading, const json_t *cells)
{
    for (size_t index = 0; index < json_array_size(cells); index++)
        if (reading->headings[index].kind == HEADING_NONE && record_cell(cells, index)[0])
            return false;
    return !splits_a_number(reading, cells);
}

/* How much of a label says that its row is a sum. */
enum total_label {
    NO_TOTAL,
    PARTLY_TOTAL, /* "Fleet total", but also "Total War Brigade" */
    WHOLLY_TOTAL,
};

static enum total_label total_label_of(const char *label)
{
    static const char *const WORDS[] = {"total",     "totals", "subtotal",
                                        "subtotals", "sum",    "grandtotal"};
    herald_text_auto *whole = name_key(label, NAME_ANY_JOINERS);
    for (size_t index = 0; index < sizeof WORDS / sizeof *WORDS; index++)
        if (strcmp(whole, WORDS[index]) == 0)
            return WHOLLY_TOTAL;

    herald_text_auto *words = name_key(label, NAME_LOOKS_ALIKE);
    for (char *rest = words, *word; (word = strsep(&rest, " :-"));)
        if (strcmp(word, "total") == 0 || strcmp(word, "subtotal") == 0)
            return PARTLY_TOTAL;
    return NO_TOTAL;
}

/* A line with other separators than the header's comes out as one cell, but is no heading. */
static bool is_unsplit(const json_t *cells)
{
    const char *separator = strpbrk(record_cell(cells, 0), ",;\t|");
    return json_array_size(cells) == 1 && separator;
}

static void mark_if_aside(const struct reading *reading, const json_t *cells, struct table_row *row)
{
    const char *label = NULL;
    enum total_label total = NO_TOTAL;
    size_t numbers = 0;
    size_t names = 0; /* of other things, as in a total for one nation */
    size_t texts = 0;
    for (size_t index = 0; index < json_array_size(cells); index++) {
        const struct heading *heading = &reading->headings[index];
        const char *text = record_cell(cells, index);
        if (cell_is_blank(text) || (label && heading->kind != HEADING_COLUMN))
            continue;
        bool is_name = json_object_get(heading->column, "noun") != NULL;
        numbers += column_has_numbers(heading->column);
        names += is_name;
        texts += heading->column && !is_name && !column_has_numbers(heading->column);
        if (!label || (!total && total_label_of(text))) {
            label = text;
            total = total_label_of(text);
        }
    }

    size_t words = texts + names;
    row->is_total =
        (total == WHOLLY_TOTAL && texts <= 1) || (total && words <= 1) || (numbers && !words);
    if (row->is_total)
        row->aside = "total";
    else if (words <= 1 && !numbers && !is_unsplit(cells))
        row->aside = "heading";
    if (row->aside)
        row->label = herald_copy_text(label ? label : "-");
}

static void mark(json_t **marks, const char *column)
{
    if (!*marks)
        *marks = json_object();
    json_object_set_new(*marks, column, json_true());
}

/* A meaning for the word in this column, "class=MBT", holds even if the word has one already. */
static const char *meaning_in(const struct reading *reading, const struct heading *heading,
                              const char *text, bool is_known)
{
    if (!column_has_words(heading->column))
        return NULL;
    herald_buffer_auto in_column = {0};
    herald_buffer_print(&in_column, "%s=%s", heading->name, text);
    const char *meaning = meaning_of(reading->word_meanings, in_column.bytes);
    return meaning || is_known ? meaning : meaning_of(reading->word_meanings, text);
}

static void refuse_cell(struct reading *reading, const struct heading *heading, const char *text,
                        struct herald_error *fault)
{
    json_t *more = NULL;
    if (column_has_words(heading->column) && !findings_full(reading->findings)) {
        json_t *near = offer_choices(json_object_get(heading->column, "choices"), text, fault);
        more = json_pack("{s:s, s:s, s:o}", "kind", "unknown-word", "text", text, "near", near);
    }
    findings_add_fault(reading->findings, (struct sheet_place){reading->row, heading->name}, fault,
                       more);
}

static void read_cell(struct reading *reading, const struct heading *heading, const char *cell,
                      struct table_row *row)
{
    json_auto_t *plain = cell_text(cell);
    const char *text = json_string_value(plain);
    struct herald_error fault;
    json_auto_t *value = column_read(heading->column, text, &fault);
    /* A dash may be a listed word. */
    if (cell_is_blank(cell) && !(value && column_has_words(heading->column)))
        return;

    const char *meaning = meaning_in(reading, heading, text, value != NULL);
    if (meaning && !meaning[0])
        return;
    if (meaning) {
        json_decref(value);
        value = column_read(heading->column, meaning, &fault);
    }
    if (json_is_integer(value) && cell_has_sign(text))
        mark(&row->signs, heading->name);
    if (value) {
        json_object_set(row->values, heading->name, value);
        return;
    }
    mark(&row->unread, heading->name);
    if (!row->aside)
        refuse_cell(reading, heading, text, &fault);
}

void read_row(struct reading *reading, const json_t *cells)
{
    struct table *table = reading->table;
    if (json_equal(cells, reading->header_cells)) {
        findings_skip(reading->findings, reading->row, "heading", record_cell(cells, 0));
        return;
    }
    if (!lines_up(reading, cells)) {
        findings_fault(reading->findings, (struct sheet_place){reading->row},
                       "Its cells do not line up with the headings. If a name or a number holds "
                       "the separator, as 1,200 does, put it in double quotes.");
        return;
    }

    struct table_row *row = &table->rows[table->row_count++];
    *row = (struct table_row){reading->row, json_object()};
    mark_if_aside(reading, cells, row);
    for (size_t index = 0; index < json_array_size(cells); index++) {
        const struct heading *heading = &reading->headings[index];
        const char *cell = record_cell(cells, index);
        if (heading->kind == HEADING_COLUMN && cell[0])
            read_cell(reading, heading, cell, row);
        if (heading->kind == HEADING_STAMP && !cell_is_blank(cell) &&
            !stamps_keep(table->stamps, cell))
            findings_fault(reading->findings, (struct sheet_place){reading->row, STAMP_COLUMN},
                           "This is not as it was exported. Leave it empty in a new row, and check "
                           "that the row's cells line up with the headings.");
    }
}
