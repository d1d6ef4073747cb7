/* An order of battle as a spreadsheet: a row for each unit, and a column for each stat. */
#ifndef SERVER_SHEETS_SHEET_H
#define SERVER_SHEETS_SHEET_H

#include "ledger/act.h"

#include <herald/schema.h>
#include <stdio.h>

/* Reads CSV into {rows: [{row, cells: {column: value}}], faults: [{pointer, row, column, detail}]}.
 * A row with a fault is left out. NULL, with an error, if the file as a whole cannot be read. */
json_t *sheet_read(struct act *act, const char *text, size_t size);

struct sheet_terms {
    const char *nation; /* for rows that name none; may be NULL */
    const char *reason; /* for edits; may be NULL */
    bool dry_run;
};

/* Raises and edits the units of a sheet that was read, and says what changed. If any row is at
 * fault this gives NULL, with the sheet's `faults` complete, and the caller must undo it all. */
json_t *sheet_apply(struct act *act, const struct herald_schemas *shapes, json_t *sheet,
                    struct sheet_terms terms);

/* Of one nation, or of all for NULL. */
bool sheet_write(struct act *act, const char *nation, FILE *out);

#endif
