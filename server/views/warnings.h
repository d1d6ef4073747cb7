/* What deserves a director's look before an attack is rolled. A warning refuses nothing. */
#ifndef SERVER_VIEWS_WARNINGS_H
#define SERVER_VIEWS_WARNINGS_H

#include "ledger/act.h"

/* As herald_modifiers() gives them, of anything that has an `action` and a `situation`. */
json_t *modifiers_of_attack(struct act *act, const json_t *attack);

/* The other two give [{code, detail}]. */

/* Of the attack in hand, whose orders were given at that time. One that has ended has none. */
json_t *warnings_of_attack(struct act *act, const char *given_at);

/* Of one among filings that would be made now, in the battle in hand. */
json_t *warnings_of_order(struct act *act, const json_t *filings, size_t index);

#endif
