/* The action `dice`, which every system has: a plain throw, with no units. */
#include "engine/rules_internal.h"

struct plain_dice {
    int count;
    int sides;
};

static int throw_dice(struct fight *fight)
{
    const struct plain_dice *dice = fight->situation;
    struct tally total = tally_open(fight, "total");
    tally_throw(&total, (struct throw){"dice", .count = dice->count, .sides = dice->sides});
    fight->headline = tally_add_modifiers(&total);

    if (fight->modifier_count)
        fight_say(fight, "%dd%d%+d comes to %lld.", dice->count, dice->sides,
                  fight_modifier_total(fight), (long long)total.amount);
    else
        fight_say(fight, "%dd%d comes to %lld.", dice->count, dice->sides, (long long)total.amount);
    return 0;
}

static const struct field FIELDS[] = {
    FIELD(struct plain_dice, count),
    FIELD(struct plain_dice, sides),
    {0},
};

const struct action dice_action = {
    .id = "dice",
    .outcomes = (const char *const[]){"rolled", NULL},
    .headline = "total",
    .situation = {sizeof(struct plain_dice), FIELDS},
    .exchange = throw_dice,
};
