/* What a rule system gives the engine. This is the one header that a system includes. */
#ifndef HERALD_ENGINE_SYSTEM_H
#define HERALD_ENGINE_SYSTEM_H

#include "engine/bands.h"
#include "engine/fields.h"
#include "engine/fight.h"
#include "engine/tally.h"
#include "engine/throw.h"

#include <herald/json.h>
#include <herald/rules.h>

struct unit_range {
    int min;
    int max;
};

/* Hears of one way in which an exchange can end, while the fight stands as that leaves it. */
struct ending_listener {
    void (*hear)(void *context, int outcome, double chance);
    void *context;
};

/* Its title, description and the schema of its situation stand under `actions` in schema.json. */
struct action {
    const char *id;
    struct unit_range attackers;
    struct unit_range defenders;
    bool one_way; /* fire that is simultaneous within a round, and never changes its attackers */
    const char *const *outcomes; /* ends with NULL */
    const char *headline;        /* optional: a value that odds spread out; see fight->headline */

    struct record situation; /* optional: read into fight->situation */
    struct record orders;    /* optional: read from the situation into each unit's `orders` */

    /* Optional, and run once. Refuses what no schema can, and a throw that could pass MAX_DICE in
     * any exchange. May fill in more of fight->situation and the units' orders. */
    bool (*prepare)(struct fight *fight, const json_t *situation, struct herald_error *error);

    /* Optional, and run before each exchange. Says no with fight_cannot. */
    bool (*possible)(const struct fight *fight);

    /* One exchange; gives an index into `outcomes`. Odds run it once for each way the dice can
     * fall, so it cannot fail, allocates nothing, and writes to nothing but changing stats and
     * the headline. */
    int (*exchange)(struct fight *fight);

    /* The rest is for an action that a machine runs (core/ruleset). It names its outcomes as they
     * come, finds the endings of an exchange for exact odds, and frees what `prepare` made. */
    const struct ruleset *ruleset;
    const struct routine *routine;
    bool reads_exchange;
    const char *(*outcome_name)(const struct fight *fight, int outcome);
    void (*endings)(struct fight *fight, struct ending_listener listener);
    void (*finish)(struct fight *fight);
};

struct herald_system {
    const char *id;
    int version;
    const char *folder; /* under core/systems, with tables.json, schema.json and demo.json */

    /* Reads tables that have passed their schema into a zeroed struct of `tables_size`, and refuses
     * what no schema can. The struct may borrow from `json`. Pointers start inside the tables. */
    size_t tables_size;
    bool (*compile)(void *tables, const json_t *json, struct herald_error *error);

    /* A field for every stat. `complete` is optional: it fills in defaults that depend on other
     * stats, and checks stats against each other. Pointers start inside the stats. */
    struct record stats;
    bool (*complete)(const void *tables, void *stats, struct herald_error *error);
    int64_t (*strength)(const void *tables, const void *stats);

    /* Both optional, for a system in which a nation's science counts. */
    int (*technology_worth)(const void *tables);
    json_t *(*science_modifiers)(const void *tables, int science);

    const struct action *const *actions; /* ends with NULL; the engine adds `dice` and `roll` */
};

#endif
