/* Units: raising and editing them, and what combat does to them. */
#ifndef SERVER_CAMPAIGN_UNIT_H
#define SERVER_CAMPAIGN_UNIT_H

#include "campaign/act.h"
#include "campaign/revision.h"
#include "store/page.h"

#include <herald/rules.h>

struct unit {
    char id[ID_SIZE];
    char nation[ID_SIZE];
    char technology[ID_SIZE]; /* "" if none */
    int64_t held_battle;      /* with held_attack, the approved attack that holds it; or 0 */
    int64_t held_attack;
    json_t *own_stats; /* without its technology's grants */
    json_t *stats;     /* with them */
};

#define unit_auto __attribute__((cleanup(unit_release))) struct unit

bool unit_load(struct act *act, const char *id, struct unit *unit);
void unit_release(struct unit *unit);

bool unit_refuse_missing(struct act *act, enum herald_code code, const char *id);
bool unit_refuse_held(struct act *act, const char *id, int64_t battle, int64_t attack);

/* Lays a merge patch (or NULL) over the unit's own stats, then its grants, and stores it. */
bool unit_amend(struct act *act, struct unit *unit, const json_t *patch);

/* Stores what a roll has made of a unit. It cannot fail, as a roll must not. */
void unit_suffer(struct act *act, const struct herald_rules *rules, const char *id,
                 const json_t *before, const json_t *after);

/* Works out every unit again under new rules. Fails, naming the unit, if one would be invalid. */
bool unit_refit_all(struct act *act, const struct herald_rules *rules);

/* NULL, with an error, if there is no such unit. The text spares the commonest read a parse. */
json_t *unit_view(struct act *act, const char *id);
char *unit_view_text(struct act *act, const char *id, struct revision *revision);
json_t *unit_list(struct act *act, const struct listing *listing);

/* The rating that the row `u` of units fights at: that of whoever researched its technology. */
#define SQL_UNIT_SCIENCE                                                                           \
    "(SELECT science FROM nations WHERE campaign = u.campaign AND id = " SQL_UNIT_RATED_AS ")"

/* The nation whose rating that is. */
#define SQL_UNIT_RATED_AS                                                                          \
    "coalesce((SELECT origin FROM holdings WHERE campaign = u.campaign AND nation = u.nation"      \
    "             AND technology = u.technology), u.nation)"

#endif
