/* The rule systems, and a system together with the tables that a group plays by.
 * Arguments are borrowed; results are owned unless they are const. */
#ifndef HERALD_RULES_H
#define HERALD_RULES_H

#include <herald/error.h>
#include <jansson.h>

/* A rating fights as if it were no further from 0 than this. */
enum {
    HERALD_MAX_SCIENCE = 1000
};

/* One version of one system's code, default tables and schemas. */
struct herald_system;

/* The newest version of each system in turn, and NULL past the last. */
const struct herald_system *herald_system_at(size_t index);

/* Version 0 is the newest. An unknown id is HERALD_NOT_FOUND, with the nearest right one, and an
 * unknown version is HERALD_NEEDS_NEWER. */
const struct herald_system *herald_system_find(const char *id, json_int_t version,
                                               struct herald_error *error);

const char *herald_system_id(const struct herald_system *system);
int herald_system_version(const struct herald_system *system);

/* A small war to try the system with, in the shapes of the API's request bodies:
 * {campaign: {id, name}, nations: [{id, name, science_adjustment?}, and one more],
 *  technologies: [{id, name, military?, grants?}], holdings: [{nation, technology, from?}],
 *  units: [{id, nation, name, technology?, stats}], battle: {title},
 *  attacks: [{action, attackers, defenders?, situation?, repeat?, note?}]} */
json_t *herald_system_demo(const struct herald_system *system);

/* A system with checked tables. It never changes, so threads may share it. */
struct herald_rules;

/* `house_rules` is a merge patch on the default tables, or NULL. A fault is HERALD_INVALID, with a
 * pointer into the tables. */
struct herald_rules *herald_rules_new(const struct herald_system *system, const json_t *house_rules,
                                      struct herald_error *error);
struct herald_rules *herald_rules_retain(struct herald_rules *rules);
void herald_rules_release(struct herald_rules *rules); /* NULL is allowed */

const json_t *herald_rules_tables(const struct herald_rules *rules);

/* {id, title, description, credit, rules_version, stats, actions, tables, tables_schema}.
 * `stats` is a JSON Schema with no `$ref`, in which a changing stat has "x-changing": true and a
 * word that the tables define has its `enum`. Each of `actions` is {id, title, description,
 * attackers: {min, max}, defenders: {min, max}, one_way, outcomes, situation: a schema}. */
json_t *herald_rules_describe(const struct herald_rules *rules);

/* The `stats` of that description. */
const json_t *herald_stats_schema(const struct herald_rules *rules);

/* Checks a unit's stats, and gives them whole, with defaults filled in. Pointers start inside
 * `stats`. */
json_t *herald_stats_complete(const struct herald_rules *rules, const json_t *stats,
                              struct herald_error *error);

/* Those of whole `stats` that combat rewrites. All are at the top level. */
json_t *herald_stats_changing(const struct herald_rules *rules, const json_t *stats);

/* What is left of a unit, as one number for rosters and charts. `stats` are whole. */
json_int_t herald_stats_strength(const struct herald_rules *rules, const json_t *stats);

/* Checks what a technology lays over a unit: any valid stats, but none that is changing. */
bool herald_grants_check(const struct herald_rules *rules, const json_t *grants,
                         struct herald_error *error);

/* What one researched military technology adds to a nation's rating. */
int herald_technology_worth(const struct herald_rules *rules);

/* What a rating gives in combat, such as {"attacking": -2, "defending": 2}; {} if nothing. */
json_t *herald_science_modifiers(const struct herald_rules *rules, json_int_t science);

/* Whether it is fire that never changes its attackers, and so is simultaneous within a round. */
bool herald_action_is_one_way(const struct herald_rules *rules, const char *action);

#endif
