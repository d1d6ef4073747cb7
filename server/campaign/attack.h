/* The attacks of the battle in hand. */
#ifndef SERVER_CAMPAIGN_ATTACK_H
#define SERVER_CAMPAIGN_ATTACK_H

#include "campaign/act.h"
#include "store/page.h"

/* Takes an attack in hand. */
bool attack_load(struct act *act, int64_t id);

/* An array of their ids: the approved ones, then the pending ones, each in order. */
json_t *attack_unrolled_ids(struct act *act);

json_t *attack_list(struct act *act, const struct listing *listing);

/* These are about the attack in hand. */

const char *attack_status_name(const struct act *act);
bool require_attack_status(struct act *act, enum attack_status status);

/* Whether the actor may reject it, other than by closing its battle. */
bool may_reject(struct act *act);

void attack_save(struct act *act);

/* Marks its units as held by it, or frees them. */
void attack_hold_units(struct act *act, bool held);

/* Gives an unrolled attack its last status, and frees its units. */
void attack_finish(struct act *act, enum attack_status status);

json_t *attack_view(struct act *act);

#endif
