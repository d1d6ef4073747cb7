/* `disengage`: the attacker pulls away from slower enemies, if its men will follow the order. */
#include "advantage.h"

enum {
    DISENGAGED,
    STILL_ENGAGED,
    ROUTED
};
static const char *const OUTCOMES[] = {"disengaged", "still-engaged", "routed", NULL};

static const struct field SITUATION[] = {
    FIELD(struct circumstances, fear),
    {0},
};

/* The first of the most mobile enemies. A broken one holds nobody, so there may be none. */
static const struct fighter *fastest(const struct side *enemies)
{
    const struct fighter *chosen = NULL;
    for (const struct fighter *unit = enemies->units; unit < enemies->units + enemies->count;
         unit++)
        if (!is_broken(unit) &&
            (!chosen || troops_of(unit)->mobility > troops_of(chosen)->mobility))
            chosen = unit;
    return chosen;
}

/* One order has one answer, so `repeat` gives no second try. */
static bool possible(const struct fight *fight)
{
    const struct fighter *unit = fight->attackers.units;
    const struct fighter *enemy = fastest(&fight->defenders);
    if (fight->exchange > 0 || !advantage_can_fight(fight, unit))
        return false;
    return !enemy || troops_of(unit)->mobility > troops_of(enemy)->mobility ||
           fight_cannot(fight, unit,
                        "needs higher mobility than every unbroken enemy to disengage. "
                        "It must fight on.");
}

static void explain_lead(struct fight *fight, const struct fighter *unit,
                         const struct fighter *enemy)
{
    const struct tables *tables = fight->tables;
    int own = troops_of(unit)->mobility;
    int other = troops_of(enemy)->mobility;
    struct tally lead = tally_open(fight, "mobility_lead");
    tally_add(&lead, own, "%s: %s mobility", unit->name, tables->tiers[own]);
    tally_add(&lead, -other, "%s: %s mobility", enemy->name, tables->tiers[other]);
}

static int disengage(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct fighter *unit = fight->attackers.units;
    const struct fighter *enemy = fastest(&fight->defenders);
    struct troops *troops = troops_of(unit);
    if (enemy)
        explain_lead(fight, unit, enemy);

    bool depleted = is_depleted(tables, troops);
    if (!(depleted || troops->impetuous) || advantage_keeps_nerve(fight, unit)) {
        fight_say(fight, "%s disengages from %s%s.", unit->name,
                  enemy ? enemy->name : "a broken enemy",
                  troops->mobility >= tables->flight ? ", by flight or magic" : " in good order");
        return DISENGAGED;
    }
    if (!depleted) {
        fight_say(fight, "It will not hear the order to withdraw, and stays in the fight.");
        return STILL_ENGAGED;
    }
    troops->routed = true;
    fight_say(fight, "Its withdrawal turns into a rout.");
    return ROUTED;
}

const struct action advantage_disengage = {
    .id = "disengage",
    .attackers = {1, 1},
    .defenders = {1, MAX_UNITS - 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct circumstances), SITUATION},
    .possible = possible,
    .exchange = disengage,
};
