/* A commander's orders, each one throw against a difficulty: `change-formation`, `rally` and
 * `disengage`. */
#include "ratings.h"

enum outcome {
    OBEYED,
    FAILED
};

/* In the order of the words in schema.json. */
enum goal {
    MAGNITUDE,
    ENDURANCE,
    RELAY
};

struct order {
    int formation;
    int engaged;
    int goal;
};

static struct tally leadership_dice(struct fight *fight)
{
    struct tally dice = tally_open(fight, "dice");
    mass_combat_add_leadership(&dice, fight->attackers.units);
    tally_add_modifiers(&dice);
    tally_floor(&dice, 0, "Never below 0");
    return dice;
}

static bool order_fits(struct tally dice, struct herald_error *error)
{
    return mass_combat_pool_fits(dice.fight, dice.fight->attackers.units, dice.amount,
                                 "commander's", error);
}

/* Large units are hard to lead, and drilled ones easy. */
static struct tally difficulty_of_leading(struct fight *fight, const struct army *army)
{
    const struct tables *tables = fight->tables;
    struct tally difficulty = tally_open(fight, "difficulty");
    tally_add(&difficulty, magnitude_of(tables, army), "Magnitude");
    tally_add(&difficulty, -drill_of(army), "Drill");
    tally_floor(&difficulty, tables->orders.minimum_difficulty, "The least difficulty");
    return difficulty;
}

/* `deed` is a verb: what the unit tries to do. */
static bool attempt(const char *deed, struct tally dice, const struct tally *difficulty)
{
    struct fight *fight = dice.fight;
    const struct tables *tables = fight->tables;
    const struct fighter *unit = fight->attackers.units;
    struct tally successes = tally_open(fight, "successes");
    struct throw thrown = pool_of(&tables->success_die, dice.amount, deed, unit);
    bool obeyed = tally_throw_above(&successes, thrown, difficulty->amount - 1);
    fight_say(fight, "%s %s to %s, with %lld success%s against difficulty %lld.", unit->name,
              obeyed ? "managed" : "failed", deed, (long long)successes.amount,
              plural(successes.amount, "es"), (long long)difficulty->amount);
    return obeyed;
}

static bool prepare_change(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    const struct tables *tables = fight->tables;
    const struct order *order = fight->situation;
    const struct fighter *unit = fight->attackers.units;
    const struct army *army = unit->stats;
    const struct formation *wanted = &tables->formations[order->formation];
    if (army->count == 1)
        return unit_invalid(unit, error, "/stats/count",
                            "is a solo, and has no formation. Choose a unit with troops.");
    if (army->drill < wanted->drill)
        return herald_fail(error, HERALD_INVALID, "/situation/formation",
                           "The %s formation needs Drill %d, and %s has Drill %d. Choose another.",
                           wanted->id, wanted->drill, unit->name, army->drill);
    return order_fits(leadership_dice(fight), error);
}

static bool can_change(const struct fight *fight)
{
    const struct order *order = fight->situation;
    const struct army *army = fight->attackers.units->stats;
    return mass_combat_all_standing(fight) &&
           (army->formation != order->formation ||
            fight_cannot(fight, fight->attackers.units,
                         "is in that formation already. Choose another."));
}

static int change_formation(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct order *order = fight->situation;
    struct army *army = fight->attackers.units->stats;
    struct tally difficulty = difficulty_of_leading(fight, army);
    if (order->engaged)
        tally_add(&difficulty, tables->orders.engaged, "Engaged with the enemy");

    bool obeyed = attempt("change formation", leadership_dice(fight), &difficulty);
    if (obeyed)
        army->formation = order->formation;
    fight_say(fight, "It is %s in %s formation.", obeyed ? "now" : "still",
              formation_of(tables, army)->id);
    return obeyed ? OBEYED : FAILED;
}

const struct action mass_combat_change_formation = {
    .id = "change-formation",
    .attackers = {1, 1},
    .outcomes = (const char *const[]){"changed", "failed", NULL},
    .situation = {sizeof(struct order), (const struct field[]){FIELD(struct order, formation),
                                                               FIELD(struct order, engaged),
                                                               {0}}},
    .prepare = prepare_change,
    .possible = can_change,
    .exchange = change_formation,
};

static bool prepare_rally(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    return order_fits(leadership_dice(fight), error);
}

