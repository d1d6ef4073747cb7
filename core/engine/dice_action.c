/* The action `dice`, which every system has: a plain throw, with no units. */
#include "engine/rulebook.h"

struct handful {
    int count;
    int sides;
};

static int throw_handful(struct fight *fight)
{
    const struct handful *handful = fight->situation;
    struct tally total = tally_open(fight, "total");
    tally_roll(&total, (struct roll){"dice", .count = handful->count, .sides = handful->sides});
    fight->headline = (int)tally_add_modifiers(&total);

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
    .outcomes = (const char *const[]){"rolled", NULL},
    .headline = "total",
    .situation = {sizeof(struct handful), FIELDS},
    .exchange = throw_handful,
};
