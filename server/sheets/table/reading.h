/* What the reader of a table's header shares with the reader of its rows. */
#ifndef SERVER_SHEETS_TABLE_READING_H
#define SERVER_SHEETS_TABLE_READING_H

#include "sheets/table/header.h"
#include "sheets/table/table.h"

enum heading_kind {
    HEADING_NONE, /* so its cells must be empty */
    HEADING_COLUMN,
    HEADING_STAMP,
    HEADING_LEFT_OUT, /* by the sender's word, or as its fault is listed */
};

struct heading {
    enum heading_kind kind;
    const char *name; /* of its column */
    const json_t *column;
};

struct reading {
    struct table *table;
    struct findings *findings;
    struct table_terms terms;
    const json_t *column_index;
    const json_t *column_meanings;
    const json_t *word_meanings;

    struct header header;
    json_t *header_cells;
    struct heading headings[MOST_CELLS];
    json_int_t row;
    size_t filled_rows;
};

/* Adds a record that is not empty to the table, or to the findings. */
void read_row(struct reading *reading, const json_t *cells);

#endif
