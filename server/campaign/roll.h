/* The roll: by the battle's own director, once, and final. */
#ifndef SERVER_CAMPAIGN_ROLL_H
#define SERVER_CAMPAIGN_ROLL_H

#include "campaign/act.h"

#include <herald/rules.h>

/* Whether roll_attack() would roll now. */
bool may_roll_attack(struct act *act);

/* Rolls the attack in hand, approving it as filed if need be. If it is rolled already, this
 * succeeds and does nothing, so that a lost reply can be asked for again. */
bool roll_attack(struct act *act);

/* Rolls all that is ready in the battle in hand. Gives the attacks' ids as {rolled, rejected,
 * left}; NULL on failure. */
json_t *roll_battle(struct act *act);

/* The result that a seed gives for `input`, with the nonce and secrets of the attack in hand. */
json_t *roll_result(struct act *act, const struct herald_rules *rules, const json_t *input,
                    const char *seed);

#endif
