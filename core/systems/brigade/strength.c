/* `strength`: what each side is worth as it stands, without dice. */
#include "army.h"

static const char *const OUTCOMES[] = {"strength", NULL};

static void measure(struct army *army, const struct army *enemy)
{
    struct tally firing = brigade_total(army, enemy, FIRING);
    struct tally melee = brigade_total(army, enemy, MELEE);
    if (army->count > 0)
        fight_say(army->fight, "The %s's strength is %lld in firing and %lld in melee.", army->role,
                  (long long)firing.amount, (long long)melee.amount);
}

static int compare(struct fight *fight)
{
    struct army attacker;
    struct army defender;
    brigade_deploy(&attacker, fight, true);
    brigade_deploy(&defender, fight, false);
    measure(&attacker, &defender);
    measure(&defender, &attacker);
    return 0;
}

const struct action brigade_strength = {
    .id = "strength",
    .attackers = {1, MAX_UNITS},
    .defenders = {0, MAX_UNITS - 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct situation), brigade_situation_fields},
    .orders = {sizeof(struct orders), brigade_orders_fields},
    .prepare = brigade_prepare,
    .exchange = compare,
};
