/* `melee`: hand to hand. In each bout, the higher casualty total wounds by its excess. */
#include "bouts.h"

const char *const skirmish_verdicts[] = {"attacker-wins", "defender-wins", "tie", NULL};

static const struct field CONDITIONS[] = {FIELD(struct conditions, hit_locations), {0}};

static const struct field ORDERS[] = {
    FIELD(struct orders, charging),
    FIELD(struct orders, uphill),
    FIELD(struct orders, disordered),
    {0},
};

/* The first `count` of some contenders, striking at one target. */
struct blows {
    const struct contender *contenders;
    int count;
    const struct fighter *target;
};

static void add_weapon(struct tally *factor, const struct fighter *striker,
                       const struct fighter *target)
{
    const struct tables *tables = factor->fight->tables;
    const struct weapon *weapon = &tables->weapons[figure_of(striker)->weapon];
    const struct troop_type *real = type_of(tables, target);
    int counted = type_of(tables, striker)->kind == MODEL ? real->against_models : real->in_melee;
    tally_add(factor, weapon->against[counted], "%s: %s against %s", striker->name, weapon->title,
              tables->types[counted].title);
}

static void add_circumstances(struct tally *factor, const struct contender *fighter,
                              const struct fighter *target)
{
    const struct tables *tables = factor->fight->tables;
    const struct fighter *unit = fighter->unit;
    const struct orders *orders = unit->orders;
    bool shielded = figure_of(target)->shield;

    if ((!shielded || fighter->flanking) && type_of(tables, target)->kind != MODEL)
        tally_add(factor, tables->melee.shieldless, "%s: %s %s", unit->name, target->name,
                  shielded ? "is taken in the flank" : "has no shield");
    if (fighter->charging && figure_of(unit)->mount == LAMED)
        tally_add(factor, 0, "%s: no charge on a lamed mount", unit->name);
    else if (fighter->charging)
        tally_add(factor, tables->melee.charging, "%s: %s", unit->name,
                  fighter->pressing ? "pressing" : "charging");
    if (orders->uphill)
        tally_add(factor, tables->melee.uphill, "%s: uphill", unit->name);
    if (orders->disordered)
        tally_add(factor, tables->melee.disordered, "%s: disordered", unit->name);
    if (unit->attacking)
        tally_add_modifiers(factor);
}

static void add_last_blow(struct tally *total, const void *context)
{
    const struct blows *blows = context;
    const struct contender *fighter = &blows->contenders[blows->count - 1];
    struct tally factor = tally_open(total->fight, "%s.factor", fighter->unit->id);
    add_weapon(&factor, fighter->unit, blows->target);
    skirmish_add_wounds(&factor, fighter->unit);
    add_circumstances(&factor, fighter, blows->target);
    skirmish_add_casualties(total, &factor, fighter->unit);
}

/* Each running sum is settled, so that the work of odds does not multiply with every fighter. */
static void add_blows(struct tally *total, const void *context)
{
    const struct blows *blows = context;
    if (blows->count > 1)
        tally_settle(total, add_blows,
                     &(struct blows){blows->contenders, blows->count - 1, blows->target});
    tally_settle(total, add_last_blow, blows);
}

/* Adds a rank's casualties to its side's total, and gives them. */
static int strike(struct tally *total, const struct rank *rank, const struct rank *enemy)
{
    int64_t before = total->amount;
    struct blows blows = {rank->contenders, rank->count, enemy->contenders->unit};
    return (int)(tally_settle(total, add_blows, &blows) - before);
}

/* Whether die × excess is above the size of the group. */
static bool is_caught(struct fight *fight, const struct fighter *unit, int excess, int group)
{
    struct tally risk = tally_open(fight, "%s.risk", unit->id);
    bool caught = tally_throw_above(&risk, OWN_DIE(fight->tables, unit, "risk"), group / excess);
    tally_scale(&risk, excess, 1, ROUND_DOWN, "%s: excess casualties; safe at %d or less",
                unit->name, group);
    return caught;
}

static void suffer(struct fight *fight, const struct rank *losers, int excess)
{
    bool caught[MAX_FIGHTERS] = {0};
    int count = losers->count;
    for (int i = 0; i < count; i++)
        caught[i] = count == 1 || is_caught(fight, losers->contenders[i].unit, excess, count);

    for (int i = 0; i < count; i++)
        if (caught[i])
            skirmish_wound(fight, losers->contenders[i].unit, excess);
        else
            fight_say(fight, "%s escapes harm.", losers->contenders[i].unit->name);
}

/* One side of a bout, as the subject of a sentence that goes on. */
static void say_rank(struct fight *fight, const struct rank *rank)
{
    for (int i = 0; i < rank->count; i++)
        fight_say(fight, "%s%s%s", i > 0 && i == rank->count - 1 ? "and " : "",
                  rank->contenders[i].unit->name, i < rank->count - 2 ? "," : "");
}

static void fight_bout(struct totals *totals, const struct bout *bout)
{
    struct fight *fight = totals->attackers.fight;
    int attack = strike(&totals->attackers, &bout->attackers, &bout->defenders);
    int defence = strike(&totals->defenders, &bout->defenders, &bout->attackers);
    bool repulsed = defence > attack;
    const struct rank *winners = repulsed ? &bout->defenders : &bout->attackers;
    const struct rank *losers = repulsed ? &bout->attackers : &bout->defenders;
    int higher = repulsed ? defence : attack;
    int lower = repulsed ? attack : defence;

    say_rank(fight, winners);
    fight_say(fight, "%s%s", higher == lower ? "hold" : "beat", winners->count == 1 ? "s" : "");
    say_rank(fight, losers);
    if (higher == lower) {
        fight_say(fight, "to a draw, at %d each.", higher);
        return;
    }
    fight_say(fight, "by %d to %d.", higher, lower);
    suffer(fight, losers, higher - lower);
}

void skirmish_fight_bouts(struct totals *totals, const struct bouts *bouts)
{
    for (int i = 0; i < bouts->count; i++)
        fight_bout(totals, &bouts->list[i]);
}

bool skirmish_bouts_fit(const struct fight *fight, struct herald_error *error)
{
    int attackers = fight->attackers.count;
    int defenders = fight->defenders.count;
    return skirmish_wounds_fit(fight, attackers > defenders ? attackers : defenders, error);
}

enum verdict skirmish_verdict(const struct totals *totals, bool aloud)
{
    long long attack = totals->attackers.amount;
    long long defence = totals->defenders.amount;
    if (aloud)
        fight_say(totals->attackers.fight,
                  "In all, the attackers score %lld and the defenders %lld.", attack, defence);
    if (attack == defence)
        return TIE;
    return attack > defence ? ATTACKER_WINS : DEFENDER_WINS;
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    return skirmish_bouts_fit(fight, error);
}

static int exchange_blows(struct fight *fight)
{
    struct totals totals = skirmish_open_totals(fight);
    struct bouts bouts; /* not cleared: odds come here for every path */
    bouts.count = 0;
    skirmish_pair_off(fight, &bouts);
    skirmish_fight_bouts(&totals, &bouts);
    return (int)skirmish_verdict(&totals, bouts.count > 1);
}

const struct action skirmish_melee = {
    .id = "melee",
    .attackers = {1, MAX_FIGHTERS},
    .defenders = {1, MAX_FIGHTERS},
    .outcomes = skirmish_verdicts,
    .situation = {sizeof(struct conditions), CONDITIONS},
    .orders = {sizeof(struct orders), ORDERS},
    .prepare = prepare,
    .possible = skirmish_both_fit,
    .exchange = exchange_blows,
};
