/* The action `dice`, which every system has: a plain throw, with no units. */
#include "engine/rulebook.h"

struct handful {
    int count;
    int sides;
};

static int throw_handful(struct fight *fight)
{
    /* Every total has the same outcome, so odds need only one band. */
    static const struct bands ANY_TOTAL = {.count = 1};
    const struct handful *handful = fight->situation;
    struct tally total = tally_open(fight, "total");
    tally_roll_band(&total, (struct roll){"dice", .count = handful->count, .sides = handful->sides},
                    &ANY_TOTAL);
    tally_add_modifiers(&total);

    if (fight->modifier_count)
        fight_say(fight, "%dd%d%+d comes to %lld.", handful->count, handful->sides,
                  fight_modifier_total(fight), (long long)total.amount);
    else
        fight_say(fight, "%dd%d comes to %lld.", handful->count, handful->sides,
                  (long long)total.amount);
    return 0;
}

static const struct field FIELDS[] = {
    FIELD(struct handful, count),
    FIELD(struct handful, sides),
    {0},
};

const struct action dice_action = {
    .id = "dice",
    .one_way = true,
    .outcomes = (const char *const[]){"rolled", NULL},
    .situation = {sizeof(struct handful), FIELDS},
    .exchange = throw_handful,
};
