/* Derives a unit's ratings from its commander and its troops. */
#include "ratings.h"

const struct field mass_combat_engagement[] = {
    FIELD(struct engagement, mode),
    FIELD(struct engagement, cover),
    {0},
};

static const char *const MODES[] = {[MELEE] = "melee", [RANGED] = "ranged"};

static int mode_of(const struct fight *fight)
{
    const struct engagement *engagement = fight->situation;
    return engagement->mode;
}

static const struct stance *stance_of(const struct fight *fight, const struct army *army)
{
    return &formation_of(fight->tables, army)->stances[mode_of(fight)];
}

struct tally mass_combat_rating(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    int mode = mode_of(fight);
    struct tally rating = tally_open(fight, "%srating", unit->attacking ? "" : "defender_");
    if (is_solo(army))
        return rating;

    tally_add(&rating, army->troops.dexterity, "%s: troops' Dexterity", unit->name);
    tally_add(&rating, army->troops.ability[mode], "Troops' %s ability", MODES[mode]);
    tally_divide(&rating, tables->divisors.rating, ROUND_DOWN, "Troops' share, rounded down");
    tally_cap(&rating, army->commander.war, "No more than the commander's War");
    if (stance_of(fight, army)->rating != THOUSANDTHS)
        tally_multiply(&rating, stance_of(fight, army)->rating, "In %s formation",
                       formation_of(tables, army)->id);
    return rating;
}

struct tally mass_combat_endurance(struct fight *fight, const struct fighter *unit)
{
    const struct army *army = unit->stats;
    struct tally endurance = tally_open(fight, "endurance");
    if (is_solo(army)) {
        tally_add(&endurance, army->commander.stamina, "%s: Stamina", unit->name);
        tally_add(&endurance, army->commander.resistance, "Resistance");
    } else {
        tally_add(&endurance, army->drill, "%s: Drill", unit->name);
        tally_add(&endurance, army->troops.stamina, "Troops' Stamina");
    }
    if (army->fatigue)
        tally_add(&endurance, -army->fatigue, "Fatigue");
    tally_floor(&endurance, 0, "Never below 0");
    return endurance;
}

struct tally mass_combat_attack_dice(const struct fighter *unit, const struct tally *endurance)
{
    struct fight *fight = endurance->fight;
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    int mode = mode_of(fight);

    struct tally dice = tally_open(fight, "attack_dice");
    tally_add(&dice, army->commander.ability[mode], "Commander's %s ability", MODES[mode]);
    tally_cap(&dice, army->commander.war, "No more than the commander's War");
    tally_add(&dice, army->commander.dexterity, "Commander's Dexterity");
    tally_add(&dice, army->commander.accuracy, "Accuracy");
    if (endurance->amount == 0)
        tally_add(&dice, -tables->exhaustion.penalty, "Exhausted");
    tally_floor(&dice, 0, "Never below 0");
    tally_add_modifiers(&dice);
    tally_floor(&dice, 0, "Never below 0");
    return dice;
}

static struct tally magnitude_difference(struct fight *fight, const struct fighter *unit,
                                         const struct fighter *enemy)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    const struct army *target = enemy->stats;
    int weight = stance_of(fight, target)->enemy_magnitude[army->formation];
    int limit = tables->max_magnitude_difference;

    struct tally difference = tally_open(fight, "magnitude_difference");
    tally_add(&difference, magnitude_of(tables, army), "%s: Magnitude", unit->name);
    if (!is_solo(target) && weight != THOUSANDTHS)
        tally_multiply(&difference, weight, "A %s attack from %s formation on %s formation",
                       MODES[mode_of(fight)], formation_of(tables, army)->id,
                       formation_of(tables, target)->id);
    tally_add(&difference, -magnitude_of(tables, target), "%s: Magnitude", enemy->name);
    tally_cap(&difference, limit, "The most that size can add");
    tally_floor(&difference, -limit, "The most that size can take away");
    return difference;
}

struct tally mass_combat_attack_successes(const struct fighter *unit, const struct tally *rating)
{
    struct fight *fight = rating->fight;
    const struct army *army = unit->stats;
    if (is_solo(army))
        return tally_open(fight, "attack_successes");

