/* Mass combat: its tables and stats as its actions see them. */
#ifndef HERALD_MASS_COMBAT_H
#define HERALD_MASS_COMBAT_H

#include "engine/system.h"

/* schema.json holds the tables to these sizes. */
enum {
    MAX_FORMATIONS = 16,
    MAX_SIDES = 100
};

/* In the order of the words in schema.json. */
enum mode {
    MELEE,
    RANGED,
    MODE_COUNT
};

struct die {
    int sides;
    int scores[MAX_SIDES];
};

/* What a formation does in one mode. Multipliers are in thousandths. */
struct stance {
    int rating;
    int dv;
    int enemy_magnitude[MAX_FORMATIONS]; /* by the attacker's formation */
};

struct formation {
    const char *id;
    int drill;
    int move;
    int rout;
    struct stance stances[MODE_COUNT];
};

struct tables {
    struct bands magnitude; /* a count's band is its Magnitude */
    struct die success_die;
    struct die damage_die;
    struct formation formations[MAX_FORMATIONS];
    int default_formation_count;
    int default_formations[MAX_FORMATIONS];
    int max_magnitude_difference;
    struct {
        int rating, dv, damage, soak;
    } divisors;
    struct {
        int move, minimum_dice;
    } solo;
    struct {
        int penalty, fatigue;
    } exhaustion;
    struct {
        int difficulty, minimum_dice;
    } rout;
    struct {
        int per_magnitude, relays_from_magnitude, relays_per_magnitude, rout_penalty;
    } specials;
    struct {
        int minimum_difficulty, engaged, minimum_endurance, disengage;
    } orders;
};

struct commander {
    int dexterity, wits, charisma, stamina, resistance, awareness, war, valor;
    int ability[MODE_COUNT], damage[MODE_COUNT], accuracy;
    int soak, hardness, dv, health_levels;
};

/* A solo's may be ABSENT. */
struct troops {
    int dexterity, strength, stamina, valor;
    int ability[MODE_COUNT], damage[MODE_COUNT];
    int soak, hardness;
};

/* All ABSENT in a unit that is played without them. */
struct specials {
    int heroes, sorcerers, relays;
};

/* A unit's stats. */
struct army {
    int count;
    int full_count;
    int drill;
    int might;
    int formation;
    struct commander commander;
    struct troops troops;
    struct specials specials;
    int armor_fatigue;
    int damage;
    int fatigue;
};

extern const struct action mass_combat_attack;
extern const struct action mass_combat_profile;
extern const struct action mass_combat_initiative;
extern const struct action mass_combat_change_formation;
extern const struct action mass_combat_rally;
extern const struct action mass_combat_disengage;

bool mass_combat_compile(void *compiled, const json_t *json, struct herald_error *error);

/* No unit in the fight is destroyed. */
bool mass_combat_all_standing(const struct fight *fight);

/* dice_fit, for a pool that modifiers add to. It blames them if they do, and else the commander. */
bool mass_combat_pool_fits(const struct fight *fight, const struct fighter *unit, int64_t dice,
                           const char *label, struct herald_error *error);

/* The unit falls to a lower Magnitude, or at 0 is destroyed. Special characters past its new limit
 * leave. */
void mass_combat_shrink(struct fight *fight, const struct fighter *unit, int magnitude);

static inline int magnitude_of(const struct tables *tables, const struct army *army)
{
    return band_of(&tables->magnitude, army->count);
}

static inline bool is_solo(const struct army *army)
{
    return army->count <= 1;
}

static inline int drill_of(const struct army *army)
{
    return is_solo(army) ? 0 : army->drill;
}

static inline const struct formation *formation_of(const struct tables *tables,
                                                   const struct army *army)
{
    return &tables->formations[army->formation];
}

static inline bool has_specials(const struct army *army)
{
    return army->specials.relays != ABSENT;
}

static inline int specials_in(const struct army *army)
{
    const struct specials *specials = &army->specials;
    return has_specials(army) ? specials->heroes + specials->sorcerers + specials->relays : 0;
}

static inline int max_specials(const struct tables *tables, const struct army *army)
{
    return magnitude_of(tables, army) * tables->specials.per_magnitude;
}

static inline int relays_needed(const struct tables *tables, const struct army *army)
{
    int magnitude = magnitude_of(tables, army);
    bool needs_any = magnitude >= tables->specials.relays_from_magnitude;
    return needs_any ? magnitude * tables->specials.relays_per_magnitude : 0;
}

static inline struct throw pool_of(const struct die *die, int64_t count, const char *label,
                                   const struct fighter *by)
{
    return (struct throw){label, by, .count = (int)count, .sides = die->sides,
                          .scores = die->scores};
}

/* For a summary: "%lld success%s". */
static inline const char *plural(int64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

#endif
