/* `bombard`: the attacker's gunners fire, and nobody fires back. */
#include "army.h"

static const char *const OUTCOMES[] = {"bombarded", NULL};

static bool possible(const struct fight *fight)
{
    bool gunners = false;
    bool targets = false;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        gunners |= unit->attacking && gunners_of(fight->tables, unit) > 0;
        targets |= !unit->attacking && brigade_of(unit)->men > 0;
    }
    if (!brigade_all_fit(fight, &fight->attackers))
        return false;
    if (!gunners)
        return fight_cannot(fight, NULL,
                            "No attacker has a battery and the men to serve it. Add artillery.");
    return targets ||
           fight_cannot(fight, NULL, "No defender has any men left. Choose another target.");
}

static int bombard(struct fight *fight)
{
    struct army attacker;
    struct army defender;
    brigade_deploy(&attacker, fight, true);
    brigade_deploy(&defender, fight, false);
    brigade_close_up(&defender);

    struct tally firing = brigade_total_bombarding(&attacker, &defender);
    struct tally hits = brigade_throw_hits(&attacker, &firing, FIRING);
    struct tally losses = tally_open(fight, "defender_losses");
    brigade_take_hits(&defender, &hits, FIRING, &losses);
    brigade_check_morale(&defender, NULL, &losses);

    fight_say(fight, "The guns open at strength %lld, and the defender loses %lld %s.",
              (long long)firing.amount, (long long)losses.amount,
              losses.amount == 1 ? "man" : "men");
    brigade_say_broken(&defender);
    fight_say(fight, "The position is %s.",
              brigade_holds_field(&defender) ? "still held" : "abandoned");
    return 0;
}

const struct action brigade_bombard = {
    .id = "bombard",
    .attackers = {1, MAX_UNITS - 1},
    .defenders = {1, MAX_UNITS - 1},
    .one_way = true,
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct situation), brigade_situation_fields},
    .orders = {sizeof(struct orders), brigade_orders_fields},
    .prepare = brigade_prepare,
    .possible = possible,
    .exchange = bombard,
};
