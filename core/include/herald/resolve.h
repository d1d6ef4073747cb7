/* Resolving a fight, and its odds. A request is {action, attackers?, defenders?, nations?,
 * situation?, repeat?, rules?, dice?}. Each unit in it is {id, name?, nation?, science?, stats},
 * and each nation {id, name?, stats?, technologies?}. `rules` is a further patch on the tables. If
 * it has `nations`, its result and its odds have `nations_after`, shaped like `after`. Arguments
 * are borrowed; results are owned. */
#ifndef HERALD_RESOLVE_H
#define HERALD_RESOLVE_H

#include <herald/dice.h>
#include <herald/rules.h>
#include <stdint.h>

/* Checks a request at its worst case: if this passes, no fall of the dice makes it fail. A fault
 * is HERALD_INVALID, or HERALD_CANNOT_ACT if the units are in no state for the action. */
bool herald_check(const struct herald_rules *rules, const json_t *request,
                  struct herald_error *error);

/* The highest `repeat` of a request that has so many units. */
int herald_most_repeats(size_t unit_count);

/* Checks a situation alone against an action's schema. Pointers start inside `situation`. */
bool herald_situation_check(const struct herald_rules *rules, const char *action,
                            const json_t *situation, struct herald_error *error);

/* {system, rules_version, exchanges, after}. The faces are the request's own `dice` if it has
 * them, and then `dice` may be NULL. */
json_t *herald_resolve(const struct herald_rules *rules, const json_t *request,
                       struct herald_dice *dice, struct herald_error *error);

/* The same as herald_check and herald_resolve, but each adds to `*steps` those that a ruleset or a
 * formula took, for a caller who shares out its time. */
bool herald_check_counting(const struct herald_rules *rules, const json_t *request, int64_t *steps,
                           struct herald_error *error);
json_t *herald_resolve_counting(const struct herald_rules *rules, const json_t *request,
                                struct herald_dice *dice, int64_t *steps,
                                struct herald_error *error);

/* {method, outcomes, after}, with `samples` and `margin` if sampled. The same request always
 * gives the same answer. */
json_t *herald_odds(const struct herald_rules *rules, const json_t *request,
                    struct herald_error *error);

/* The same on a smaller work budget: `effort` is 1 to HERALD_FULL_EFFORT, which herald_odds uses.
 */
enum {
    HERALD_FULL_EFFORT = 100
};
json_t *herald_odds_within(const struct herald_rules *rules, const json_t *request, int effort,
                           struct herald_error *error);

/* The same at full effort, but it calls `wanted` every few milliseconds of work, and gives up with
 * HERALD_STOPPING once that says no. */
json_t *herald_odds_while(const struct herald_rules *rules, const json_t *request,
                          bool (*wanted)(void *context), void *context, struct herald_error *error);

/* Whether a recorded result is the replayed one in all but its prose (summaries, labels and
 * explanations). If not, fails with HERALD_MISMATCH, pointing into the result and giving both
 * values. */
bool herald_results_agree(const json_t *recorded, const json_t *replayed,
                          struct herald_error *error);

#endif
