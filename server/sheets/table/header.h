/* Finding where a table begins in a text, and how it is laid out. */
#ifndef SERVER_SHEETS_TABLE_HEADER_H
#define SERVER_SHEETS_TABLE_HEADER_H

#include "sheets/table/records.h"

enum {
    FEWEST_COLUMNS = 2
};

struct header {
    struct layout layout;
    const char *start;      /* where to read from; NULL if no header was found */
    json_int_t rows_before; /* above `start` */
    json_int_t row;         /* the header's own */
    size_t known;           /* how many columns it names */
};

/* The first row that has two of the `headings` or `meanings`, which are name indexes; or else the
 * widest row of words, for the sender to say what those mean. */
struct header header_find(const char *text, const json_t *headings, const json_t *meanings);

/* Whether the text has items with bullets or numbers before them. */
bool text_is_list(const char *text);

#endif
