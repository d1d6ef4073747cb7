/* `rest` and `rally`: how units get over fatigue and a rout. */
#include "advantage.h"

enum {
    RESTED
};
static const char *const REST_OUTCOMES[] = {"rested", NULL};

enum {
    RALLIED,
    STILL_ROUTED
};
static const char *const RALLY_OUTCOMES[] = {"rallied", "still-routed", NULL};

static const struct field RALLY_SITUATION[] = {
    FIELD(struct circumstances, fear),
    {0},
};

static bool can_rest(const struct fight *fight)
{
    for (int i = 0; i < fight->unit_count; i++)
        if (!advantage_has_men(fight, &fight->units[i]))
            return false;
    return true;
}

static void rest_unit(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    struct troops *troops = troops_of(unit);
    struct tally fatigue = tally_open(fight, "%s.fatigue", unit->id);
    if (tally_add(&fatigue, troops->fatigue, "%s: fatigue", unit->name) > 0)
        tally_add(&fatigue, -tables->fatigue.recovery, "Rest");
    troops->fatigue = (int)tally_floor(&fatigue, 0, "Fully rested");
    troops->clashes = 0;

    if (troops->fatigue)
        fight_say(fight, "%s rests, and its fatigue is now %d.", unit->name, troops->fatigue);
    else
        fight_say(fight, "%s rests, and is fresh.", unit->name);
}

static int rest(struct fight *fight)
{
    for (int i = 0; i < fight->unit_count; i++)
        rest_unit(fight, &fight->units[i]);
    return RESTED;
}

static bool can_rally(const struct fight *fight)
{
    const struct fighter *unit = fight->attackers.units;
    return advantage_has_men(fight, unit) &&
           (troops_of(unit)->routed ||
            fight_cannot(fight, unit, "is not routed, so it has no need to rally."));
}

static int rally(struct fight *fight)
{
    const struct fighter *unit = fight->attackers.units;
    if (!advantage_keeps_nerve(fight, unit)) {
        fight_say(fight, "It keeps running.");
        return STILL_ROUTED;
    }
    troops_of(unit)->routed = false;
    fight_say(fight, "It rallies, and can fight again.");
    return RALLIED;
}

const struct action advantage_rest = {
    .id = "rest",
    .attackers = {1, MAX_UNITS},
    .outcomes = REST_OUTCOMES,
    .possible = can_rest,
    .exchange = rest,
};

const struct action advantage_rally = {
    .id = "rally",
    .attackers = {1, 1},
    .outcomes = RALLY_OUTCOMES,
    .situation = {sizeof(struct circumstances), RALLY_SITUATION},
    .possible = can_rally,
    .exchange = rally,
};
