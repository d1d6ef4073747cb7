/* How a rolled attack adds up, beside its signed result. */
#ifndef SERVER_VIEWS_WORKINGS_H
#define SERVER_VIEWS_WORKINGS_H

#include "ledger/act.h"

/* What it takes to tell apart units of one name. Both are NULL if an attack has none. */
struct namesakes {
    struct herald_rules *rules;
    json_t *nations;
};

#define namesakes_auto __attribute__((cleanup(namesakes_release))) struct namesakes

/* Those of an attack's view. */
struct namesakes namesakes_of(struct act *act, const json_t *attack);
void namesakes_release(struct namesakes *namesakes);

/* Gives an attack's view its `workings`, if it has a result. A long result gets those of its first
 * exchanges. Any thread may do it. */
void workings_add(json_t *attack, const struct namesakes *namesakes);

/* Those of the view's exchange `number`, from 1. NULL, with an error, if it has none. */
json_t *workings_of_exchange(struct act *act, const json_t *attack, int64_t number);

/* The name of the nation of each unit in an attack's input, by the unit's id. */
json_t *nations_of_units(struct act *act, const json_t *input);

#endif
