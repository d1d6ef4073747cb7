/* What a battle or a round has cost, by nation and kind. */
#ifndef SERVER_REPORTS_LOSSES_H
#define SERVER_REPORTS_LOSSES_H

#include "ledger/act.h"
#include "reports/document.h"

enum {
    EVERY_ROUND = 0
};

/* The resource `losses`, of the battle in hand, whose view is `battle`. NULL, with an error, if it
 * has no such round. It lets go of the snapshot. */
json_t *losses_count(struct act *act, const json_t *battle, int64_t round);

/* A battle's roster, and then those who have left it. */
json_t *nations_ever_in(const json_t *battle);

/* What a fight took from one unit of its request; below 0 if the unit gained. */
json_int_t strength_lost(const struct herald_rules *rules, const json_t *unit, const json_t *after);

/* losses_table.c: the table, each side's strength, and its reinforcements. */
void losses_tell(struct document *document, const json_t *losses);

#endif
