/* A group's own rules, written as text. They become a `struct herald_rules` like any other, so all
 * of <herald/rules.h> and <herald/resolve.h> works on them. Arguments are borrowed; results are
 * owned unless they are const. */
#ifndef HERALD_RULESET_H
#define HERALD_RULESET_H

#include <herald/dice.h>
#include <herald/rules.h>
#include <stdint.h>

enum {
    HERALD_MAX_RULESET_SIZE = 64 * 1024,

    /* Steps of work: for the exchanges of one request, and for all the nations of one turn. */
    HERALD_REQUEST_BUDGET = 2 * 1000 * 1000,
    HERALD_TURN_BUDGET = 5 * 1000 * 1000,
};

/* Reads and checks a ruleset. `house_rules` (or NULL) and `system_version` (0 for the newest) are
 * for the system that it is based on.
 *
 * If the text has faults, this fails with HERALD_INVALID and the first of them, at the pointer "",
 * and `*faults` is [{line, column, detail}], in the order of the text. Otherwise `*faults` is NULL,
 * and a failure is one of herald_system_find or herald_rules_new. `faults` may be NULL.
 *
 * herald_rules_describe then also gives `ruleset` (the text), `warnings` (shaped like faults),
 * `nation_stats` (a schema), `blocks` (such as ["each turn"]) and `ruleset_tables`
 * ([{name, headings: [text], rows: [[text]]}]). */
struct herald_rules *herald_rules_from_ruleset(const char *text, size_t size,
                                               const json_t *house_rules, int system_version,
                                               json_t **faults, struct herald_error *error);

bool herald_rules_have_ruleset(const struct herald_rules *rules);

/* "custom" and 1, or the id and version of the built-in system that the rules are or build on. */
const char *herald_rules_system(const struct herald_rules *rules);
int herald_rules_version(const struct herald_rules *rules);

/* The faults of a plain roll, such as "4d6kh3", as [{line, column, detail}]; [] if it has none. */
json_t *herald_formula_faults(const char *formula);

/* As herald_stats_schema and herald_stats_complete, for a nation. `stats` may be NULL. Rules that
 * give nations no stats have a schema that admits {} alone. */
const json_t *herald_nation_stats_schema(const struct herald_rules *rules);
json_t *herald_nation_stats_complete(const struct herald_rules *rules, const json_t *stats,
                                     struct herald_error *error);

/* Whether a request for the action needs `nations`, and each unit's `nation`. */
bool herald_action_sees_nations(const struct herald_rules *rules, const char *action);

/* The names of the nation stats that the action could set. */
json_t *herald_action_nation_changes(const struct herald_rules *rules, const char *action);

enum herald_block {
    HERALD_EACH_TURN,
    HERALD_ON_RAISE,
    HERALD_ON_RESEARCH,
};

bool herald_rules_have_block(const struct herald_rules *rules, enum herald_block block);
bool herald_block_throws_dice(const struct herald_rules *rules, enum herald_block block);

/* {units: [stat], nations: [stat]}: what the block could set. */
json_t *herald_block_changes(const struct herald_rules *rules, enum herald_block block);

/* Runs a block for one nation. `input` is {nation: {id, name?, stats?, technologies?}} and
 *
 *     for HERALD_EACH_TURN      units: [{id, name?, science?, stats}], turn: a number
 *     for HERALD_ON_RAISE       unit: {id, name?, science?, stats}
 *     for HERALD_ON_RESEARCH    technology: an id
 *
 * The result is shaped like herald_resolve's, with one exchange. `after` has the whole stats of
 * only those units that changed, and `nations_after` always has the nation's. A fault is a result
 * with the outcome "fault", which changes nothing. A `require` that fails, which `each turn` cannot
 * have, is HERALD_CANNOT_ACT with its text; a block that the rules lack is HERALD_NOT_FOUND.
 *
 * `dice` may be NULL if the block throws none. The work is taken from `*work_left`, which stays at
 * 0 or more; if `work_left` is NULL, the block has HERALD_REQUEST_BUDGET to itself. */
json_t *herald_run_block(const struct herald_rules *rules, enum herald_block block,
                         const json_t *input, struct herald_dice *dice, int64_t *work_left,
                         struct herald_error *error);

#endif
