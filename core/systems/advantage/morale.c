/* What a strike does to its target's ranks and nerve, and the morale test. */
#include "advantage.h"

enum {
    PERCENT = 100
};

/* What weighs on a morale test, besides the unit's losses. */
struct pressure {
    int position;
    int fear;
};

static const struct fear *fear_of(const struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct circumstances *circumstances = fight->situation;
    return &tables->fears[circumstances->fear];
}

static int64_t threshold_of(struct fight *fight, const struct fighter *unit,
                            struct pressure pressure)
{
    const struct troops *troops = troops_of(unit);
    int lost = troops->full_strength - troops->strength;
    struct tally threshold = tally_open(fight, "%s_morale_threshold", role_of(unit));
    tally_add(&threshold, lost * PERCENT / troops->full_strength,
              "%s: percentage lost, %d men of %d", unit->name, lost, troops->full_strength);
    if (pressure.position)
        tally_add(&threshold, pressure.position, "Pressure: %s", position_of(fight)->id);
    if (pressure.fear)
        tally_add(&threshold, pressure.fear, "Pressure: %s", fear_of(fight)->id);
    return threshold.amount;
}

static struct tally open_morale(struct fight *fight, const struct fighter *unit)
{
    struct tally morale = tally_open(fight, "%s_morale", role_of(unit));
    if (troops_of(unit)->morale_bonus)
        tally_add(&morale, troops_of(unit)->morale_bonus, "%s: morale bonus", unit->name);
    return morale;
}

static bool passes(struct tally *morale, const struct fighter *unit, int64_t threshold)
{
    const struct tables *tables = morale->fight->tables;
    struct throw thrown = {"morale", unit, .count = 1, .sides = tables->sides};
    bool passed = tally_throw_above(morale, thrown, threshold);
    fight_say(morale->fight, "%s %s a morale test, with %lld against %lld.", unit->name,
              passed ? "passes" : "fails", (long long)morale->amount, (long long)threshold);
    return passed;
}

bool advantage_keeps_nerve(struct fight *fight, const struct fighter *unit)
{
    int64_t threshold =
        threshold_of(fight, unit, (struct pressure){.fear = fear_of(fight)->pressure});
    struct tally morale = open_morale(fight, unit);
    tally_add_modifiers(&morale);
    return passes(&morale, unit, threshold);
}

/* Only a defender is under pressure, and a handful of men at its back is no threat. */
static struct pressure pressure_on(const struct fight *fight, const struct fighter *unit,
                                   int64_t strength, int64_t enemy_strength)
{
    const struct tables *tables = fight->tables;
    if (unit->attacking)
        return (struct pressure){0};
    bool threatened = enemy_strength * THOUSANDTHS >= strength * tables->morale.threat;
    return (struct pressure){threatened ? position_of(fight)->pressure : 0,
                             fear_of(fight)->pressure};
}

static bool is_shaken(const struct tables *tables, const struct troops *troops, int64_t losses)
{
    bool heavy = losses * THOUSANDTHS >= (troops->strength + losses) * tables->morale.heavy_loss;
    return losses > 0 && (heavy || is_depleted(tables, troops));
}

static void tell_losses(struct fight *fight, const struct fighter *unit, int losses)
{
    int left = troops_of(unit)->strength;
    const char *men = losses == 1 ? "man" : "men";
    if (losses == 0)
        fight_say(fight, "%s loses nobody.", unit->name);
    else if (left == 0)
        fight_say(fight, "%s loses %d %s, and is wiped out.", unit->name, losses, men);
    else
        fight_say(fight, "%s loses %d %s, and has %d left.", unit->name, losses, men, left);
}

void advantage_suffer(struct fight *fight, const struct strike *strike, int striker_strength)
{
    const struct fighter *unit = strike->at;
    struct troops *troops = troops_of(unit);
    struct pressure pressure = pressure_on(fight, unit, troops->strength, striker_strength);
    troops->strength -= strike->losses;
    troops->routed = strike->routs;
    tell_losses(fight, unit, strike->losses);
    if (troops->strength == 0)
        return;
    if (troops->routed) {
        fight_say(fight, "It is overwhelmed, and routs.");
        return;
    }
    if (!pressure.position && !pressure.fear && !is_shaken(fight->tables, troops, strike->losses))
        return;

    int64_t threshold = threshold_of(fight, unit, pressure);
    struct tally morale = open_morale(fight, unit);
    troops->routed = !passes(&morale, unit, threshold);
    if (troops->routed)
        fight_say(fight, "It breaks and runs.");
}
