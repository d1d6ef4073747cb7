/* The rules that a campaign plays by. */
#ifndef SERVER_VIEWS_HOUSE_RULES_H
#define SERVER_VIEWS_HOUSE_RULES_H

#include "ledger/act.h"

json_t *house_rules_view(struct act *act);

#endif
