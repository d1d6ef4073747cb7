/* The rounds of the battle in hand, within which fire is simultaneous. */
#ifndef SERVER_CAMPAIGN_ROUND_H
#define SERVER_CAMPAIGN_ROUND_H

#include "campaign/act.h"
#include "store/page.h"

#include <herald/rules.h>

/* Call before a unit changes: each round that it is in keeps how it stood when that began. */
void round_remember_unit(struct act *act, const char *unit);

/* Call after a change that mends the entry `mistake`. A round that began later than that found the
 * unit wrong, so in it the unit fights as it is now. */
void round_mend_unit(struct act *act, const char *unit, int64_t mistake);

/* Call after the rules change. A unit that began its round as they no longer allow fights as it is
 * now. */
void round_refit_units(struct act *act, const struct herald_rules *rules);

/* NULL, with an error, if there is no such round. */
json_t *round_view(struct act *act, int64_t id);
json_t *round_list(struct act *act, const struct listing *listing);

#endif
