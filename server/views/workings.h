/* How a rolled attack adds up, beside its signed result. */
#ifndef SERVER_VIEWS_WORKINGS_H
#define SERVER_VIEWS_WORKINGS_H

#include "ledger/act.h"

/* Gives an attack's view its `workings`, if it has a result. A long result gets those of its first
 * exchanges. */
void workings_add(struct act *act, json_t *attack);

/* Those of the view's exchange `number`, from 1. NULL, with an error, if it has none. */
json_t *workings_of_exchange(struct act *act, const json_t *attack, int64_t number);

/* The name of the nation of each unit in an attack's input, by the unit's id. */
json_t *nations_of_units(struct act *act, const json_t *input);

#endif
