/* What the steps of planning a sheet of units share. */
#ifndef SERVER_SHEETS_UNITS_PLANNING_H
#define SERVER_SHEETS_UNITS_PLANNING_H

#include "sheets/table/table.h"
#include "sheets/units/sheet.h"

struct planning {
    struct act *act;
    struct unit_sheet_terms terms;
    const struct herald_schemas *shapes;
    const struct herald_rules *rules;
    json_t *columns;
    const struct table *table;
    struct findings *findings;

    json_t *names;         /* by nation, once a row needs them: {active, retired}, name indexes */
    json_t *rows_of_units; /* the row that has each id so far */
    const char *nation_above; /* the last that a row or a heading named */
    json_t *steps;
    json_t *report;
};

/* One row, on its way from cells to entries. Its JSON is owned, and NULL until it is known. */
struct unit_row {
    const struct table_row *read;
    json_t *cells;
    json_t *before;  /* the unit, if it is one already */
    json_t *granted; /* {stats}, of the technology that it will have */
    json_t *request; /* to raise it or to edit it */
    json_t *after;
    json_t *kept; /* the cells that the campaign has moved on from */
    bool has_fault;
};

struct sheet_place place_in(const struct unit_row *row, const char *column);

/* Settles whose the row is, and sets `before` if it is a unit already. False if nothing more can be
 * said of it: it is skipped, or its fault is listed. */
bool match_row(struct planning *planning, struct unit_row *row);

/* Gives a new unit an id if it has none, and keeps later rows from being the same unit. */
void claim_unit(struct planning *planning, struct unit_row *row);

/* Sets `granted`, `request` and `after`, or lists the faults that prevent it. */
void draft_request(struct planning *planning, struct unit_row *row);

/* Adds a sound row to the report. */
void report_row(struct planning *planning, const struct unit_row *row);

/* Lists a refusal that points into a request, at the column that it means. */
void list_refusal(struct findings *findings, json_int_t row, const struct herald_error *refusal);

#endif
