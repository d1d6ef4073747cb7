/* What the host adds to the entries of orders, secrets and plain rolls. See draft.c. */
#ifndef SERVER_LEDGER_SECRET_DRAFTS_H
#define SERVER_LEDGER_SECRET_DRAFTS_H

#include "ledger/draft.h"

bool draft_orders(struct draft *draft);
bool draft_plain_roll(struct draft *draft);
bool draft_opening(struct draft *draft);
bool draft_roll_opening(struct draft *draft);

/* For the attack that a set of orders has due, and for the end of one that came from a set. */
bool draft_ordered_attack(struct draft *draft);
bool draft_end_of_ordered_attack(struct draft *draft, const struct order_set *set);

#endif
