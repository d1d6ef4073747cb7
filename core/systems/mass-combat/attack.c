/* `attack`: the throw to hit, damage, lost Magnitude, the rout check and exhaustion. */
#include "ratings.h"

enum outcome {
    MISSED,
    ABSORBED,
    HIT,
    MAGNITUDE_LOST,
    ROUTED,
    DESTROYED
};

static const char *const OUTCOMES[] = {
    "missed", "absorbed", "hit", "magnitude-lost", "routed", "destroyed", NULL,
};

/* What is known of an attack before any die is thrown. */
struct blow {
    struct tally endurance;
    struct tally dice;
    struct tally automatic;
    struct tally dv;
};

static struct blow aim(struct fight *fight)
{
    const struct engagement *engagement = fight->situation;
    const struct fighter *attacker = fight->attackers.units;
    const struct fighter *defender = fight->defenders.units;
    struct blow blow;
    blow.endurance = mass_combat_endurance(fight, attacker);
    blow.dice = mass_combat_attack_dice(attacker, &blow.endurance);
    struct tally rating = mass_combat_rating(fight, attacker);
    blow.automatic = mass_combat_attack_successes(attacker, &rating);
    struct tally defender_rating = mass_combat_rating(fight, defender);
    blow.dv = mass_combat_dv(defender, &defender_rating);
    if (engagement->cover)
        tally_add(&blow.dv, engagement->cover, "Cover");
    return blow;
}

static int64_t best_score(const struct die *die)
{
    int best = 0;
    for (int face = 0; face < die->sides; face++)
        best = die->scores[face] > best ? die->scores[face] : best;
    return best;
}

static bool exhaustion_fits(struct fight *fight, const struct fighter *attacker,
                            struct herald_error *error)
{
    const struct army *army = attacker->stats;
    struct tally dice = tally_open(fight, "exhaustion_dice");
    mass_combat_add_leadership(&dice, attacker);
    return !army->armor_fatigue ||
           dice_fit(dice.amount, "exhaustion", attacker, "/stats/commander", error);
}

/* The check is largest when one dot of Magnitude is left. */
static bool rout_check_fits(struct fight *fight, const struct fighter *defender,
                            struct herald_error *error)
{
    const struct army *army = defender->stats;
    int64_t dice = mass_combat_morale(fight, defender).amount + army->drill - 1;
    return is_solo(army) || dice_fit(dice, "rout check", defender, "/stats/commander/valor", error);
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    const struct tables *tables = fight->tables;
    const struct fighter *attacker = fight->attackers.units;
    struct blow blow = aim(fight);
    int64_t successes = blow.dice.amount * best_score(&tables->success_die) + blow.automatic.amount;
    if (fight->repeat > 1) /* the difference swings as the defender dwindles */
        successes += 2 * (int64_t)tables->max_magnitude_difference;

    int64_t damage = (successes > 0 ? successes : 0) - blow.dv.amount;
    damage += mass_combat_damage_dice(fight, attacker).amount;
    damage -= mass_combat_soak(fight, fight->defenders.units).amount;
    return mass_combat_pool_fits(fight, attacker, blow.dice.amount, "attack", error) &&
           mass_combat_pool_fits(fight, attacker, damage, "damage", error) &&
           rout_check_fits(fight, fight->defenders.units, error) &&
           exhaustion_fits(fight, attacker, error);
}

static struct tally throw_to_hit(struct fight *fight, const struct blow *blow)
{
    const struct tables *tables = fight->tables;
    const struct engagement *engagement = fight->situation;
    const struct fighter *attacker = fight->attackers.units;
    struct tally successes = tally_open(fight, "successes");
    tally_throw(&successes, pool_of(&tables->success_die, blow->dice.amount, "attack", attacker));
    if (blow->automatic.amount)
        tally_carry(&successes, &blow->automatic, "Automatic successes");
    tally_floor(&successes, 0, "Never below 0");

    fight_say(fight, "%s attacked %s %s and %s, with %lld success%s against DV %lld.",
              attacker->name, fight->defenders.units->name,
              engagement->mode == MELEE ? "in melee" : "at range",
              successes.amount > blow->dv.amount ? "hit" : "missed", (long long)successes.amount,
              plural(successes.amount, "es"), (long long)blow->dv.amount);
    return successes;
}

static struct tally raw_damage(const struct tally *successes, const struct tally *dv)
{
    struct fight *fight = successes->fight;
    struct tally dice = mass_combat_damage_dice(fight, fight->attackers.units);
    struct tally raw = tally_open(fight, "raw_damage");
    tally_carry(&raw, &dice, "Damage dice");
    tally_carry(&raw, successes, "Successes");
    tally_deduct(&raw, dv, "DV");
    return raw;
}

static struct tally throw_damage(const struct tally *raw)
{
    struct fight *fight = raw->fight;
    const struct tables *tables = fight->tables;
    const struct fighter *attacker = fight->attackers.units;
    struct tally soak = mass_combat_soak(fight, fight->defenders.units);
    struct tally minimum = mass_combat_minimum_dice(fight, attacker);
    struct tally pool = tally_open(fight, "damage_pool");
    tally_carry(&pool, raw, "Raw damage");
    tally_deduct(&pool, &soak, "Soak");
    tally_floor(&pool, minimum.amount, "The minimum dice");

    struct tally levels = tally_open(fight, "health_levels");
    tally_throw(&levels, pool_of(&tables->damage_die, pool.amount, "damage", attacker));
    fight_say(fight, "The blow cost %lld health level%s.", (long long)levels.amount,
              plural(levels.amount, "s"));
    return levels;
}

