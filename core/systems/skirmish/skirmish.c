/* Skirmish as a system: its stats, and the casualty total that all its fighting turns on. */
#include "skirmish.h"

static const struct field STATS[] = {
    FIELD(struct figure, type),     FIELD(struct figure, weapon), FIELD(struct figure, missile),
    FIELD(struct figure, temper),   FIELD(struct figure, shield), FIELD(struct figure, player),
    FIELD(struct figure, physique), FIELD(struct figure, wounds), FIELD(struct figure, recoiling),
    FIELD(struct figure, status),   FIELD(struct figure, mount),  {0},
};

/* A mount is dropped rather than refused, so that a stored rider can be edited into foot. */
static bool complete(const void *compiled, void *stats, struct herald_error *error)
{
    (void)error;
    const struct tables *tables = compiled;
    struct figure *figure = stats;
    const struct troop_type *type = &tables->types[figure->type];
    if (figure->weapon == ABSENT)
        figure->weapon = type->weapon;
    if (type->kind != MOUNTED)
        figure->mount = ABSENT;
    return true;
}

/* The light wounds that it would take to put the figure out. */
static int64_t strength(const void *compiled, const void *stats)
{
    const struct tables *tables = compiled;
    const struct figure *figure = stats;
    if (figure->status != FIT)
        return 0;
    int left = tables->wounds.serious_at - figure->wounds;
    return left > 1 ? left : 1;
}

int skirmish_fit_count(const struct side *side)
{
    int count = 0;
    for (int i = 0; i < side->count; i++)
        count += is_fit(&side->units[i]);
    return count;
}

static bool has_fit_figure(const struct fight *fight, const struct side *side)
{
    return skirmish_fit_count(side) > 0 ||
           fight_cannot(fight, side->units,
                        "is out of the fight, and that side has no fit figure. List one that is.");
}

bool skirmish_both_fit(const struct fight *fight)
{
    return has_fit_figure(fight, &fight->attackers) && has_fit_figure(fight, &fight->defenders);
}

struct totals skirmish_open_totals(struct fight *fight)
{
    struct tally attackers = tally_open(fight, "attacker_total");
    struct tally defenders = tally_open(fight, "defender_total");
    return (struct totals){attackers, defenders};
}

void skirmish_add_wounds(struct tally *factor, const struct fighter *unit)
{
    const struct tables *tables = factor->fight->tables;
    int64_t wounds = figure_of(unit)->wounds;
    if (wounds > 0)
        tally_add(factor, wounds * tables->wounds.factor_each, "%s: light wounds", unit->name);
}

void skirmish_add_casualties(struct tally *total, struct tally *factor, const struct fighter *unit)
{
    const struct tables *tables = total->fight->tables;
    struct throw against = averaging_die(tables, unit, "die against, averaging");
    against.subtracts = true;
    tally_throw(factor, OWN_DIE(tables, unit, "own die"));
    int row = tally_throw_band(factor, against, &tables->factor_bands);
    tally_add(total, tables->casualties[row], "%s: casualties for a factor of %lld", unit->name,
              (long long)factor->amount);
}

const struct herald_system skirmish_1 = {
    .id = "skirmish",
    .version = 1,
    .folder = "skirmish",
    .tables_size = sizeof(struct tables),
    .compile = skirmish_compile,
    .stats = {sizeof(struct figure), STATS},
    .complete = complete,
    .strength = strength,
    .actions = (const struct action *const[]){&skirmish_melee, &skirmish_missile, &skirmish_morale,
                                              &skirmish_period, NULL},
};
