/* The nations in the battle in hand, and their sides, which are numbered from 0. */
#ifndef SERVER_CAMPAIGN_ROSTER_H
#define SERVER_CAMPAIGN_ROSTER_H

#include "campaign/act.h"
#include "store/page.h"

/* Enters the nations of a new battle. `sides` is NULL for a scene. */
bool roster_draw_up(struct act *act, const json_t *sides);

/* The sides on which the actor plays a nation, as a bit for each. */
unsigned roster_sides_of_actor(struct act *act);
bool roster_has_actor(struct act *act);

/* [{nation, name, side, players, science, modifiers, strength}]; once closed, as it stood then. */
json_t *roster_view(struct act *act);
json_t *roster_list(struct act *act, const struct listing *listing);

/* One nation of that roster. NULL, with an error, if it is not in it. */
json_t *roster_combatant(struct act *act, const char *nation);

/* What each side has left, as an array. */
json_t *roster_strength(struct act *act);

#endif