static struct tally rout_dice(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    const struct army *army = unit->stats;
    struct tally morale = mass_combat_morale(fight, unit);
    struct tally dice = tally_open(fight, "rout_dice");
    tally_carry(&dice, &morale, "Morale");
    tally_add(&dice, army->drill, "Drill");
    tally_add(&dice, -magnitude_of(tables, army), "New Magnitude");
    if (has_specials(army) && army->specials.relays < relays_needed(tables, army))
        tally_add(&dice, -tables->specials.rout_penalty, "Too few relays: %d of %d",
                  army->specials.relays, relays_needed(tables, army));
    tally_floor(&dice, tables->rout.minimum_dice, "The fewest dice for a rout check");
    return dice;
}

/* Takes the defender's throw off the successes that it needs. */
static void throw_for_rout(struct tally *shortfall, const void *dice)
{
    const struct tables *tables = shortfall->fight->tables;
    const struct fighter *defender = shortfall->fight->defenders.units;
    const struct tally *count = dice;
    struct throw thrown = pool_of(&tables->success_die, count->amount, "rout check", defender);
    thrown.subtracts = true;
    tally_throw(shortfall, thrown);
    tally_floor(shortfall, 0, "Spare successes gain nothing");
    tally_cap(shortfall, magnitude_of(tables, defender->stats), "All the Magnitude that is left");
}

/* Gives the further dots of Magnitude that the defender loses. */
static int check_for_rout(struct fight *fight, const struct fighter *defender)
{
    const struct tables *tables = fight->tables;
    const struct formation *formation = formation_of(tables, defender->stats);
    struct tally difficulty = tally_open(fight, "rout_difficulty");
    tally_add(&difficulty, tables->rout.difficulty, "Rout check");
    if (tally_add(&difficulty, formation->rout, "In %s formation", formation->id) <= 0) {
        fight_say(fight, "Its formation held it together.");
        return 0;
    }

    struct tally dice = rout_dice(fight, defender);
    struct tally shortfall = tally_open(fight, "magnitude_routed");
    tally_carry(&shortfall, &difficulty, "Successes needed");
    tally_settle(&shortfall, throw_for_rout, &dice);
    fight_say(fight, "%s",
              shortfall.amount ? "Its nerve broke, and troops fled." : "Its nerve held.");
    return (int)shortfall.amount;
}

static enum outcome lose_magnitude(struct fight *fight, const struct fighter *defender, int dots)
{
    struct army *army = defender->stats;
    int magnitude = magnitude_of(fight->tables, army);
    magnitude = dots < magnitude ? magnitude - dots : 0;
    mass_combat_shrink(fight, defender, magnitude);
    if (magnitude == 0)
        return DESTROYED;

    int fled = check_for_rout(fight, defender);
    if (fled == 0)
        return MAGNITUDE_LOST;
    army->damage = 0;
    mass_combat_shrink(fight, defender, magnitude - fled);
    return fled < magnitude ? ROUTED : DESTROYED;
}

static enum outcome take_damage(const struct fighter *defender, const struct tally *levels)
{
    struct fight *fight = levels->fight;
    struct army *army = defender->stats;
    int track = army->commander.health_levels;
    struct tally filled = tally_open(fight, "tracks_filled");
    tally_carry(&filled, levels, "Health levels lost");
    if (army->damage)
        tally_add(&filled, army->damage, "Earlier damage");
    army->damage = (int)(filled.amount % track);
    tally_divide(&filled, track, ROUND_DOWN, "Health levels in a track");
    return filled.amount ? lose_magnitude(fight, defender, (int)filled.amount) : HIT;
}

static enum outcome without_harm(struct fight *fight, enum outcome outcome)
{
    tally_open(fight, "health_levels");
    return outcome;
}

static enum outcome strike(struct fight *fight, const struct blow *blow)
{
    const struct fighter *defender = fight->defenders.units;
    struct tally successes = throw_to_hit(fight, blow);
    if (successes.amount <= blow->dv.amount)
        return without_harm(fight, MISSED);

    struct tally raw = raw_damage(&successes, &blow->dv);
    struct tally hardness = mass_combat_hardness(fight, defender);
    if (raw.amount <= hardness.amount) {
        fight_say(fight, "Hardness %lld absorbed the raw damage of %lld.",
                  (long long)hardness.amount, (long long)raw.amount);
        return without_harm(fight, ABSORBED);
    }
    struct tally levels = throw_damage(&raw);
    return take_damage(defender, &levels);
}

static void tire(struct fight *fight, const struct fighter *attacker)
{
    const struct tables *tables = fight->tables;
    struct army *army = attacker->stats;
    struct tally dice = tally_open(fight, "exhaustion_dice");
    mass_combat_add_leadership(&dice, attacker);

    struct tally margin = tally_open(fight, "exhaustion_margin");
    tally_add(&margin, -army->armor_fatigue, "Armor fatigue");
    struct throw thrown = pool_of(&tables->success_die, dice.amount, "exhaustion", attacker);
    if (tally_throw_above(&margin, thrown, -1))
        return;
    army->fatigue += tables->exhaustion.fatigue;
    fight_say(fight, "The weight of armor cost %s %d Endurance.", attacker->name,
              tables->exhaustion.fatigue);
}

static int attack(struct fight *fight)
{
    const struct fighter *attacker = fight->attackers.units;
    const struct army *army = attacker->stats;
    struct blow blow = aim(fight);
    enum outcome outcome = strike(fight, &blow);
    if (army->armor_fatigue > 0 && blow.endurance.amount > 0)
        tire(fight, attacker);
    return (int)outcome;
}

const struct action mass_combat_attack = {
    .id = "attack",
    .attackers = {1, 1},
    .defenders = {1, 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct engagement), mass_combat_engagement},
    .prepare = prepare,
    .possible = mass_combat_all_standing,
    .exchange = attack,
};
