/* Telling what a resolve request came to, in any rule system. */
#ifndef SERVER_REPORTS_OUTCOME_H
#define SERVER_REPORTS_OUTCOME_H

#include "reports/document.h"

#include <herald/rules.h>

struct outcome {
    const struct herald_rules *rules;
    const json_t *request;
    const json_t *result;
    const json_t *names; /* of its units, by id */
    bool lacks_steps;    /* they were too many to read */
};

/* exchanges.c: what happened, and the dice. */

/* Whether it has too many exchanges to tell one by one. */
bool outcome_is_salvo(const struct outcome *outcome);
void outcome_tell(struct document *document, const struct outcome *outcome);

/* An item for each exchange, with its own dice. Each is led by `name`. */
void outcome_list_exchanges(struct document *document, const struct outcome *outcome,
                            const char *name);

/* "Destroyed ×2, damaged ×1." */
void outcome_sum_up(struct herald_buffer *phrase, const struct outcome *outcome);

/* "3 4, total 5 · 6 2, total 6", into an empty `phrase`. */
void outcome_add_dice(struct herald_buffer *phrase, const struct outcome *outcome);

/* workings.c: how its numbers add up, in a spoiler if that is long. */
void outcome_tell_workings(struct document *document, const struct outcome *outcome);

/* unit_changes.c: how each unit changed, and what is left of it. */
void outcome_tabulate_changes(struct document *document, const struct outcome *outcome);
void outcome_list_changes(struct document *document, const struct outcome *outcome);

/* The units of a request that its result can change. */
json_t *units_exposed(const struct herald_rules *rules, const json_t *request);

#endif
