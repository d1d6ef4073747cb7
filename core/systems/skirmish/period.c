/* `period`: thirty seconds of morale, manoeuvres, initiative, missile fire and hand to hand. */
#include "bouts.h"

static const struct field CONDITIONS[] = {
    FIELD(struct conditions, long_range),
    FIELD(struct conditions, cover),
    FIELD(struct conditions, hit_locations),
    {0},
};

static const struct field ORDERS[] = {
    FIELD(struct orders, charging),
    FIELD(struct orders, uphill),
    FIELD(struct orders, disordered),
    FIELD(struct orders, pressing),
    FIELD(struct orders, engage),
    FIELD(struct orders, shoot),
    {0},
};

static bool check_target(const struct fight *fight, const struct fighter *unit, const char *order,
                         int target, struct herald_error *error)
{
    if (target == ABSENT || fight->units[target].attacking != unit->attacking)
        return true;
    herald_fail(error, HERALD_INVALID, "",
                "%s cannot %s %s, who is on the same side. Name an enemy.", unit->name, order,
                fight->units[target].name);
    return herald_fail_within(error, "/situation/%s/%s", order, unit->id);
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        const struct orders *orders = unit->orders;
        if (!check_target(fight, unit, "engage", orders->engage, error) ||
            !check_target(fight, unit, "shoot", orders->shoot, error))
            return false;
        if (orders->shoot != ABSENT && figure_of(unit)->missile == ABSENT)
            return unit_invalid(unit, error, "/stats/missile",
                                "has no missile weapon. Give it one, or take it out of \"shoot\".");
    }
    return skirmish_bouts_fit(fight, error);
}

static bool anyone_has_orders(const struct fight *fight)
{
    for (int i = 0; i < fight->unit_count; i++) {
        const struct orders *orders = fight->units[i].orders;
        if (orders->engage != ABSENT || orders->shoot != ABSENT)
            return true;
    }
    return false;
}

static void engage_as_ordered(struct fight *fight, struct bouts *bouts, bool pressers)
{
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        const struct orders *orders = unit->orders;
        if (orders->engage == ABSENT || (bool)orders->pressing != pressers)
            continue;
        const struct fighter *enemy = &fight->units[orders->engage];
        if (is_fit(unit) && is_fit(enemy))
            skirmish_engage(fight, bouts, unit, enemy);
    }
}

/* A presser holds the recoiling figures that it faces, and lays its flank open to the others. */
static void press(struct fight *fight, struct contender *presser, struct rank *enemies, bool *held)
{
    const struct orders *orders = presser->unit->orders;
    if (!orders->pressing || figure_of(presser->unit)->recoiling)
        return;
    for (int i = 0; i < enemies->count; i++) {
        const struct fighter *enemy = enemies->contenders[i].unit;
        if (!figure_of(enemy)->recoiling)
            continue;
        held[enemy->index] = presser->pressing = presser->charging = true;
        fight_say(fight, "%s presses %s, who cannot get clear.", presser->unit->name, enemy->name);
    }
    for (int i = 0; presser->pressing && i < enemies->count; i++)
        enemies->contenders[i].flanking = !figure_of(enemies->contenders[i].unit)->recoiling;
}

static void press_rank(struct fight *fight, struct rank *rank, struct rank *enemies, bool *held)
{
    for (int i = 0; i < rank->count; i++) {
        rank->contenders[i].charging &= fight->exchange == 0; /* a charge is spent in one period */
        press(fight, &rank->contenders[i], enemies, held);
    }
}

/* Ends every recoil: the figure is either held in its bout, or leaves it. */
static void end_recoils(struct fight *fight, struct bouts *bouts)
{
    bool held[2 * MAX_FIGHTERS] = {0};
    for (struct bout *bout = bouts->list; bout < bouts->list + bouts->count; bout++) {
        press_rank(fight, &bout->attackers, &bout->defenders, held);
        press_rank(fight, &bout->defenders, &bout->attackers, held);
    }
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        if (figure_of(unit)->recoiling && is_fit(unit) && !held[unit->index]) {
            skirmish_withdraw(bouts, unit);
            fight_say(fight, "%s falls back, and gets clear.", unit->name);
        }
        figure_of(unit)->recoiling = false;
    }
}

static void manoeuvre(struct fight *fight, struct bouts *bouts)
{
    if (anyone_has_orders(fight)) {
        engage_as_ordered(fight, bouts, true); /* pressers are in contact already */
        engage_as_ordered(fight, bouts, false);
    } else {
        skirmish_pair_off(fight, bouts);
    }
    end_recoils(fight, bouts);
}

/* Gives their number. A figure that is recoiling has no time to shoot. */
static int list_shots(const struct fight *fight, struct shot *shots)
{
    int count = 0;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        const struct orders *orders = unit->orders;
        if (orders->shoot != ABSENT && is_fit(unit) && !figure_of(unit)->recoiling)
            shots[count++] = (struct shot){unit, &fight->units[orders->shoot]};
    }
    return count;
}

/* A side left alone on the field wins, whatever the totals. */
static enum verdict judge(struct fight *fight, const struct totals *totals, int encounters)
{
    bool attackers_stand = skirmish_fit_count(&fight->attackers) > 0;
    bool defenders_stand = skirmish_fit_count(&fight->defenders) > 0;
    if (attackers_stand != defenders_stand) {
        fight_say(fight, "The %s hold the field.", attackers_stand ? "attackers" : "defenders");
        return attackers_stand ? ATTACKER_WINS : DEFENDER_WINS;
    }
    if (encounters == 0)
        fight_say(fight, "Nobody comes to blows.");
    return skirmish_verdict(totals, encounters > 1);
}

static int play_period(struct fight *fight)
{
    struct totals totals = skirmish_open_totals(fight);
    skirmish_check_morale(fight, false);

    struct shot shots[2 * MAX_FIGHTERS];
    int shot_count = list_shots(fight, shots);
    struct bouts bouts; /* not cleared: odds come here for every path */
    bouts.count = 0;
    manoeuvre(fight, &bouts);

    skirmish_fire(&totals, shots, shot_count);
    for (int i = 0; i < shot_count; i++)
        if (!is_fit(shots[i].target))
            skirmish_withdraw(&bouts, shots[i].target);

    skirmish_fight_bouts(&totals, &bouts);
    return (int)judge(fight, &totals, shot_count + bouts.count);
}

const struct action skirmish_period = {
    .id = "period",
    .attackers = {1, MAX_FIGHTERS},
    .defenders = {1, MAX_FIGHTERS},
    .outcomes = skirmish_verdicts,
    .situation = {sizeof(struct conditions), CONDITIONS},
    .orders = {sizeof(struct orders), ORDERS},
    .prepare = prepare,
    .possible = skirmish_both_fit,
    .exchange = play_period,
};
