/* Advantage as a system: its stats, and which units can act. */
#include "advantage.h"

static const struct field STATS[] = {
    FIELD(struct troops, attack),
    FIELD(struct troops, defense),
    FIELD(struct troops, ranged),
    FIELD(struct troops, mobility),
    FIELD(struct troops, endurance),
    FIELD(struct troops, strength),
    FIELD(struct troops, full_strength),
    FIELD(struct troops, charge),
    FIELD(struct troops, martial),
    FIELD(struct troops, command),
    FIELD(struct troops, roll_bonus),
    FIELD(struct troops, morale_bonus),
    FIELD(struct troops, impetuous),
    FIELD(struct troops, clashes),
    FIELD(struct troops, fatigue),
    FIELD(struct troops, routed),
    {0},
};

/* Full strength starts as the strength, and rises with a unit that is reinforced past it. */
static bool complete(const void *tables, void *stats, struct herald_error *error)
{
    (void)tables;
    (void)error;
    struct troops *troops = stats;
    if (troops->full_strength == ABSENT || troops->full_strength < troops->strength)
        troops->full_strength = troops->strength;
    return true;
}

static int64_t strength(const void *tables, const void *stats)
{
    (void)tables;
    const struct troops *troops = stats;
    return troops->strength;
}

bool advantage_has_men(const struct fight *fight, const struct fighter *unit)
{
    return troops_of(unit)->strength > 0 ||
           fight_cannot(fight, unit, "has no men left. Choose another unit.");
}

bool advantage_can_fight(const struct fight *fight, const struct fighter *unit)
{
    return advantage_has_men(fight, unit) &&
           (!troops_of(unit)->routed ||
            fight_cannot(fight, unit,
                         "is routed, and out of the fight until it rallies. Choose another unit."));
}

const struct herald_system advantage_1 = {
    .id = "advantage",
    .version = 1,
    .folder = "advantage",
    .tables_size = sizeof(struct tables),
    .compile = advantage_compile,
    .stats = {sizeof(struct troops), STATS},
    .complete = complete,
    .strength = strength,
    .actions =
        (const struct action *const[]){&advantage_clash, &advantage_volley, &advantage_disengage,
                                       &advantage_rest, &advantage_rally, NULL},
};
