/* Battles, from their request to their close. */
#ifndef SERVER_CAMPAIGN_BATTLE_H
#define SERVER_CAMPAIGN_BATTLE_H

#include "campaign/act.h"
#include "store/page.h"

/* Takes a battle in hand, and puts down any attack. */
bool battle_load(struct act *act, int64_t id);
void battle_save(struct act *act);

/* These are all about the battle in hand. */

bool battle_is_directed_by_actor(const struct act *act);
bool require_battle_director(struct act *act);
bool require_open_battle(struct act *act);

/* The director of an open battle: what most of its verbs ask for. */
bool may_direct(struct act *act);

/* Its director, or an owner if it has none; and no attack waits that can only be rolled. */
bool may_close(struct act *act);

/* Rejects what is unrolled, then closes. */
bool battle_close(struct act *act);

json_t *battle_view(struct act *act);
json_t *battle_list(struct act *act, const struct listing *listing);

#endif
