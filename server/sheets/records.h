/* Dividing CSV into records, with libcsv. */
#ifndef SERVER_SHEETS_RECORDS_H
#define SERVER_SHEETS_RECORDS_H

#include <jansson.h>
#include <stdbool.h>

/* A record keeps no more cells than this, which is far more than any system has columns. */
enum {
    MOST_CELLS = 256
};

/* Given each record in turn, empty ones too, as an array of trimmed texts. False stops it. */
typedef bool record_taker(void *context, json_t *cells);

/* `text` must be UTF-8. False if it ends inside a quoted cell. */
bool records_read(const char *text, size_t size, char separator, record_taker *take, void *context);

#endif
