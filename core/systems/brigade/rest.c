/* `rest`: brigades shed fatigue, and are steady again. */
#include "brigade.h"

static const char *const OUTCOMES[] = {"rested", NULL};

static bool possible(const struct fight *fight)
{
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        if (brigade_of(unit)->men == 0)
            return fight_cannot(fight, unit, "has no men left. Leave it out.");
    return true;
}

static int rest(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        struct brigade *brigade = unit->stats;
        struct tally fatigue = tally_open(fight, "%s.fatigue", unit->id);
        tally_add(&fatigue, brigade->fatigue, "%s: fatigue", unit->name);
        tally_add(&fatigue, -tables->fatigue.per_rest, "Rest");
        brigade->fatigue = (int)tally_floor(&fatigue, 0, "Fully rested");
        brigade->status = STEADY;
    }
    if (fight->unit_count == 1)
        fight_say(fight, "%s rests, and stands steady with fatigue %d.", fight->units->name,
                  brigade_of(fight->units)->fatigue);
    else
        fight_say(fight, "%d brigades rest, and all stand steady.", fight->unit_count);
    return 0;
}

const struct action brigade_rest = {
    .id = "rest",
    .attackers = {1, MAX_UNITS},
    .defenders = {0, 0},
    .outcomes = OUTCOMES,
    .possible = possible,
    .exchange = rest,
};
