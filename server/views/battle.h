/* Battles as their readers see them. */
#ifndef SERVER_VIEWS_BATTLE_H
#define SERVER_VIEWS_BATTLE_H

#include "ledger/act.h"
#include "store/page.h"

/* Of the battle in hand. */
json_t *battle_view(struct act *act);

json_t *battle_list(struct act *act, const struct listing *listing);

#endif
