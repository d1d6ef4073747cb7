/* The attacks of the battle in hand. */
#ifndef SERVER_VIEWS_ATTACK_H
#define SERVER_VIEWS_ATTACK_H

#include "ledger/act.h"
#include "store/page.h"

/* Of the attack in hand. */
json_t *attack_view(struct act *act);
json_t *attack_view_without_workings(struct act *act);

json_t *attack_list(struct act *act, const struct listing *listing);

#endif
