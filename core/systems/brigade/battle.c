/* `battle`: firing, morale, melee, morale. In each, the attacker throws first. */
#include "army.h"

__extension__ typedef __int128 wide;

enum {
    ATTACKER_WINS,
    DEFENDER_WINS,
    BOTH_WITHDRAW
};
static const char *const OUTCOMES[] = {"attacker-wins", "defender-wins", "both-withdraw", NULL};

struct battle {
    struct fight *fight;
    struct army attacker;
    struct army defender;
    struct tally attacker_losses;
    struct tally defender_losses;
};

static bool possible(const struct fight *fight)
{
    return brigade_all_fit(fight, &fight->attackers) && brigade_all_fit(fight, &fight->defenders);
}

/* A brigade that retreated from its last battle starts this one steady. */
static void form_up(struct army *army, struct fight *fight, bool attacking)
{
    brigade_deploy(army, fight, attacking);
    brigade_close_up(army);
    for (int i = 0; i < army->count; i++)
        brigade_of(army->posts[i].unit)->status = STEADY;
}

static void withdraw_skirmishers(struct army *army)
{
    for (struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line != GONE && attitude_of(army->fight->tables, post->unit)->withdraws)
            leave_field(post, RETREATED);
    brigade_close_up(army);
}

static void retreat(struct army *army)
{
    for (struct post *post = army->posts; post < army->posts + army->count; post++)
        if (post->line != GONE)
            leave_field(post, RETREATED);
}

static void exchange_fire(struct battle *battle)
{
    struct army *attacker = &battle->attacker;
    struct army *defender = &battle->defender;
    struct tally attack = brigade_total(attacker, defender, FIRING);
    struct tally defence = brigade_total(defender, attacker, FIRING);
    fight_say(battle->fight, "The lines open fire, at strength %lld against %lld.",
              (long long)attack.amount, (long long)defence.amount);

    struct tally on_defender = brigade_throw_hits(attacker, &attack, FIRING);
    struct tally on_attacker = brigade_throw_hits(defender, &defence, FIRING);
    brigade_take_hits(attacker, &on_attacker, FIRING, &battle->attacker_losses);
    brigade_take_hits(defender, &on_defender, FIRING, &battle->defender_losses);

    brigade_check_morale(attacker, NULL, &battle->attacker_losses);
    brigade_check_morale(defender, NULL, &battle->defender_losses);
    withdraw_skirmishers(attacker);
    withdraw_skirmishers(defender);
}

/* The attacker's share of the die is its share of the squared strengths; half, if neither has any.
 */
static bool attacker_carries(struct fight *fight, int64_t attack, int64_t defence)
{
    const struct tables *tables = fight->tables;
    int sides = tables->melee_die;
    wide own = (wide)attack * attack;
    wide both = own + (wide)defence * defence;

    struct tally wins_on = tally_open(fight, "attacker_wins_on");
    tally_add(&wins_on, both ? (int64_t)(sides * own / both) : sides / 2,
              "Its share of the d%d, by the squares of %lld and %lld", sides, (long long)attack,
              (long long)defence);
    struct tally die = tally_open(fight, "melee_roll");
    return !tally_throw_above(&die, (struct throw){"melee", .count = 1, .sides = sides},
                              wins_on.amount);
}

static void fight_melee(struct battle *battle)
{
    const struct tables *tables = battle->fight->tables;
    const struct morale_check *check = &tables->morale_check;
    struct army *attacker = &battle->attacker;
    struct army *defender = &battle->defender;
    struct tally attack = brigade_total(attacker, defender, MELEE);
    struct tally defence = brigade_total(defender, attacker, MELEE);
    bool carried = attacker_carries(battle->fight, attack.amount, defence.amount);
    fight_say(battle->fight, "They close, at %lld against %lld, and the attack %s.",
              (long long)attack.amount, (long long)defence.amount,
              carried ? "goes home" : "is thrown back");

    struct tally on_defender = brigade_throw_hits(attacker, &attack, MELEE);
    struct tally on_attacker = brigade_throw_hits(defender, &defence, MELEE);
    MODIFY(carried ? &on_defender : &on_attacker, tables->losses.melee_loser,
           "On the loser of the melee");
    brigade_take_hits(attacker, &on_attacker, MELEE, &battle->attacker_losses);
    brigade_take_hits(defender, &on_defender, MELEE, &battle->defender_losses);

    brigade_check_morale(attacker, carried ? &check->won : &check->lost, &battle->attacker_losses);
    brigade_check_morale(defender, carried ? &check->lost : &check->won, &battle->defender_losses);
    retreat(carried ? defender : attacker);
}

/* The melee strengths are values of every battle, so here they stand at 0. */
static void forgo_melee(struct fight *fight)
{
    struct tally attack = tally_open(fight, "attacker_melee");
    struct tally defence = tally_open(fight, "defender_melee");
    tally_add(&attack, 0, "No melee");
    tally_add(&defence, 0, "No melee");
    fight_say(fight, "It does not come to a melee.");
}

static void tire(const struct fight *fight)
{
    const struct tables *tables = fight->tables;
    for (int i = 0; i < fight->unit_count; i++) {
        struct brigade *brigade = fight->units[i].stats;
        int fatigue = brigade->fatigue + tables->fatigue.per_battle;
        brigade->fatigue = fatigue < MAX_FATIGUE ? fatigue : MAX_FATIGUE;
    }
}

static int conclude(const struct battle *battle)
{
    static const char *const ENDINGS[] = {
        [ATTACKER_WINS] = "The attacker takes the field",
        [DEFENDER_WINS] = "The defender holds the field",
        [BOTH_WITHDRAW] = "Both sides quit the field",
    };
    int outcome = BOTH_WITHDRAW;
    if (brigade_holds_field(&battle->attacker))
        outcome = ATTACKER_WINS;
    else if (brigade_holds_field(&battle->defender))
        outcome = DEFENDER_WINS;

    brigade_say_broken(&battle->attacker);
    brigade_say_broken(&battle->defender);
    fight_say(battle->fight, "%s. Losses are %lld for the attacker and %lld for the defender.",
              ENDINGS[outcome], (long long)battle->attacker_losses.amount,
              (long long)battle->defender_losses.amount);
    return outcome;
}

static int give_battle(struct fight *fight)
{
    struct battle battle; /* not cleared: odds come here for every path */
    battle.fight = fight;
    battle.attacker_losses = tally_open(fight, "attacker_losses");
    battle.defender_losses = tally_open(fight, "defender_losses");
    form_up(&battle.attacker, fight, true);
    form_up(&battle.defender, fight, false);

    exchange_fire(&battle);
    if (brigade_holds_field(&battle.attacker) && brigade_holds_field(&battle.defender))
        fight_melee(&battle);
    else
        forgo_melee(fight);
    tire(fight);
    return conclude(&battle);
}

const struct action brigade_battle = {
    .id = "battle",
    .attackers = {1, MAX_UNITS - 1},
    .defenders = {1, MAX_UNITS - 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct situation), brigade_situation_fields},
    .orders = {sizeof(struct orders), brigade_orders_fields},
    .prepare = brigade_prepare,
    .possible = possible,
    .exchange = give_battle,
};
