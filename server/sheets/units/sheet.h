/* An order of battle as a spreadsheet: a row for each unit, and a column for each stat. */
#ifndef SERVER_SHEETS_UNITS_SHEET_H
#define SERVER_SHEETS_UNITS_SHEET_H

#include "sheets/campaign_access.h"

#include <herald/buffer.h>
#include <herald/schema.h>

/* What becomes of a cell that was changed both in an export and, since, in the campaign. */
enum on_conflict {
    CONFLICT_REFUSED,
    CONFLICT_SHEET_WINS,
    CONFLICT_CAMPAIGN_WINS,
};

/* Any of the texts may be NULL. */
struct unit_sheet_terms {
    const char *nation; /* for rows that name none */
    const char *reason; /* for edits */
    const char *column_meanings;
    const char *word_meanings;
    enum on_conflict on_conflict;
    bool dry_run;
};

/* Works out, on a reader, all that a sheet would do. NULL if it cannot be read as a whole. */
json_t *unit_sheet_plan(struct act *act, const struct herald_schemas *shapes, const char *text,
                        size_t size, struct unit_sheet_terms terms);

/* Each gives the plan's report; or NULL, with an error and perhaps `faults`. The second submits its
 * entries, on the writer, and on failure the caller must undo them. */
json_t *unit_sheet_preview(const json_t *plan, json_t **faults, struct herald_error *error);
json_t *unit_sheet_record(struct act *act, const json_t *plan, json_t **faults);

/* `nation` and `status`, which is "active" or "retired", may be NULL for any. */
bool unit_sheet_export(struct act *act, const char *nation, const char *status,
                       struct herald_buffer *out);

#endif
