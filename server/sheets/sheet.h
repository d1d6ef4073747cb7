/* A war as spreadsheets: one of nations, one of technologies, and one of units. */
#ifndef SERVER_SHEETS_SHEET_H
#define SERVER_SHEETS_SHEET_H

#include "sheets/campaign_access.h"

#include <herald/buffer.h>
#include <herald/schema.h>

/* What a sheet's rows stand for. */
struct sheet_kind;
extern const struct sheet_kind NATION_SHEET, TECHNOLOGY_SHEET, UNIT_SHEET;

/* What becomes of a cell that was changed both in an export and, since, in the campaign. */
enum on_conflict {
    CONFLICT_REFUSED,
    CONFLICT_SHEET_WINS,
    CONFLICT_CAMPAIGN_WINS,
};

/* Any of the texts may be NULL. */
struct sheet_terms {
    const struct sheet_kind *kind;
    const char *nation; /* for rows that name none */
    const char *reason; /* for edits */
    const char *column_meanings;
    const char *word_meanings;
    enum on_conflict on_conflict;
    bool keeps_details; /* columns that are unknown become details of their units */
    bool is_free;       /* what is raised or researched is not paid for */
    bool dry_run;
};

/* Works out, on a reader, all that a sheet would do. NULL if it cannot be read as a whole. */
json_t *sheet_plan(struct act *act, const struct herald_schemas *shapes, const char *text,
                   size_t size, struct sheet_terms terms);

/* Each gives the plan's report; or NULL, with an error and perhaps `faults`. The second submits its
 * entries, or one request for them all, on the writer, and on failure the caller must undo them. */
json_t *sheet_preview(const json_t *plan, json_t **faults, struct herald_error *error);
json_t *sheet_record(struct act *act, const struct sheet_kind *kind, const json_t *plan,
                     json_t **faults);

/* Which units to export. Each may be NULL for any. */
struct sheet_filter {
    const char *nation;
    const char *status; /* "active" or "retired" */
    const char *location;
};

bool sheet_export(struct act *act, const struct sheet_kind *kind, struct sheet_filter filter,
                  struct herald_buffer *out);

#endif
