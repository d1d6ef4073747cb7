/* The attacks of a round or a battle, a line to each. */
#ifndef SERVER_REPORTS_ATTACK_LIST_H
#define SERVER_REPORTS_ATTACK_LIST_H

#include "ledger/act.h"
#include "reports/document.h"

/* [{id, status, round}], in order, of the battle in hand. `round` may be EVERY_ROUND. */
json_t *attacks_listed(struct act *act, int64_t round);

/* Their lines, what was done to them, a round's dice, and the assurances. `roster` is the battle's.
 */
void attacks_tell(struct document *document, struct act *act, const json_t *attacks,
                  const json_t *roster, int64_t round, bool unabridged);

/* unfiled_orders.c: the secret orders of that round that became no attack, each with its cause. */
void unfiled_orders_tell(struct document *document, struct act *act, int64_t round);

#endif