    struct tally difference = {0};
    if (fight->defenders.count)
        difference = magnitude_difference(fight, unit, fight->defenders.units);
    struct tally successes = tally_open(fight, "attack_successes");
    tally_carry(&successes, rating, "Rating");
    if (army->might)
        tally_add(&successes, army->might, "Might");
    if (fight->defenders.count)
        tally_carry(&successes, &difference, "Magnitude difference");
    return successes;
}

struct tally mass_combat_dv(const struct fighter *unit, const struct tally *rating)
{
    struct fight *fight = rating->fight;
    const struct tables *tables = fight->tables;
    const struct engagement *engagement = fight->situation;
    const struct army *army = unit->stats;

    struct tally dv = tally_open(fight, "dv");
    if (!is_solo(army)) {
        tally_carry(&dv, rating, "%s: rating", unit->name);
        tally_divide(&dv, tables->divisors.dv, ROUND_DOWN, "Troops' share, rounded down");
        if (stance_of(fight, army)->dv)
            tally_add(&dv, stance_of(fight, army)->dv, "In %s formation, against a %s attack",
                      formation_of(tables, army)->id, MODES[engagement->mode]);
    }
    tally_add(&dv, army->commander.dv, "%s: commander's DV", unit->name);
    return dv;
}

struct tally mass_combat_damage_dice(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    int mode = mode_of(fight);
    struct tally dice = tally_open(fight, "damage_dice");
    if (!is_solo(army)) {
        tally_add(&dice, army->troops.strength, "%s: troops' Strength", unit->name);
        tally_add(&dice, army->troops.damage[mode], "Troops' %s weapons", MODES[mode]);
        tally_divide(&dice, tables->divisors.damage, ROUND_UP, "Troops' share, rounded up");
    }
    tally_add(&dice, army->commander.damage[mode], "Commander's %s damage", MODES[mode]);
    return dice;
}

struct tally mass_combat_minimum_dice(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    struct tally dice = tally_open(fight, "minimum_dice");
    if (is_solo(unit->stats))
        tally_add(&dice, tables->solo.minimum_dice, "%s: a solo's minimum", unit->name);
    else
        tally_add(&dice, magnitude_of(tables, unit->stats), "%s: Magnitude", unit->name);
    return dice;
}

struct tally mass_combat_soak(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    struct tally soak = tally_open(fight, "soak");
    if (!is_solo(army)) {
        tally_add(&soak, army->troops.soak, "%s: troops' soak", unit->name);
        tally_divide(&soak, tables->divisors.soak, ROUND_DOWN, "Troops' share, rounded down");
    }
    tally_add(&soak, army->commander.soak, "%s: commander's soak", unit->name);
    return soak;
}

struct tally mass_combat_hardness(struct fight *fight, const struct fighter *unit)
{
    const struct army *army = unit->stats;
    struct tally hardness = tally_open(fight, "hardness");
    if (is_solo(army))
        tally_add(&hardness, army->commander.hardness, "%s: hardness", unit->name);
    else
        tally_add(&hardness, army->troops.hardness, "%s: troops' hardness", unit->name);
    return hardness;
}

struct tally mass_combat_morale(struct fight *fight, const struct fighter *unit)
{
    const struct army *army = unit->stats;
    struct tally morale = tally_open(fight, "morale");
    tally_add(&morale, army->commander.valor, "%s: commander's Valor", unit->name);
    if (!is_solo(army))
        tally_cap(&morale, army->troops.valor, "No more than the troops' Valor");
    return morale;
}

void mass_combat_add_initiative(struct tally *dice, const struct fighter *unit)
{
    const struct army *army = unit->stats;
    tally_add(dice, army->commander.wits, "%s: commander's Wits", unit->name);
    if (is_solo(army)) {
        tally_add(dice, army->commander.awareness, "Awareness");
        return;
    }
    tally_add(dice, army->commander.war, "War");
    tally_add(dice, -magnitude_of(dice->fight->tables, army), "Magnitude");
}

void mass_combat_add_leadership(struct tally *dice, const struct fighter *unit)
{
    const struct army *army = unit->stats;
    tally_add(dice, army->commander.charisma, "%s: commander's Charisma", unit->name);
    tally_add(dice, army->commander.war, "War");
}
