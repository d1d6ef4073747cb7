/* World Story as a system: its stats, and what its actions share. */
#include "world_story.h"

enum {
    MAX_MEMBERS = 1000000
};

static const struct field STATS[] = {
    FIELD_AT("class", struct group, class_index),
    FIELD(struct group, ready),
    FIELD(struct group, damaged),
    FIELD(struct group, out),
    FIELD(struct group, destroyed),
    {0},
};

/* Members only move between tallies, so bounding their sum keeps every `after` in range. */
static bool check_members(const void *tables, void *stats, struct herald_error *error)
{
    (void)tables;
    const struct group *group = stats;
    int members = able_members(group) + group->out + group->destroyed;
    return members <= MAX_MEMBERS ||
           herald_fail(error, HERALD_INVALID, "/ready",
                       "A unit has at most %d members in all, and this has %d. Split it.",
                       MAX_MEMBERS, members);
}

static int64_t strength(const void *tables, const void *stats)
{
    (void)tables;
    return able_members(stats);
}

static int technology_worth(const void *compiled)
{
    const struct tables *tables = compiled;
    return tables->technology_worth;
}

static json_t *science_modifiers(const void *tables, int science)
{
    const struct bonus *bonus = science_bonus(tables, science);
    return json_pack("{si si}", "attacking", bonus->attacking, "defending", bonus->defending);
}

bool world_story_both_able(const struct fight *fight)
{
    for (int i = 0; i < fight->unit_count; i++)
        if (able_members(fight->units[i].stats) == 0)
            return fight_cannot(fight, &fight->units[i],
                                "has no member left in the battle. Choose another unit.");
    return true;
}

void world_story_hit(struct group *group, enum fate fate)
{
    if (fate == UNHARMED)
        return;
    int *before = group->ready > 0 ? &group->ready : &group->damaged;
    int *after[] = {
        [DAMAGED] = &group->damaged, [OUT] = &group->out, [DESTROYED] = &group->destroyed};
    --*before;
    ++*after[fate];
}

const struct herald_system world_story_1 = {
    .id = "world-story",
    .version = 1,
    .folder = "world-story",
    .tables_size = sizeof(struct tables),
    .compile = world_story_compile,
    .stats = {sizeof(struct group), STATS},
    .complete = check_members,
    .strength = strength,
    .technology_worth = technology_worth,
    .science_modifiers = science_modifiers,
    .actions = (const struct action *const[]){&world_story_shot, &world_story_firefight, NULL},
};
