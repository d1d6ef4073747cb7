/* Mass combat as a system: its stats, and how a unit dwindles. */
#include "mass_combat.h"

static const struct field STATS[] = {
    FIELD(struct army, count),
    FIELD(struct army, full_count),
    FIELD(struct army, drill),
    FIELD(struct army, might),
    FIELD(struct army, formation),
    FIELD(struct army, commander.dexterity),
    FIELD(struct army, commander.wits),
    FIELD(struct army, commander.charisma),
    FIELD(struct army, commander.stamina),
    FIELD(struct army, commander.resistance),
    FIELD(struct army, commander.awareness),
    FIELD(struct army, commander.war),
    FIELD_AT("commander.melee", struct army, commander.ability[MELEE]),
    FIELD_AT("commander.ranged", struct army, commander.ability[RANGED]),
    FIELD(struct army, commander.accuracy),
    FIELD_AT("commander.melee_damage", struct army, commander.damage[MELEE]),
    FIELD_AT("commander.ranged_damage", struct army, commander.damage[RANGED]),
    FIELD(struct army, commander.soak),
    FIELD(struct army, commander.hardness),
    FIELD(struct army, commander.dv),
    FIELD(struct army, commander.valor),
    FIELD(struct army, commander.health_levels),
    FIELD(struct army, troops.dexterity),
    FIELD(struct army, troops.strength),
    FIELD(struct army, troops.stamina),
    FIELD_AT("troops.melee", struct army, troops.ability[MELEE]),
    FIELD_AT("troops.ranged", struct army, troops.ability[RANGED]),
    FIELD_AT("troops.melee_damage", struct army, troops.damage[MELEE]),
    FIELD_AT("troops.ranged_damage", struct army, troops.damage[RANGED]),
    FIELD(struct army, troops.soak),
    FIELD(struct army, troops.hardness),
    FIELD(struct army, troops.valor),
    FIELD(struct army, specials.heroes),
    FIELD(struct army, specials.sorcerers),
    FIELD(struct army, specials.relays),
    FIELD(struct army, armor_fatigue),
    FIELD(struct army, damage),
    FIELD(struct army, fatigue),
    {0},
};

static int default_formation(const struct tables *tables, int drill)
{
    const int *choice = tables->default_formations;
    const int *last = choice + tables->default_formation_count - 1;
    while (choice < last && tables->formations[*choice].drill > drill)
        choice++;
    return *choice;
}

static bool check_army(const struct tables *tables, const struct army *army,
                       struct herald_error *error)
{
    const struct formation *formation = formation_of(tables, army);
    if (army->full_count == 0)
        return herald_fail(error, HERALD_INVALID, "/count",
                           "A new unit has a count of at least 1. For one that has been destroyed, "
                           "give its \"full_count\" too.");
    if (!is_solo(army) && army->troops.valor == ABSENT)
        return herald_fail(error, HERALD_INVALID, "/troops",
                           "A unit of %d needs \"troops\". Give their averages, or make \"count\" "
                           "1 for a solo.",
                           army->count);
    if (army->drill < formation->drill)
        return herald_fail(error, HERALD_INVALID, "/formation",
                           "The %s formation needs Drill %d, and this unit has Drill %d. Choose "
                           "another formation, or raise \"drill\".",
                           formation->id, formation->drill, army->drill);
    if (army->count > 0 && specials_in(army) > max_specials(tables, army))
        return herald_fail(error, HERALD_INVALID, "/specials",
                           "A unit of Magnitude %d holds at most %d special characters, and this "
                           "has %d. Take some out.",
                           magnitude_of(tables, army), max_specials(tables, army),
                           specials_in(army));
    return true;
}

static bool complete(const void *tables, void *stats, struct herald_error *error)
{
    struct army *army = stats;
    if (army->full_count < army->count) /* left out, or the unit has been reinforced past it */
        army->full_count = army->count;
    if (army->formation == ABSENT)
        army->formation = default_formation(tables, army->drill);
    return check_army(tables, army, error);
}

static int64_t strength(const void *tables, const void *stats)
{
    (void)tables;
    const struct army *army = stats;
    return army->count;
}

bool mass_combat_all_standing(const struct fight *fight)
{
    for (int i = 0; i < fight->unit_count; i++)
        if (strength(fight->tables, fight->units[i].stats) == 0)
            return fight_cannot(fight, &fight->units[i],
                                "has been destroyed. Choose another unit.");
    return true;
}

bool mass_combat_pool_fits(const struct fight *fight, const struct fighter *unit, int64_t dice,
                           const char *label, struct herald_error *error)
{
    if (unit->attacking && fight_modifier_total(fight) > 0)
        return dice_fit(dice, label, NULL, "/situation/modifiers", error);
    return dice_fit(dice, label, unit, "/stats/commander", error);
}

/* Takes up to `wanted` from a group, leaving it `kept`. Gives how many more must go. */
static int take_from(int *group, int wanted, int kept)
{
    int spare = *group > kept ? *group - kept : 0;
    int taken = wanted < spare ? wanted : spare;
    *group -= taken;
    return wanted - taken;
}

static void dismiss(struct specials *specials, int excess, int relays_kept)
{
    excess = take_from(&specials->relays, excess, relays_kept);
    excess = take_from(&specials->sorcerers, excess, 0);
    excess = take_from(&specials->heroes, excess, 0);
    take_from(&specials->relays, excess, 0);
}

void mass_combat_shrink(struct fight *fight, const struct fighter *unit, int magnitude)
{
    const struct tables *tables = fight->tables;
    struct army *army = unit->stats;
    if (magnitude == 0) {
        army->count = army->damage = 0;
        if (has_specials(army))
            army->specials = (struct specials){0};
        fight_say(fight, "%s was destroyed.", unit->name);
        return;
    }

    army->count = (int)tables->magnitude.tops[magnitude];
    fight_say(fight, "%s fell to Magnitude %d, %d strong.", unit->name, magnitude, army->count);
    int excess = specials_in(army) - max_specials(tables, army);
    if (excess <= 0)
        return;
    struct tally leaving = tally_open(fight, "specials_lost");
    tally_add(&leaving, excess, "Special characters past the limit of Magnitude %d", magnitude);
    dismiss(&army->specials, excess, relays_needed(tables, army));
    fight_say(fight, "%d special character%s left its ranks.", excess, plural(excess, "s"));
}

const struct herald_system mass_combat_1 = {
    .id = "mass-combat",
    .version = 1,
    .folder = "mass-combat",
    .tables_size = sizeof(struct tables),
    .compile = mass_combat_compile,
    .stats = {sizeof(struct army), STATS},
    .complete = complete,
    .strength = strength,
    .actions =
        (const struct action *const[]){&mass_combat_attack, &mass_combat_profile,
                                       &mass_combat_initiative, &mass_combat_change_formation,
                                       &mass_combat_rally, &mass_combat_disengage, NULL},
};
