/* What waits for a user, across the campaigns of which they are a member. */
#ifndef SERVER_VIEWS_INBOX_H
#define SERVER_VIEWS_INBOX_H

#include "ledger/act.h"
#include "store/page.h"

/* By campaign, battle and attack. It takes each of them in hand in turn. */
json_t *inbox_list(struct act *act, const char *user, const struct listing *listing);

#endif
