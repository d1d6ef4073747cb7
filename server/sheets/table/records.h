/* Dividing text into records of cells, in each layout that a table is pasted or saved in. */
#ifndef SERVER_SHEETS_TABLE_RECORDS_H
#define SERVER_SHEETS_TABLE_RECORDS_H

#include <jansson.h>
#include <stdbool.h>

/* A record keeps no more cells than this, which is far more than any system has columns. */
enum {
    MOST_CELLS = 256
};

/* Given each record in turn, empty ones too, as an array of trimmed texts. False stops it. */
struct record_taker {
    bool (*take)(void *context, const json_t *cells);
    void *context;
};

struct layout {
    /* `text` must be UTF-8. False if it ends inside a quoted cell. */
    bool (*read)(const char *text, char separator, struct record_taker taker);
    char separator;
};

bool records_of_csv(const char *text, char separator, struct record_taker taker);
bool records_of_markdown(const char *text, char separator, struct record_taker taker);
bool records_of_bbcode(const char *text, char separator, struct record_taker taker);

/* For those three. */
void record_add_cell(json_t *cells, const char *bytes, size_t size);

/* "" past the last. */
const char *record_cell(const json_t *cells, size_t index);

/* The start of the next line, under any line ending; or the end of the text. */
const char *line_after(const char *line);

#endif
