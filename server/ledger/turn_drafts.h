/* What the host adds to the entries of turns and actions. For the table in draft.c. */
#ifndef SERVER_LEDGER_TURN_DRAFTS_H
#define SERVER_LEDGER_TURN_DRAFTS_H

#include "ledger/draft.h"

bool draft_end_of_turn(struct draft *draft);
bool draft_readiness(struct draft *draft);
bool draft_action(struct draft *draft);
bool draft_end_of_action(struct draft *draft);

#endif
