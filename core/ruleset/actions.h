/* Routines as the engine sees them. */
#ifndef HERALD_RULESET_ACTIONS_H
#define HERALD_RULESET_ACTIONS_H

#include "engine/rules_internal.h"

struct routine;

/* The action `roll`, which every system has. */
extern const struct action roll_action;

struct action action_of_routine(const struct ruleset *ruleset, const struct routine *routine);

/* Runs the fight's machine once, and tells it in at most `most_lines` if the fight has a narration.
 * Gives the outcome. A fault is undone. */
int run_routine(struct fight *fight, int most_lines);

/* What the ruleset's formula makes of a unit's record, or else its system. */
int64_t ruleset_strength(const struct herald_rules *rules, void *stats);

/* New rules with the same text, on patched tables. */
struct herald_rules *ruleset_patched(const struct herald_rules *rules, const json_t *patch,
                                     struct herald_error *error);

/* Adds the members that a ruleset has to a description of rules. */
void ruleset_describe(const struct herald_rules *rules, json_t *description);

void ruleset_free(struct ruleset *ruleset); /* NULL is allowed */

#endif
