/* The inside of `struct herald_rules`, for the engine and for rulesets. */
#ifndef HERALD_ENGINE_RULES_INTERNAL_H
#define HERALD_ENGINE_RULES_INTERNAL_H

#include "engine/system.h"

#include <herald/schema.h>
#include <stdatomic.h>

struct herald_rules {
    atomic_int references;
    const struct herald_system *system;
    json_t *tables;
    void *compiled;
    json_t *shapes;      /* the system's schema.json with the engine's, all made plain */
    const json_t *stats; /* these four are members of `shapes` */
    const json_t *nation_stats;
    const json_t *actions; /* by id */
    const json_t *request;
    struct herald_schemas *schemas; /* "request", "stats", "nation_stats", and "action.ID" */
    struct record nation_record;
    const struct action **action_list;
    size_t action_count;
    struct ruleset *ruleset; /* or NULL */
};

extern const struct action dice_action;

/* Rules are made in two steps, between which a ruleset may change `shapes` and add actions.
 * `tables` are NULL for the system's own. If the second step fails, it releases the rules. */
struct herald_rules *rules_begin(const struct herald_system *system, const json_t *tables,
                                 const json_t *patch, struct herald_error *error);
void rules_add_action(struct herald_rules *rules, const struct action *action);
struct herald_rules *rules_finish(struct herald_rules *rules, struct herald_error *error);

/* New rules with a further patch on the tables. */
struct herald_rules *rules_patched(const struct herald_rules *rules, const json_t *patch,
                                   struct herald_error *error);

/* The system's actions in turn, then the ruleset's, `dice` and `roll`, and then NULL. */
const struct action *rules_action_at(const struct herald_rules *rules, size_t index);

/* An unknown id is HERALD_INVALID, with the nearest right one. */
const struct action *rules_action(const struct herald_rules *rules, const char *id,
                                  struct herald_error *error);

const json_t *rules_situation_schema(const struct herald_rules *rules, const struct action *action);

/* `situation` may be NULL. Pointers start inside it. */
bool rules_check_situation(const struct herald_rules *rules, const struct action *action,
                           const json_t *situation, struct herald_error *error);

/* Checks stats, and reads them whole into the system's zeroed struct. */
bool stats_read(const struct herald_rules *rules, const json_t *json, void *stats,
                struct herald_error *error);

/* Makes a schema plain, in place: each `$ref` gives way to its definition, and each keyword that
 * "x-tables" names is taken from `tables`. */
void shape_expand(json_t *schema, const json_t *definitions, const json_t *tables);

/* Refuses tables that took away a word, or moved a limit, that a default of the schema needs. */
bool shape_check_defaults(const json_t *schema, struct herald_error *error);

#endif
