/* The nations in the battle in hand. */
#ifndef SERVER_VIEWS_ROSTER_H
#define SERVER_VIEWS_ROSTER_H

#include "ledger/act.h"
#include "store/page.h"

/* [{nation, name, side, players, science, modifiers, strength}]; once closed, as it stood then.
 * `strengths` is an object in which each nation's is kept for the next battle. */
json_t *roster_view(struct act *act, json_t *strengths);
json_t *roster_list(struct act *act, const struct listing *listing);

/* One nation of that roster. NULL, with an error, if it is not in it. */
json_t *roster_combatant(struct act *act, const char *nation);

#endif
