/* The half of a technology's row that says who holds it, and from whom. */
#ifndef SERVER_SHEETS_TECHNOLOGIES_HOLDINGS_H
#define SERVER_SHEETS_TECHNOLOGIES_HOLDINGS_H

#include "sheets/planning.h"

/* For a row whose `after` is its technology. Plans research, and postpones a purchase. */
bool plan_holding(struct planning *planning, struct sheet_row *row);

/* Each after its seller has the technology, whatever the order of their rows. */
void plan_purchases(struct planning *planning);

#endif
