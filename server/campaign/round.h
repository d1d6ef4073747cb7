/* The rounds of the battle in hand, within which fire is simultaneous. */
#ifndef SERVER_CAMPAIGN_ROUND_H
#define SERVER_CAMPAIGN_ROUND_H

#include "campaign/unit.h"
#include "store/page.h"

#include <herald/rules.h>

/* Call before a unit changes: each round that it is in keeps how it stood when that began. */
void round_remember_unit(struct act *act, const char *unit);

/* Call after `patch` has mended the entry `mistake`; `unit` is as it was loaded before that. A
 * round that began later found the unit wrong, so the mended stats count in it. Its losses still do
 * not. */
bool round_mend_unit(struct act *act, const struct unit *unit, const json_t *patch,
                     int64_t mistake);

/* A unit whose stats as its round began are invalid under `rules` fights as it is now. For one
 * unit, or for NULL all. */
void round_refit(struct act *act, const struct herald_rules *rules, const char *unit);

/* NULL, with an error, if there is no such round. */
json_t *round_view(struct act *act, int64_t id);
json_t *round_list(struct act *act, const struct listing *listing);

#endif
