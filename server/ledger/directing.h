/* What a director does in one request that takes several entries. */
#ifndef SERVER_LEDGER_DIRECTING_H
#define SERVER_LEDGER_DIRECTING_H

#include "ledger/act.h"

/* Whether roll_attack() would roll the deed's attack, if its units allow. */
bool may_roll_attack(struct deed *deed);

/* Rolls the attack in hand, approving it as filed if need be. If it is rolled already, this
 * succeeds and does nothing, so that a lost reply can be asked for again. */
bool roll_attack(struct act *act);

/* Rolls all that is ready in the battle in hand. Gives the attacks' ids as {rolled, rejected,
 * left}; NULL on failure. */
json_t *roll_battle(struct act *act);

/* Rejects what is unrolled in the battle in hand, and closes it as `request` says. */
bool close_battle(struct act *act, const json_t *request);

#endif
