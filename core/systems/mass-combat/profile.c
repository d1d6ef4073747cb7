/* `profile`: every rating of one unit, with no dice. */
#include "ratings.h"

static void show_size(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    struct tally magnitude = tally_open(fight, "magnitude");
    tally_add(&magnitude, magnitude_of(tables, army), "A count of %d", army->count);

    struct tally track = tally_open(fight, "health_per_magnitude");
    tally_add(&track, army->commander.health_levels, "Commander's health levels");
    struct tally health = tally_open(fight, "health_total");
    tally_carry(&health, &track, "One health track");
    if (!is_solo(army))
        tally_scale(&health, magnitude.amount, 1, ROUND_DOWN, "A track for each dot of Magnitude");

    struct tally specials = tally_open(fight, "max_specials");
    tally_carry(&specials, &magnitude, "Magnitude");
    tally_scale(&specials, tables->specials.per_magnitude, 1, ROUND_DOWN,
                "Special characters for each dot");
    fight_say(fight, "%s is Magnitude %lld, with %lld health level%s when whole.", unit->name,
              (long long)magnitude.amount, (long long)health.amount, plural(health.amount, "s"));
}

static void show_offence(const struct fighter *unit, const struct tally *rating)
{
    struct fight *fight = rating->fight;
    struct tally endurance = mass_combat_endurance(fight, unit);
    struct tally dice = mass_combat_attack_dice(unit, &endurance);
    struct tally successes = mass_combat_attack_successes(unit, rating);
    struct tally damage = mass_combat_damage_dice(fight, unit);
    struct tally minimum = mass_combat_minimum_dice(fight, unit);
    fight_say(fight,
              "Attack dice %lld, successes %+lld, damage %lld (at least %lld), Endurance %lld.",
              (long long)dice.amount, (long long)successes.amount, (long long)damage.amount,
              (long long)minimum.amount, (long long)endurance.amount);
}

static void show_cover(const struct tally *dv)
{
    const struct engagement *engagement = dv->fight->situation;
    if (!engagement->cover)
        return;
    struct tally covered = tally_open(dv->fight, "dv_in_cover");
    tally_carry(&covered, dv, "DV");
    tally_add(&covered, engagement->cover, "Cover");
}

static void show_defence(const struct fighter *unit, const struct tally *rating)
{
    struct fight *fight = rating->fight;
    struct tally dv = mass_combat_dv(unit, rating);
    show_cover(&dv);
    struct tally soak = mass_combat_soak(fight, unit);
    struct tally hardness = mass_combat_hardness(fight, unit);
    struct tally morale = mass_combat_morale(fight, unit);
    fight_say(fight, "DV %lld, soak %lld, hardness %lld, Morale %lld.", (long long)dv.amount,
              (long long)soak.amount, (long long)hardness.amount, (long long)morale.amount);
}

static void show_speed(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct formation *formation = formation_of(tables, unit->stats);
    struct tally initiative = tally_open(fight, "initiative");
    mass_combat_add_initiative(&initiative, unit);

    struct tally move = tally_open(fight, "move_multiplier");
    if (is_solo(unit->stats))
        tally_add(&move, tables->solo.move, "A solo");
    else
        tally_add(&move, formation->move, "In %s formation", formation->id);
    fight_say(fight, "Initiative %lld, move multiplier %lld.", (long long)initiative.amount,
              (long long)move.amount);
}

static int profile(struct fight *fight)
{
    const struct fighter *unit = fight->attackers.units;
    show_size(fight, unit);
    struct tally rating = mass_combat_rating(fight, unit);
    show_offence(unit, &rating);
    show_defence(unit, &rating);
    show_speed(fight, unit);
    return 0;
}

const struct action mass_combat_profile = {
    .id = "profile",
    .attackers = {1, 1},
    .defenders = {0, 1},
    .outcomes = (const char *const[]){"profile", NULL},
    .situation = {sizeof(struct engagement), mass_combat_engagement},
    .possible = mass_combat_all_standing,
    .exchange = profile,
};
