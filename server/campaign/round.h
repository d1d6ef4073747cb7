/* The rounds of the battle in hand, within which fire is simultaneous. */
#ifndef SERVER_CAMPAIGN_ROUND_H
#define SERVER_CAMPAIGN_ROUND_H

#include "campaign/act.h"
#include "store/page.h"

#include <herald/rules.h>

/* Call before a unit changes: each round that it is in keeps how it stood when that began. */
void round_remember_unit(struct act *act, const struct herald_rules *rules, const char *unit,
                         const json_t *stats);

/* NULL, with an error, if there is no such round. */
json_t *round_view(struct act *act, int64_t id);
json_t *round_list(struct act *act, const struct listing *listing);

#endif
