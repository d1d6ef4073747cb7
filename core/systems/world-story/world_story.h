/* World Story: its tables and stats as its actions see them. */
#ifndef HERALD_WORLD_STORY_H
#define HERALD_WORLD_STORY_H

#include "engine/system.h"

/* schema.json holds the tables to these sizes. */
enum {
    MAX_CLASSES = 100,
    MAX_CHARTS = 20
};

/* What a hit makes of a member, in the order of the words in schema.json. */
enum fate {
    UNHARMED,
    DAMAGED,
    OUT,
    DESTROYED,
};

/* What a rating or a class adds to a throw. */
struct bonus {
    int attacking;
    int defending;
};

struct chart_row {
    int outcome;
    enum fate fate;
    const char *text;
};

struct chart {
    const char *id;
    struct bands bands;
    struct chart_row rows[MAX_BANDS];
};

struct unit_class {
    const char *title;
    struct bonus bonus;
    int chart;
    unsigned targets; /* a bit for each chart against which the attacking bonus counts */
    bool can_attack;
    bool infantry;
};

struct condition {
    const char *title;
    int value;
};

/* The circumstances that one side of a firefight can claim. */
struct conditions {
    int count;
    struct condition rows[MAX_FLAGS];
};

struct tables {
    int technology_worth;
    struct {
        int count;
        int sides;
    } dice;
    struct bands science_bands;
    struct bonus science[MAX_BANDS];
    struct chart charts[MAX_CHARTS];
    struct unit_class classes[MAX_CLASSES];
    struct conditions attacker;
    struct conditions defender;
    const json_t *exclusive; /* conditions that only one side can have */
};

/* A unit: a group of like members. */
struct group {
    int class_index;
    int ready;
    int damaged;
    int out;
    int destroyed;
};

extern const char *const world_story_shot_outcomes[];
extern const struct action world_story_shot;
extern const struct action world_story_firefight;

bool world_story_compile(void *compiled, const json_t *json, struct herald_error *error);

/* Both sides have a member who can fight. */
bool world_story_both_able(const struct fight *fight);

/* A hit falls on a ready member if there is one, and else on a damaged one. */
void world_story_hit(struct group *group, enum fate fate);

static inline int able_members(const struct group *group)
{
    return group->ready + group->damaged;
}

static inline const struct unit_class *class_of(const struct tables *tables,
                                                const struct fighter *unit)
{
    const struct group *group = unit->stats;
    return &tables->classes[group->class_index];
}

static inline const struct bonus *science_bonus(const struct tables *tables, int science)
{
    return &tables->science[band_of(&tables->science_bands, science)];
}

static inline struct throw combat_throw(const struct tables *tables, const char *label,
                                        const struct fighter *by)
{
    return (struct throw){label, by, .count = tables->dice.count, .sides = tables->dice.sides};
}

#endif
