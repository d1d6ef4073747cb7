/* The rules that a campaign plays by. */
#ifndef SERVER_CAMPAIGN_HOUSE_RULES_H
#define SERVER_CAMPAIGN_HOUSE_RULES_H

#include "campaign/act.h"
#include "campaign/rulebook.h"

/* Gives a new campaign its system's default tables. */
bool house_rules_begin(struct act *act, const struct herald_system *system);

/* For a `rules_auto *`. NULL, with an error, only if the store has failed. */
struct herald_rules *house_rules_in_force(struct act *act);
struct herald_rules *house_rules_as_of(struct act *act, int64_t rules_entry);

json_t *house_rules_view(struct act *act);

#endif
