/* The steps from a row of cells to a unit. */
#ifndef SERVER_SHEETS_UNITS_ROWS_H
#define SERVER_SHEETS_UNITS_ROWS_H

#include "sheets/planning.h"

/* Settles whose the row is, and sets `before` if it is a unit already. False if nothing more can be
 * said of it: it is skipped, or its fault is listed. */
bool match_row(struct planning *planning, struct sheet_row *row);

/* Gives a new unit an id if it has none, and keeps later rows from being the same unit. */
void claim_unit(struct planning *planning, struct sheet_row *row);

/* Sets `granted`, `request` and `after`, or lists the faults that prevent it. */
void draft_request(struct planning *planning, struct sheet_row *row);

#endif
