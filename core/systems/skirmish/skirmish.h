/* Skirmish: its tables and stats, and the steps of combat that its actions share. */
#ifndef HERALD_SKIRMISH_H
#define HERALD_SKIRMISH_H

#include "engine/system.h"

/* schema.json holds the tables and stats to these sizes. */
enum {
    MAX_TYPES = 40,
    MAX_WEAPONS = 40,
    MAX_FACES = 20,
    MAX_WOUNDS = 100,
};

/* Figures a side, where they fight hand to hand and where they do not. */
enum {
    MAX_FIGHTERS = 12,
    MAX_FIGURES = MAX_UNITS / 2,
};

/* The next five are in the order of their words in schema.json. */
enum kind {
    FOOT,
    MOUNTED,
    MODEL,
};

enum temper {
    DISCIPLINED,
    ENTHUSIASTIC,
};

enum status {
    FIT,
    SERIOUS,
    CRITICAL,
    DEAD,
    FLED,
};

enum mount {
    SOUND,
    LAMED,
    LOST,
};

enum wound {
    RECOIL,
    LIGHT_WOUND,
    SERIOUS_WOUND,
    CRITICAL_WOUND,
    MORTAL_WOUND,
};

struct troop_type {
    const char *title;
    enum kind kind;
    int frontage;
    int weapon; /* for a figure that names none */

    /* The types that it counts as. */
    int dismounted;
    int in_melee;
    int against_models;
    int under_fire; /* unless its own is better for it */
};

struct weapon {
    const char *title;
    int against[MAX_TYPES];
};

struct location {
    const char *title;
    int shift; /* degrees of wound, upwards */
    bool recoils;
};

struct tables {
    struct {
        int sides;
        int averaging_sides;
        int averaging[MAX_FACES];
    } dice;
    struct troop_type types[MAX_TYPES];
    struct weapon weapons[MAX_WEAPONS];
    struct weapon missiles[MAX_WEAPONS];
    struct bands factor_bands;
    int casualties[MAX_BANDS];
    struct {
        int frontage_times;
        int always_admits;
        int shieldless;
        int charging;
        int uphill;
        int disordered;
    } melee;
    struct {
        int target_factor;
        int long_range;
        int cover;
        int initiative_throws;
    } missile;
    struct {
        int dice_per_casualty;
        int factor_each;
        int serious_at;
        int mount_up_to;
        struct bands percent_bands;
        enum wound chart[MAX_BANDS];
    } wounds;
    struct {
        int bonus;
        int each_wound;
        int outnumbered;
        int depleted;
        int depleted_percent;
        int flees_up_to;
    } morale;
    struct bands location_bands;
    struct location locations[MAX_BANDS];
};

/* A unit: one figure. */
struct figure {
    int type;
    int weapon;
    int missile; /* ABSENT if it has none */
    int temper;
    int shield;
    int player;
    int physique;
    int wounds;
    int recoiling;
    int status;
    int mount; /* ABSENT unless its type is mounted */
};

/* The situation. Each action reads the part that its schema has. */
struct conditions {
    int return_fire;
    int long_range;
    int cover;
    int hit_locations;
};

/* The same for one figure. */
struct orders {
    int charging;
    int uphill;
    int disordered;
    int pressing;
    int engage; /* an enemy's index, or ABSENT */
    int shoot;  /* the same */
};

/* The casualty totals of each side, over a whole exchange. */
struct totals {
    struct tally attackers;
    struct tally defenders;
};

enum verdict {
    ATTACKER_WINS,
    DEFENDER_WINS,
    TIE,
};

struct shot {
    const struct fighter *firer;
    const struct fighter *target;
};

extern const char *const skirmish_verdicts[];
extern const struct action skirmish_melee;
extern const struct action skirmish_missile;
extern const struct action skirmish_morale;
extern const struct action skirmish_period;

bool skirmish_compile(void *compiled, const json_t *json, struct herald_error *error);

int skirmish_fit_count(const struct side *side);

/* For `possible`: each side has a figure that can fight. */
bool skirmish_both_fit(const struct fight *fight);

struct totals skirmish_open_totals(struct fight *fight);

/* Takes a figure's light wounds off its factor. */
void skirmish_add_wounds(struct tally *factor, const struct fighter *unit);

/* Throws a figure's random factor into `factor`, and adds the casualties for it to `total`. */
void skirmish_add_casualties(struct tally *total, struct tally *factor, const struct fighter *unit);

/* For `prepare`: refuses tables by which so many figures together could throw too large a wound. */
bool skirmish_wounds_fit(const struct fight *fight, int figures, struct herald_error *error);

/* Throws for the wound that `excess` casualties make, and applies it. */
void skirmish_wound(struct fight *fight, const struct fighter *unit, int excess);

/* Tests every figure that must. Gives the number that fled. */
int skirmish_check_morale(struct fight *fight, bool with_modifiers);

/* Puts the shots in order of initiative, and fires them. Gives whether any wounded. */
bool skirmish_fire(struct totals *totals, struct shot *shots, int count);

static inline struct figure *figure_of(const struct fighter *unit)
{
    return unit->stats;
}

static inline bool is_fit(const struct fighter *unit)
{
    return figure_of(unit)->status == FIT;
}

static inline const struct side *enemies_of(const struct fight *fight, const struct fighter *unit)
{
    return unit->attacking ? &fight->defenders : &fight->attackers;
}

static inline struct tally *total_for(struct totals *totals, const struct fighter *unit)
{
    return unit->attacking ? &totals->attackers : &totals->defenders;
}

/* A rider whose mount is lost is foot in every way. */
static inline int type_index_of(const struct tables *tables, const struct fighter *unit)
{
    const struct figure *figure = figure_of(unit);
    return figure->mount == LOST ? tables->types[figure->type].dismounted : figure->type;
}

static inline const struct troop_type *type_of(const struct tables *tables,
                                               const struct fighter *unit)
{
    return &tables->types[type_index_of(tables, unit)];
}

static inline struct throw plain_die(const struct tables *tables, const struct fighter *by,
                                     const char *label)
{
    return (struct throw){label, by, .count = 1, .sides = tables->dice.sides};
}

static inline struct throw averaging_die(const struct tables *tables, const struct fighter *by,
                                         const char *label)
{
    return (struct throw){label, by, .count = 1, .sides = tables->dice.averaging_sides,
                          .scores = tables->dice.averaging};
}

/* The die of a figure's temper. A macro, so that the label can say when a face is not its score. */
#define OWN_DIE(tables, by, label)                                                                 \
    (figure_of(by)->temper == DISCIPLINED ? averaging_die(tables, by, label ", averaging")         \
                                          : plain_die(tables, by, label))

#endif
