/* Reading a table that a person made into rows of typed values, whatever its rows stand for. */
#ifndef SERVER_SHEETS_TABLE_TABLE_H
#define SERVER_SHEETS_TABLE_TABLE_H

#include "sheets/table/findings.h"

struct table_terms {
    json_t *columns;             /* see column.h; it gains those that are further */
    const char *example;         /* a small table, to show one who sent something else */
    const char *column_meanings; /* see meanings.h; either may be NULL */
    const char *word_meanings;
    /* Where a heading "FIELD.name", or one that is said to mean "FIELD", is kept; or NULL. */
    const char *further_field;
    bool keeps_further; /* so is every heading that is unknown */
};

/* Its members are objects by column, and only `values` is sure not to be NULL. */
struct table_row {
    json_int_t number;
    json_t *values; /* of the cells that were read and are not blank */
    json_t *signs;  /* true for a number that was written with its sign */
    json_t *unread; /* true for a cell whose fault is listed */
    /* "heading" or "total" if it looks like one, with its `label`. Only the caller can tell whether
     * a thing has that name, so the caller lists it as skipped. */
    const char *aside;
    bool is_total;
    char *label;
};

struct table {
    struct table_row *rows;
    size_t row_count;
    json_t *headed; /* true for each column that the header names */
    json_t *stamps; /* see stamp.h */
    bool has_unknown_column;
};

#define table_auto __attribute__((cleanup(table_release))) struct table

/* Fills a table that starts as {0}. Fails only if the text as a whole cannot be read; the faults of
 * its rows go to `findings`. */
bool table_parse(struct table *table, const char *text, size_t size, struct table_terms terms,
                 struct findings *findings, struct herald_error *error);
void table_release(struct table *table);

#endif