/* NULL if the rally has something to gain. */
static const char *why_not_rally(const struct tables *tables, const struct army *army, int goal)
{
    if (goal == ENDURANCE)
        return army->fatigue ? NULL : "has spent no Endurance. Choose another \"goal\".";
    if (is_solo(army))
        return "is a solo, with no troops to rally. Only the \"goal\" endurance is open to it.";
    if (goal == MAGNITUDE)
        return army->count < army->full_count ? NULL
                                              : "is at its full count. Choose another \"goal\".";
    if (!has_specials(army))
        return "is played without special characters, and needs no relay. Give it \"specials\".";
    if (specials_in(army) >= max_specials(tables, army))
        return "has no room for another special character. Choose another \"goal\".";
    return NULL;
}

static bool can_rally(const struct fight *fight)
{
    const struct order *order = fight->situation;
    const struct fighter *unit = fight->attackers.units;
    const char *reason = why_not_rally(fight->tables, unit->stats, order->goal);
    return mass_combat_all_standing(fight) && (!reason || fight_cannot(fight, unit, reason));
}

static void regain_magnitude(struct fight *fight, struct army *army)
{
    const struct tables *tables = fight->tables;
    int magnitude = magnitude_of(tables, army);
    if (magnitude + 1 < tables->magnitude.count)
        magnitude++;
    struct tally count = tally_open(fight, "count");
    tally_add(&count, tables->magnitude.tops[magnitude], "The top of Magnitude %d", magnitude);
    army->count = (int)tally_cap(&count, army->full_count, "No more than the full count");
    fight_say(fight, "Stragglers brought it back to Magnitude %d, %d strong.",
              magnitude_of(tables, army), army->count);
}

static void regain_endurance(struct fight *fight, struct army *army)
{
    const struct tables *tables = fight->tables;
    struct tally regained = tally_open(fight, "endurance_regained");
    tally_add(&regained, drill_of(army), "Drill");
    tally_floor(&regained, tables->orders.minimum_endurance, "The least that a rally gives");
    army->fatigue -= (int)tally_cap(&regained, army->fatigue, "No more than was spent");
    fight_say(fight, "It regained %lld Endurance.", (long long)regained.amount);
}

static void appoint_relay(struct fight *fight, struct army *army)
{
    army->specials.relays++;
    fight_say(fight, "A new relay stepped out of the ranks, making %d.", army->specials.relays);
}

static int rally(struct fight *fight)
{
    static void (*const GAINS[])(struct fight *, struct army *) = {
        [MAGNITUDE] = regain_magnitude, [ENDURANCE] = regain_endurance, [RELAY] = appoint_relay};
    const struct order *order = fight->situation;
    struct army *army = fight->attackers.units->stats;
    struct tally difficulty = difficulty_of_leading(fight, army);
    if (!attempt("rally", leadership_dice(fight), &difficulty))
        return FAILED;
    GAINS[order->goal](fight, army);
    return OBEYED;
}

const struct action mass_combat_rally = {
    .id = "rally",
    .attackers = {1, 1},
    .outcomes = (const char *const[]){"rallied", "failed", NULL},
    .situation = {sizeof(struct order), (const struct field[]){FIELD(struct order, goal), {0}}},
    .prepare = prepare_rally,
    .possible = can_rally,
    .exchange = rally,
};

static struct tally disengaging_dice(struct fight *fight)
{
    const struct fighter *unit = fight->attackers.units;
    const struct army *army = unit->stats;
    struct tally dice = tally_open(fight, "dice");
    tally_add(&dice, army->commander.wits, "%s: commander's Wits", unit->name);
    tally_add(&dice, army->commander.war, "War");
    tally_add(&dice, drill_of(army), "Drill");
    tally_add(&dice, -magnitude_of(fight->tables, army), "Magnitude");
    tally_add_modifiers(&dice);
    tally_floor(&dice, 0, "Never below 0");
    return dice;
}

static bool prepare_disengage(struct fight *fight, const json_t *situation,
                              struct herald_error *error)
{
    (void)situation;
    return order_fits(disengaging_dice(fight), error);
}

static int disengage(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct fighter *enemy = fight->defenders.units;
    struct tally difficulty = tally_open(fight, "difficulty");
    tally_add(&difficulty, drill_of(enemy->stats), "%s: Drill", enemy->name);
    tally_add(&difficulty, tables->orders.disengage, "Breaking away");

    bool away = attempt("disengage", disengaging_dice(fight), &difficulty);
    fight_say(fight, "It is %s %s.", away ? "clear of" : "still engaged with", enemy->name);
    return away ? OBEYED : FAILED;
}

const struct action mass_combat_disengage = {
    .id = "disengage",
    .attackers = {1, 1},
    .defenders = {1, 1},
    .outcomes = (const char *const[]){"disengaged", "failed", NULL},
    .prepare = prepare_disengage,
    .possible = mass_combat_all_standing,
    .exchange = disengage,
};
