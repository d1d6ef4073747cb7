/* The law of nations, their technologies and their units. */
#ifndef HERALD_LAW_FORCES_H
#define HERALD_LAW_FORCES_H

#include "law/law.h"

/* Each gives NULL if there is no such one: as not found if `pointer` is "", and otherwise as the
 * fault of that field. */
struct nation *require_nation(struct deed *deed, const char *id, const char *pointer);
struct technology *require_technology(struct deed *deed, const char *id, const char *pointer);
struct holding *require_holding(struct deed *deed, const char *nation, const char *technology,
                                const char *pointer);

/* NULL, with an error of this code, if there is no such unit. */
struct unit *require_unit(struct deed *deed, const char *id, enum herald_code code);

/* Nations */

bool nation_is_played_by(struct campaign *campaign, const char *nation, const char *user);
bool require_player(struct deed *deed, const struct nation *nation);

/* An owner or a director, who does not play it: one who may set its stats, waive its prices, revoke
 * its technologies, and pass its units on. */
bool require_steward(struct deed *deed, const struct nation *nation);

/* Fails if `user` directs a battle that the nation is in. */
bool nation_add_player(struct deed *deed, struct nation *nation, const char *user);
void nation_drop_player(struct campaign *campaign, struct nation *nation, const char *user);

void nation_enter_battle(struct nation *nation, int64_t battle);
void nation_leave_battle(struct nation *nation, int64_t battle);

/* Works out every rating again under new rules. */
void nations_rate_all(struct campaign *campaign, const struct herald_rules *rules);

/* A nation's stats */

/* Takes `stats`, which are whole. */
void nation_set_stats(struct campaign *campaign, struct nation *nation, json_t *stats);

/* {id, name, stats, technologies}, as a ruleset sees it. */
json_t *nation_input(struct campaign *campaign, const struct nation *nation);

/* Takes from a result's whole stats, `after`, those that are named in the array `changing`. */
void nation_suffer(struct campaign *campaign, struct nation *nation, const json_t *changing,
                   const json_t *after);

/* Both take an array of the stats' names. A hold of all 0 frees them. */
bool require_stats_unheld(struct deed *deed, const struct nation *nation, const json_t *stats);
void nation_hold_stats(struct campaign *campaign, struct nation *nation, const json_t *stats,
                       struct hold hold);

/* Those of `stats` that a schema declares. */
json_t *stats_declared(const json_t *schema, json_t *stats);
bool has_undeclared_stats(const json_t *schema, json_t *stats);

#define DROP_STATS_ADVICE "To drop what the rules no longer have, send \"drop_stats\": true."

/* Both work out every one again under new rules, and fail, naming one that would be invalid. A stat
 * that the rules no longer have makes it so, unless it is to be dropped. */
bool nations_refit_all(struct deed *deed, bool drop_stats);
bool units_refit_all(struct deed *deed, bool drop_stats);

/* Upkeep: who may research, buy, and raise or edit units for a nation. */

bool require_upkeep(struct deed *deed, const struct nation *nation);

/* The same for one of its units, or for "" a new one. Those that it has committed to no battle stay
 * its players' to keep. */
bool require_unit_upkeep(struct deed *deed, const struct nation *nation, const char *unit);

/* The same for the data of a unit.edited, which may be no player's to make unasked. */
bool require_editor(struct deed *deed, const struct nation *nation, const json_t *edit);

/* Upkeep for the buyer, but on the word of the seller's player, not the buyer's. */
bool require_sale(struct deed *deed, const struct nation *buyer, const struct nation *seller);

/* Upkeep, by a director who does not play the nation. */
bool require_reviewer(struct deed *deed, const struct nation *nation);

/* Prices: what `on raise` and `on research` ask */

/* Each has the nation pay, unless the entry is `free`; or refuses, having changed nothing. The
 * rules must be at hand. `*after` gets the unit's stats if the block has changed them, and
 * otherwise NULL. */
bool pay_to_raise(struct deed *deed, struct nation *nation, const struct unit *unit,
                  json_t **after);
bool pay_to_research(struct deed *deed, struct nation *nation, const char *technology);

/* Whether the data of a unit.edited changes something that `on raise` may have put a price on. */
bool edit_could_dodge_a_price(struct deed *deed, const json_t *edit);

/* Units */

/* What a unit is made of. */
struct outfit {
    const char *technology; /* "" if none */
    json_t *own_stats;
    json_t *stats;
    int64_t strength;
};

#define outfit_auto __attribute__((cleanup(outfit_release))) struct outfit
void outfit_release(struct outfit *outfit);

/* Fills in an outfit that has its technology, from the stats that the unit is given. */
bool outfit_work_out(struct deed *deed, struct outfit *outfit, const json_t *given);

/* The same from a unit's own stats under a merge patch (or NULL). Fails if the unit is held. */
bool outfit_amend(struct deed *deed, struct outfit *outfit, const struct unit *unit,
                  const json_t *patch);

/* Takes the changing stats from a result's whole stats, `after`. */
void outfit_suffer(struct outfit *outfit, const struct herald_rules *rules, const json_t *after);

/* Gives a unit its new outfit. Each round that it is in keeps how it stood before. */
void unit_equip(struct deed *deed, struct unit *unit, const struct outfit *outfit);

/* Stores the changing stats that dice have left a unit with. It cannot fail, as a roll must not. */
void unit_suffer(struct deed *deed, const struct herald_rules *rules, struct unit *unit,
                 const json_t *after);

bool require_unheld(struct deed *deed, const struct unit *unit);

/* The rating that a unit fights at: that of whoever researched its technology. */
int64_t unit_science(struct campaign *campaign, const struct unit *unit);

/* {id, name, science, stats}, as the rules see it. */
json_t *unit_for_rules(struct campaign *campaign, const struct unit *unit);

/* Borrowed. NULL if it has none, and for the technology "". */
json_t *technology_grants(struct campaign *campaign, const char *technology);

#endif
