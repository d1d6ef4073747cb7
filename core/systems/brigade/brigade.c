/* Rolling of the Drums as a system: its stats, and who is fit to fight. */
#include "brigade.h"

static const struct field STATS[] = {
    FIELD(struct brigade, arm),
    FIELD(struct brigade, men),
    FIELD(struct brigade, batteries),
    FIELD(struct brigade, upgraded_weapons),
    FIELD(struct brigade, ammunition),
    FIELD(struct brigade, quality),
    FIELD(struct brigade, experience),
    FIELD(struct brigade, morale),
    FIELD(struct brigade, fatigue),
    FIELD(struct brigade, status),
    {0},
};

static bool complete_batteries(const void *compiled, void *stats, struct herald_error *error)
{
    const struct tables *tables = compiled;
    struct brigade *brigade = stats;
    const struct arm *arm = &tables->arms[brigade->arm];
    if (brigade->batteries == ABSENT)
        brigade->batteries = arm->branch == ARTILLERY ? 1 : 0;
    if (arm->branch == ARTILLERY && brigade->batteries == 0)
        return herald_fail(error, HERALD_INVALID, "/batteries",
                           "%s needs a battery, and this has none. Set \"batteries\" to 1 or more.",
                           arm->title);
    if (arm->branch == ARTILLERY || brigade->batteries <= (arm->battery ? 1 : 0))
        return true;
    return herald_fail(error, HERALD_INVALID, "/batteries",
                       "%s can have %s battery attached, and this has %d. Set \"batteries\" to %s.",
                       arm->title, arm->battery ? "one" : "no", brigade->batteries,
                       arm->battery ? "0 or 1" : "0");
}

static int64_t manpower(const void *tables, const void *stats)
{
    (void)tables;
    const struct brigade *brigade = stats;
    return brigade->men;
}

bool brigade_all_fit(const struct fight *fight, const struct side *side)
{
    for (const struct fighter *unit = side->units; unit < side->units + side->count; unit++) {
        if (brigade_of(unit)->men == 0)
            return fight_cannot(fight, unit, "has no men left. Leave it out.");
        if (brigade_of(unit)->status == ROUTED)
            return fight_cannot(fight, unit, "is routed. It must \"rest\" before it fights again.");
    }
    return true;
}

const struct herald_system brigade_1 = {
    .id = "brigade",
    .version = 1,
    .folder = "brigade",
    .tables_size = sizeof(struct tables),
    .compile = brigade_compile,
    .stats = {sizeof(struct brigade), STATS},
    .complete = complete_batteries,
    .strength = manpower,
    .actions = (const struct action *const[]){&brigade_strength, &brigade_battle, &brigade_bombard,
                                              &brigade_rest, NULL},
};
