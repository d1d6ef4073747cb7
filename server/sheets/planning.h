/* What each kind of sheet provides, and what the steps of planning one share. */
#ifndef SERVER_SHEETS_PLANNING_H
#define SERVER_SHEETS_PLANNING_H

#include "sheets/fields.h"
#include "sheets/sheet.h"
#include "sheets/table/table.h"

struct planning {
    struct act *act;
    struct sheet_terms terms;
    const struct herald_schemas *shapes;
    const struct herald_rules *rules;
    json_t *columns;
    const struct table *table;
    struct findings *findings;

    json_t *names;            /* name indexes, as the kind of sheet needs them */
    json_t *rows_by_subject;  /* the row that has stood for each so far */
    const char *nation_above; /* the last that a row or a heading named */
    json_t *postponed;        /* an array of what must wait for the last row */
    json_t *steps;
    json_t *report;
};

/* One row, on its way from cells to entries. Its JSON is owned, and NULL until it is known. */
struct sheet_row {
    const struct table_row *read;
    json_t *cells;
    json_t *before;  /* what it stands for, if that exists already */
    json_t *granted; /* of a unit: {stats}, of the technology that it will have */
    json_t *request; /* to make it or to edit it */
    json_t *after;
    json_t *kept; /* the cells that the campaign has moved on from */
    bool has_fault;
};

struct sheet_kind {
    const char *further_field; /* where columns of the sender's own are kept; NULL if nowhere */
    json_t *(*columns)(struct act *act, const struct herald_rules *rules);
    /* A header and one row; to be freed. */
    char *(*example)(const json_t *columns, const struct herald_rules *rules);

    /* The subjects of an export's rows, as an array; and one as it stands, or NULL. */
    json_t *(*list)(struct act *act, struct sheet_filter filter);
    json_t *(*find)(struct act *act, const char *subject);

    void (*plan_row)(struct planning *planning, struct sheet_row *row);
    void (*plan_postponed)(struct planning *planning); /* may be NULL */
};

/* plan.c */

struct sheet_place place_in(const struct sheet_row *row, const char *column);

/* Has the law try an entry, and plans it; or lists the refusal. It will be refused later if
 * `before`, which may be NULL, has changed by then. */
bool plan_step(struct planning *planning, json_int_t row, enum sheet_entry entry, json_t *request,
               json_t *before);

/* Lists a refusal that points into a request, at the column that it means. */
void list_refusal(struct planning *planning, json_int_t row, const struct herald_error *refusal);

/* changes.c */

/* What a cell asks its column to become; NULL if it asks for no change. */
json_t *row_new_value(struct planning *planning, struct sheet_row *row, const char *column);

/* Takes a schema's `faults`, whose pointers start `within` the row's request. */
void row_list_faults(struct planning *planning, struct sheet_row *row, json_t *faults,
                     const char *within);

/* identity.c */

/* Sets the row's `id`, if it has none and `ids`, which may be NULL, are of those with its name.
 * False if it could be any of several. */
bool row_identify(struct planning *planning, struct sheet_row *row, const json_t *ids);

/* The same among a campaign's nations or technologies, which `list` gives as {id: name}. One that
 * is made by an earlier row counts, once it has been remembered. */
bool row_identify_among(struct planning *planning, struct sheet_row *row,
                        json_t *(*list)(struct act *act));
void row_remember_name(struct planning *planning, const struct sheet_row *row);

/* Lists a row as skipped if it looks like a heading or a total, and is of nothing that exists. A
 * name on its own may be enough for something new, and then only earns a warning. */
bool row_skip_if_aside(struct planning *planning, const struct sheet_row *row, bool name_is_enough);

/* report.c */

/* Adds a sound row to the report. */
void report_row(struct planning *planning, const struct sheet_row *row);

#endif
