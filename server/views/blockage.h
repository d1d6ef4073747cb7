/* Why an attack cannot go on, whoever asks. It is no part of the law, and refuses nothing. */
#ifndef SERVER_VIEWS_BLOCKAGE_H
#define SERVER_VIEWS_BLOCKAGE_H

#include "ledger/act.h"

/* {code, detail, ...} for the attack in hand; NULL if it has ended, or waits only for its
 * director's word. */
json_t *blockage_of_attack(struct act *act);

/* [{attack, detail}], for the ids of the attacks that rolling the battle in hand has left. */
json_t *blockage_of_each(struct act *act, const json_t *ids);

#endif
