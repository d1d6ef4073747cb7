/* Advantage: its tables and stats as its actions see them, and the rules that they share. */
#ifndef HERALD_ADVANTAGE_H
#define HERALD_ADVANTAGE_H

#include "engine/system.h"

/* schema.json holds the tables and the stats to these sizes. */
enum {
    MAX_ROWS = 32,
    MAX_CLASHES = 1000000,
    MAX_FATIGUE = 1000,
};

/* How a strike is thrown at some number of advantages. */
struct strike_row {
    int dice;
    enum keep keep;
    int bonus;
};

struct numbers_row {
    const char *id;
    int ratio; /* in thousandths */
    int advantages;
};

struct position {
    const char *id;
    int advantages;
    int charge; /* whether the attacker's `charge` counts */
    int pressure;
};

struct fear {
    const char *id;
    int pressure;
};

struct command {
    const char *id;
    int cap; /* or ABSENT */
};

/* Shares and multipliers are in thousandths. */
struct tables {
    int sides;
    int decisive;
    const char *tiers[MAX_ROWS];
    int flight;
    struct bands strike_bands;
    struct strike_row strikes[MAX_BANDS];
    int numbers_count;
    struct numbers_row numbers[MAX_ROWS];
    struct position positions[MAX_ROWS];
    struct bands martial_bands;
    int commanders[MAX_BANDS];
    struct command commands[MAX_ROWS];
    struct fear fears[MAX_ROWS];
    struct {
        int reach;
        int divisor;
        int decisive;
    } losses;
    struct {
        int threat;
        int heavy_loss;
        int low_strength;
    } morale;
    struct {
        int free_clashes;
        int threshold;
        int per_endurance;
        int gain;
        int recovery;
    } fatigue;
    struct {
        int commanders;
        int height;
    } volley;
};

/* A unit. Its tiers and its command are indexes into the tables. */
struct troops {
    int attack;
    int defense;
    int ranged; /* or ABSENT */
    int mobility;
    int endurance;
    int strength;
    int full_strength;
    int charge;
    int martial;
    int command;
    int roll_bonus;
    int morale_bonus;
    int impetuous;
    int clashes;
    int fatigue;
    int routed;
};

/* The situation of any action; each reads the part that it has. */
struct circumstances {
    int position;
    int max_odds;
    int fear;
    int special_circumstances;
    int height;
    int fortification;
};

/* One unit's blow at another. Losses wait in it, so that two blows can fall at once. */
struct strike {
    const struct fighter *by;
    const struct fighter *at;
    int64_t result; /* ABSENT if no die was thrown */
    int losses;
    bool routs;
};

enum fight_outcome {
    HOLDING,
    DEFENDER_BROKEN,
    ATTACKER_BROKEN,
    BOTH_BROKEN,
};

extern const struct action advantage_clash;
extern const struct action advantage_volley;
extern const struct action advantage_disengage;
extern const struct action advantage_rest;
extern const struct action advantage_rally;

bool advantage_compile(void *compiled, const json_t *json, struct herald_error *error);

/* For `possible`: whether the unit has men; and whether it has men and is not routed. */
bool advantage_has_men(const struct fight *fight, const struct fighter *unit);
bool advantage_can_fight(const struct fight *fight, const struct fighter *unit);

/* Opens the striker's advantages with one of its tiers against the target's defense. */
struct tally advantage_open_tiers(struct fight *fight, const struct strike *strike,
                                  const char *stat, int tier);

/* Each adds one source of advantages, as the attacker sees it. */
void advantage_add_numbers(struct tally *advantages, const struct strike *attack);
void advantage_add_position(struct tally *advantages);
void advantage_add_commanders(struct tally *advantages, const struct strike *attack);
void advantage_add_fatigue(struct tally *advantages, const struct strike *attack);

/* Throws the strike, and fills in what it comes to. It changes no unit. */
void advantage_strike(struct strike *strike, struct tally *advantages);

/* Takes the strike's losses off its target, which then tests morale if it has cause to.
 * `striker_strength` is the striker's before the exchange. */
void advantage_suffer(struct fight *fight, const struct strike *strike, int striker_strength);

/* A morale test that the unit takes for its own action, with the director's modifiers. */
bool advantage_keeps_nerve(struct fight *fight, const struct fighter *unit);

static inline struct troops *troops_of(const struct fighter *unit)
{
    return unit->stats;
}

static inline bool is_broken(const struct fighter *unit)
{
    return troops_of(unit)->routed || troops_of(unit)->strength == 0;
}

static inline bool is_depleted(const struct tables *tables, const struct troops *troops)
{
    return (int64_t)troops->strength * THOUSANDTHS <
           (int64_t)troops->full_strength * tables->morale.low_strength;
}

static inline const struct position *position_of(const struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct circumstances *circumstances = fight->situation;
    return &tables->positions[circumstances->position];
}

/* How the names of a unit's values begin. */
static inline const char *role_of(const struct fighter *unit)
{
    return unit->attacking ? "attacker" : "defender";
}

#endif
