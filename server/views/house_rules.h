/* The rules that a campaign plays by. */
#ifndef SERVER_VIEWS_HOUSE_RULES_H
#define SERVER_VIEWS_HOUSE_RULES_H

#include "ledger/act.h"

json_t *house_rules_view(struct act *act);

/* After ledger_try() has tried new rules: {units, nations}, with each unit and nation that
 * they would change as {id, name, changes}. */
json_t *house_rules_effects(struct act *act);

#endif
