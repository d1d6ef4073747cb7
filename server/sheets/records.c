/* libcsv's callbacks. */
#include "sheets/records.h"

#include "sheets/cell.h"

#include <csv.h>

struct reader {
    record_taker *take;
    void *context;
    json_t *cells;
    bool after_return;
    bool stopped;
};

/* Past the limit, the last place keeps any cell that is not empty, so that none is lost unseen. */
static void end_cell(void *bytes, size_t size, void *argument)
{
    struct reader *reader = argument;
    if (reader->stopped)
        return;
    if (json_array_size(reader->cells) < MOST_CELLS)
        json_array_append_new(reader->cells, cell_trimmed(bytes, size));
    else if (size > 0)
        json_array_set_new(reader->cells, MOST_CELLS - 1, cell_trimmed(bytes, size));
}

static void end_record(int terminator, void *argument)
{
    struct reader *reader = argument;
    bool rest_of_crlf =
        terminator == '\n' && reader->after_return && json_array_size(reader->cells) == 0;
    reader->after_return = terminator == '\r';
    if (!rest_of_crlf && !reader->stopped)
        reader->stopped = !reader->take(reader->context, reader->cells);
    json_array_clear(reader->cells);
}

bool records_read(const char *text, size_t size, char separator, record_taker *take, void *context)
{
    json_auto_t *cells = json_array();
    struct reader reader = {take, context, cells};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    /* Room for any cell at once, or a long one would be copied anew for every 128 bytes. */
    csv_set_blk_size(&parser, size + 1);
    csv_parse(&parser, text, size, end_cell, end_record, &reader);

    /* Strict only now: a stray quote, as in 12" guns, is text, but an open one has lost rows. */
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    bool closed = csv_fini(&parser, end_cell, end_record, &reader) == 0;
    csv_free(&parser);
    return closed;
}
