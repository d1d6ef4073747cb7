/* Exact odds of one exchange. The machine runs as it does for a roll, but at each term of dice the
 * run forks on every value, and at each meeting the runs that have come to the same state merge. */
#ifndef HERALD_RULESET_WEIGHING_H
#define HERALD_RULESET_WEIGHING_H

#include "ruleset/machine.h"

/* How a run ended. The fight's stats stand as it left them. */
typedef void run_listener(struct machine *machine, double chance, void *context);

/* Tells `listener` of each way in which the exchange can end. It spends the fight's budget, and
 * gives up by making that negative. */
void machine_weigh(struct machine *machine, run_listener *listener, void *context);

void weighing_free(struct weighing *weighing); /* NULL is allowed */

#endif
