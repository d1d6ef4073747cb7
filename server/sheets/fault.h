/* What is wrong with a sheet, each with its place. */
#ifndef SERVER_SHEETS_FAULT_H
#define SERVER_SHEETS_FAULT_H

#include <jansson.h>

/* Enough to mend a sheet by; more would only be the same mistakes again. */
enum {
    MOST_FAULTS = 1000
};

/* `row` is the spreadsheet's own number for it. `column` is "" for the row as a whole. */
void fault_add(json_t *faults, json_int_t row, const char *column, const char *detail);

#endif
