/* The law of battles, their rosters and their rounds. Sides are numbered from 0. */
#ifndef HERALD_LAW_BATTLES_H
#define HERALD_LAW_BATTLES_H

#include "law/law.h"

/* In order of number. Keep the result in a `facts_auto`. */
struct facts battles_open(struct campaign *campaign);

void battle_leave_undirected(struct campaign *campaign, struct battle *battle);

/* These are about the deed's battle. */

bool battle_is_directed_by_actor(const struct deed *deed);
bool require_battle_director(struct deed *deed);
bool require_open_battle(struct deed *deed);

/* A director who plays no nation in it. */
bool require_neutral_director(struct deed *deed);

/* Its director, or a player of one of its nations, while it is open. */
bool may_speak_in_battle(struct deed *deed);

/* The combatant that the entry's `nation` names, if the actor plays it or directs the battle. */
struct combatant *require_spokesman(struct deed *deed);

/* The director of an open battle: what most of its verbs ask for. */
bool may_direct(struct deed *deed);

/* Its director, or an owner if it has none; and no attack waits that can only be rolled. */
bool may_close(struct deed *deed);

/* Rosters */

/* Enters the nations of the deed's new battle. `sides` is NULL for a scene. */
bool roster_draw_up(struct deed *deed, const json_t *sides);

/* Puts a nation last in the roster, unchecked. */
struct combatant *roster_append(struct battle *battle, const char *nation, int64_t side);

/* Call the first for any change to a combatant; the second makes one. */
void roster_change(struct campaign *campaign, struct battle *battle);
void roster_set_move(struct deed *deed, struct combatant *combatant, enum move move);

/* NULL if the nation is not in the battle. */
struct combatant *roster_find(const struct battle *battle, const char *nation);

/* The sides on which a user plays a nation, as a bit for each. */
unsigned roster_sides_of(struct campaign *campaign, const struct battle *battle, const char *user);
unsigned roster_sides_of_actor(struct deed *deed);

/* Committed forces */

/* The open battle that a nation has committed one of its units to, or 0. */
int64_t battle_committed_to(struct campaign *campaign, const struct nation *nation,
                            const char *unit);

/* Whether it can fight in any open battle. The unit "" stands for one that is yet to be raised. */
bool unit_is_at_war(struct campaign *campaign, const struct nation *nation, const char *unit);

/* That a unit of this combatant's can fight in the deed's battle. */
bool require_in_battle(struct deed *deed, const struct combatant *combatant,
                       const struct unit *unit);

/* Rounds, within which fire is simultaneous */

/* Call before a unit changes: each round that it is in keeps how it stood when that began. */
void rounds_remember_unit(struct campaign *campaign, const struct unit *unit);

/* Call after `patch` has mended the entry `mistake`, with the unit's stats from before that. A
 * round that began later found the unit wrong, so the mended stats count in it. Its losses still do
 * not. */
void rounds_mend_unit(struct campaign *campaign, const struct unit *unit, json_t *before,
                      const json_t *patch, int64_t mistake);

/* A unit whose stats as its round began are invalid under new rules fights as it is now. */
void rounds_refit_all(struct campaign *campaign, const struct herald_rules *rules);

/* From here, every unit, or each of one nation's, fights in this battle as it stands. */
void round_forget_nation(struct campaign *campaign, const struct battle *battle,
                         const char *nation);
void round_end(struct campaign *campaign, const struct battle *battle);

#endif
