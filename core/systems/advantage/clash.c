/* `clash`: two units strike each other at once. Several attackers take it in turns. */
#include "advantage.h"

static const char *const OUTCOMES[] = {
    [HOLDING] = "holding",
    [DEFENDER_BROKEN] = "defender-broken",
    [ATTACKER_BROKEN] = "attacker-broken",
    [BOTH_BROKEN] = "both-broken",
    NULL,
};

static const struct field SITUATION[] = {
    FIELD(struct circumstances, position),
    FIELD(struct circumstances, max_odds),
    FIELD(struct circumstances, fear),
    FIELD(struct circumstances, special_circumstances),
    {0},
};

/* The unbroken attacker with the fewest clashes, the first on a tie; or else the first of all. */
static const struct fighter *freshest(const struct side *swarm)
{
    const struct fighter *chosen = swarm->units;
    for (const struct fighter *unit = chosen + 1; unit < swarm->units + swarm->count; unit++)
        if (!is_broken(unit) &&
            (is_broken(chosen) || troops_of(unit)->clashes < troops_of(chosen)->clashes))
            chosen = unit;
    return chosen;
}

static bool possible(const struct fight *fight)
{
    return advantage_can_fight(fight, freshest(&fight->attackers)) &&
           advantage_can_fight(fight, fight->defenders.units);
}

/* What the attacker gains, and the defender loses. */
static struct tally shared_advantages(struct fight *fight, const struct strike *attack)
{
    struct tally shared = tally_open(fight, "shared_advantages");
    advantage_add_numbers(&shared, attack);
    advantage_add_position(&shared);
    int charge = troops_of(attack->by)->charge;
    if (charge && position_of(fight)->charge)
        tally_add(&shared, charge, "%s: charge", attack->by->name);
    advantage_add_commanders(&shared, attack);
    advantage_add_fatigue(&shared, attack);
    tally_add_modifiers(&shared);
    return shared;
}

static void strike_in_melee(struct strike *strike, const struct tally *shared)
{
    struct tally advantages =
        advantage_open_tiers(shared->fight, strike, "attack", troops_of(strike->by)->attack);
    if (strike->by->attacking)
        tally_carry(&advantages, shared, "Shared advantages");
    else
        tally_deduct(&advantages, shared, "Shared advantages, reversed");
    advantage_strike(strike, &advantages);
}

/* Counts the clash against the strike's target, which a hard enough blow then tires. */
static void wear_down(struct fight *fight, const struct strike *strike)
{
    const struct tables *tables = fight->tables;
    const struct fighter *unit = strike->at;
    struct troops *troops = troops_of(unit);
    if (troops->clashes < MAX_CLASHES)
        troops->clashes++;
    if (troops->clashes <= tables->fatigue.free_clashes || strike->result == ABSENT)
        return;

    struct tally threshold = tally_open(fight, "%s_fatigue_threshold", role_of(unit));
    tally_add(&threshold, tables->fatigue.threshold, "%s: clash %d in a row", unit->name,
              troops->clashes);
    tally_add(&threshold, (int64_t)tables->fatigue.per_endurance * troops->endurance,
              "%s: %s endurance", unit->name, tables->tiers[troops->endurance]);
    if (strike->result <= threshold.amount)
        return;

    int fatigue = troops->fatigue + tables->fatigue.gain;
    troops->fatigue = fatigue < MAX_FATIGUE ? fatigue : MAX_FATIGUE;
    if (!is_broken(unit))
        fight_say(fight, "%s is tiring: its fatigue is now %d.", unit->name, troops->fatigue);
}

static int clash(struct fight *fight)
{
    const struct fighter *attacker = freshest(&fight->attackers);
    const struct fighter *defender = fight->defenders.units;
    int attacker_strength = troops_of(attacker)->strength;
    int defender_strength = troops_of(defender)->strength;
    struct strike attack = {.by = attacker, .at = defender};
    struct strike answer = {.by = defender, .at = attacker};
    fight_say(fight, "%s attacks the %s of %s.", attacker->name, position_of(fight)->id,
              defender->name);

    struct tally shared = shared_advantages(fight, &attack);
    strike_in_melee(&attack, &shared);
    strike_in_melee(&answer, &shared);
    advantage_suffer(fight, &attack, attacker_strength);
    advantage_suffer(fight, &answer, defender_strength);
    wear_down(fight, &attack);
    wear_down(fight, &answer);

    if (is_broken(attacker))
        return is_broken(defender) ? BOTH_BROKEN : ATTACKER_BROKEN;
    return is_broken(defender) ? DEFENDER_BROKEN : HOLDING;
}

const struct action advantage_clash = {
    .id = "clash",
    .attackers = {1, MAX_UNITS - 1},
    .defenders = {1, 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct circumstances), SITUATION},
    .possible = possible,
    .exchange = clash,
};
