/* `volley`: one unit shoots, and the other cannot answer. */
#include "advantage.h"

static const char *const OUTCOMES[] = {
    [HOLDING] = "holding",
    [DEFENDER_BROKEN] = "defender-broken",
    NULL,
};

static const struct field SITUATION[] = {
    FIELD(struct circumstances, position),
    FIELD(struct circumstances, max_odds),
    FIELD(struct circumstances, fear),
    FIELD(struct circumstances, special_circumstances),
    FIELD(struct circumstances, height),
    FIELD(struct circumstances, fortification),
    {0},
};

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    const struct fighter *attacker = fight->attackers.units;
    return troops_of(attacker)->ranged != ABSENT ||
           unit_invalid(
               attacker, error, "/stats/ranged",
               "has no \"ranged\" tier, so it cannot shoot. Give it one, or use \"clash\".");
}

static bool possible(const struct fight *fight)
{
    return advantage_can_fight(fight, fight->attackers.units) &&
           advantage_can_fight(fight, fight->defenders.units);
}

static struct tally advantages_of(struct fight *fight, const struct strike *shot)
{
    const struct tables *tables = fight->tables;
    const struct circumstances *circumstances = fight->situation;
    const struct troops *archers = troops_of(shot->by);

    struct tally commanders = tally_open(fight, "commanders");
    advantage_add_commanders(&commanders, shot);
    if (commanders.amount)
        tally_scale(&commanders, tables->volley.commanders, THOUSANDTHS, ROUND_TOWARD_ZERO,
                    "The share of skill that counts at range");

    struct tally advantages = advantage_open_tiers(fight, shot, "ranged attack", archers->ranged);
    if (archers->strength >= troops_of(shot->at)->strength)
        advantage_add_numbers(&advantages, shot);
    advantage_add_position(&advantages);
    if (commanders.amount)
        tally_carry(&advantages, &commanders, "Commanders");
    if (circumstances->height)
        tally_add(&advantages, tables->volley.height, "Height");
    if (circumstances->fortification)
        tally_add(&advantages, circumstances->fortification, "Fortification");
    advantage_add_fatigue(&advantages, shot);
    tally_add_modifiers(&advantages);
    return advantages;
}

static int volley(struct fight *fight)
{
    struct strike shot = {.by = fight->attackers.units, .at = fight->defenders.units};
    fight_say(fight, "%s shoots into the %s of %s.", shot.by->name, position_of(fight)->id,
              shot.at->name);

    struct tally advantages = advantages_of(fight, &shot);
    advantage_strike(&shot, &advantages);
    advantage_suffer(fight, &shot, troops_of(shot.by)->strength);
    return is_broken(shot.at) ? DEFENDER_BROKEN : HOLDING;
}

const struct action advantage_volley = {
    .id = "volley",
    .attackers = {1, 1},
    .defenders = {1, 1},
    .one_way = true,
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct circumstances), SITUATION},
    .prepare = prepare,
    .possible = possible,
    .exchange = volley,
};
