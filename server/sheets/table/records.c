/* Cells between separators, with libcsv. */
#include "sheets/table/records.h"

#include "sheets/table/cell.h"

#include <csv.h>
#include <string.h>

/* Past the limit, the last place keeps any cell that is not empty, so that none is lost unseen. */
void record_add_cell(json_t *cells, const char *bytes, size_t size)
{
    if (json_array_size(cells) < MOST_CELLS)
        json_array_append_new(cells, cell_trimmed(bytes, size));
    else if (size > 0)
        json_array_set_new(cells, MOST_CELLS - 1, cell_trimmed(bytes, size));
}

const char *record_cell(const json_t *cells, size_t index)
{
    const char *text = json_string_value(json_array_get(cells, index));
    return text ? text : "";
}

const char *line_after(const char *line)
{
    line += strcspn(line, "\r\n");
    return line + (strncmp(line, "\r\n", 2) == 0 ? 2 : *line != '\0');
}

struct reader {
    struct record_taker taker;
    json_t *cells;
    bool between_cells;
    bool after_return;
    bool stopped;
};

static void end_cell(void *bytes, size_t size, void *argument)
{
    struct reader *reader = argument;
    reader->between_cells = true;
    record_add_cell(reader->cells, bytes, size);
}

static void end_record(int terminator, void *argument)
{
    struct reader *reader = argument;
    bool rest_of_crlf =
        terminator == '\n' && reader->after_return && json_array_size(reader->cells) == 0;
    reader->between_cells = true;
    reader->after_return = terminator == '\r';
    if (!rest_of_crlf && !reader->stopped)
        reader->stopped = !reader->taker.take(reader->taker.context, reader->cells);
    json_array_clear(reader->cells);
}

/* Whether a cell's quotes are its own, as in "Iron" Brigade, and so do not wrap it. Spreadsheets
 * copy such a cell between tabs as it is. */
static bool keeps_its_quotes(const char *cell, size_t size, char separator)
{
    size_t quotes = 0;
    for (size_t index = 0; index < size; index++)
        quotes += cell[index] == '"';
    if (quotes == 0 || quotes % 2)
        return false;
    while (cell[size - 1] == ' ' || cell[size - 1] == '\t')
        size--;
    const char *second = strchr(strchr(cell, '"') + 1, '"');
    return cell[size - 1] != '"' || (separator == '\t' && quotes > 2 && second[1] != '"');
}

bool records_of_csv(const char *text, char separator, struct record_taker taker)
{
    json_auto_t *cells = json_array();
    struct reader reader = {taker, cells, .between_cells = true};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    /* Room for any cell at once, or a long one would be copied anew for every 128 bytes. */
    csv_set_blk_size(&parser, strlen(text) + 1);

    const char ends[] = {separator, '\r', '\n', '\0'};
    while (*text && !reader.stopped) {
        size_t size = strcspn(text, ends);
        bool literal = reader.between_cells && keeps_its_quotes(text, size, separator);
        csv_set_quote(&parser, literal ? '\0' : '"');
        reader.between_cells = false;
        size += text[size] != '\0';
        csv_parse(&parser, text, size, end_cell, end_record, &reader);
        text += size;
    }

    /* Strict only now: a stray quote, as in 12" guns, is text, but an open one has lost rows. */
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    bool closed = csv_fini(&parser, end_cell, end_record, &reader) == 0;
    csv_free(&parser);
    return closed;
}
