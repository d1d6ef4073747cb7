/* Rolling of the Drums: its tables, stats and situation as its actions see them. Multipliers are in
 * thousandths. Strengths and losses are carried in millionths of a man until their one rounding. */
#ifndef HERALD_BRIGADE_H
#define HERALD_BRIGADE_H

#include "engine/system.h"

/* schema.json holds the tables and the stats to these sizes. */
enum {
    MAX_ARMS = 40,
    MAX_GRADES = 20,
    MAX_TERRAINS = 16,
    DEFENSIVE_RATINGS = 5,
    FORTIFICATION_LEVELS = 5,
    FLANK_COUNTS = 3,
    MAX_FATIGUE = 1000,
};

#define MILLIONTHS INT64_C(1000000)

/* The next three follow the order of their words in schema.json. */
enum branch {
    INFANTRY,
    CAVALRY,
    ARTILLERY,
    BRANCHES
};
enum line {
    FRONT,
    SECOND,
    REAR,
    LINES
};
enum status {
    STEADY,
    RETREATED,
    ROUTED
};

enum phase {
    FIRING,
    MELEE,
    PHASES
};

struct arm {
    const char *title;
    enum branch branch;
    const struct arm *battery; /* what an attached battery is; NULL if it can have none */
    int strength;
    int bombarding;
    int weapons;
    int weapons_without_infantry; /* when the enemy has none */
    int moved;
    int no_ammunition;
    int friendly_artillery;
    int terrain[MAX_TERRAINS];
};

struct terrain {
    const char *title;
    int moved;
};

struct quality {
    const char *title;
    int strength;
};

struct attitude {
    const char *title;
    int strength;
    int casualties;
    bool withdraws; /* after the firing */
};

/* In thousandths. */
struct chances {
    int retreat;
    int rout;
};

struct morale_check {
    int die;
    int from; /* the least loss, in percent, that calls for one */
    struct bands bands;
    struct chances by_losses[MAX_BANDS];
    int flanks[FLANK_COUNTS];
    struct chances won;
    struct chances lost;
};

struct tables {
    struct arm arms[MAX_ARMS];
    struct arm spare_artillerymen;
    struct {
        int least_men;
        int most_men;
    } battery;
    int terrain_count;
    struct terrain terrain[MAX_TERRAINS];
    const json_t *exclusive_terrain;
    struct quality qualities[MAX_GRADES];
    struct attitude attitudes[MAX_GRADES];
    struct {
        int base;
        int per_root;
    } experience;
    struct {
        int neutral;
        int points_per_percent;
    } morale;
    struct {
        int tolerated;
        int per_battle;
        int per_rest;
    } fatigue;
    int climbed;
    int out_of_communications;
    int defensive_ratings[DEFENSIVE_RATINGS];
    int fortifications[FORTIFICATION_LEVELS];
    int fortification_arc;
    int lines[LINES][BRANCHES][PHASES];
    int past_line_length;
    int flanks[PHASES][FLANK_COUNTS];
    struct {
        struct {
            int count;
            int sides;
        } dice;
        int per;
        int melee_bonus;
        int melee_loser;
        int routed;
    } losses;
    int melee_die;
    struct morale_check morale_check;
};

struct brigade {
    int arm;
    int men;
    int batteries;
    int upgraded_weapons;
    int ammunition;
    int quality;
    int experience;
    int morale;
    int fatigue;
    int status;
};

struct situation {
    int terrain; /* a bit for each */
    int defensive_rating;
    struct {
        int attacker;
        int defender;
    } flanks_turned;
    int line_length; /* or ABSENT */
};

struct orders {
    int line;
    int attitude; /* or ABSENT */
    int from;     /* or ABSENT */
    int moved;
    int climbed;
    int out_of_communications;

    /* Worked out once, as no exchange changes them. */
    int fortification;  /* the level that faces it; 0 if none does */
    int64_t experience; /* its multiplier, in millionths */
    int64_t steadiness; /* quality, experience and morale multiplied, in millionths */
};

struct ratio {
    int value;
    int per;
};

extern const struct field brigade_situation_fields[];
extern const struct field brigade_orders_fields[];

extern const struct action brigade_strength;
extern const struct action brigade_battle;
extern const struct action brigade_bombard;
extern const struct action brigade_rest;

bool brigade_compile(void *compiled, const json_t *json, struct herald_error *error);

/* The `prepare` of every action that has a situation. */
bool brigade_prepare(struct fight *fight, const json_t *situation, struct herald_error *error);

/* For `possible`: every brigade of the side has men, and none is routed. */
bool brigade_all_fit(const struct fight *fight, const struct side *side);

static inline struct brigade *brigade_of(const struct fighter *unit)
{
    return unit->stats;
}

static inline const struct orders *orders_of(const struct fighter *unit)
{
    return unit->orders;
}

static inline const struct arm *arm_of(const struct tables *tables, const struct fighter *unit)
{
    return &tables->arms[brigade_of(unit)->arm];
}

static inline const struct attitude *attitude_of(const struct tables *tables,
                                                 const struct fighter *unit)
{
    static const struct attitude NONE = {"No attitude", THOUSANDTHS, THOUSANDTHS, false};
    int attitude = orders_of(unit)->attitude;
    return attitude == ABSENT ? &NONE : &tables->attitudes[attitude];
}

/* How many of its men serve guns. */
static inline int gunners_of(const struct tables *tables, const struct fighter *unit)
{
    const struct brigade *brigade = unit->stats;
    int places = brigade->batteries * tables->battery.most_men;
    if (brigade->men < tables->battery.least_men)
        return 0;
    return brigade->men < places ? brigade->men : places;
}

static inline struct ratio morale_factor(const struct tables *tables, const struct fighter *unit)
{
    int per = 100 * tables->morale.points_per_percent;
    return (struct ratio){per + brigade_of(unit)->morale - tables->morale.neutral, per};
}

/* A multiplier that changes nothing is not worth a step. */
#define MODIFY(tally, thousandths, ...)                                                            \
    ((thousandths) == THOUSANDTHS ? (void)0 : (void)tally_multiply(tally, thousandths, __VA_ARGS__))

#endif
