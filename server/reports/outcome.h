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
};

/* exchanges.c: what happened, and the dice. */
void outcome_tell(struct document *document, const struct outcome *outcome);
void outcome_sum_up(struct phrase *phrase, const struct outcome *outcome);
void outcome_list_dice(struct document *document, const struct outcome *outcome);

/* workings.c: an item for each number that modifiers went into. */
void outcome_list_modifiers(struct document *document, const struct outcome *outcome);

/* losses.c: how each unit changed, and what is left of it. */
void outcome_tabulate_losses(struct document *document, const struct outcome *outcome);
void outcome_list_losses(struct document *document, const struct outcome *outcome);

#endif
