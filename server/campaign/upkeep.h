/* Who may research, buy, and raise or edit units for a nation. */
#ifndef SERVER_CAMPAIGN_UPKEEP_H
#define SERVER_CAMPAIGN_UPKEEP_H

#include "campaign/act.h"

bool nation_is_at_war(struct act *act, const char *nation);

bool require_upkeep(struct act *act, const char *nation);

/* Upkeep for the buyer, but on the word of the seller's player, not the buyer's. */
bool require_sale(struct act *act, const char *buyer, const char *seller);

/* Upkeep, by a director who does not play the nation. */
bool require_reviewer(struct act *act, const char *nation);

#endif
