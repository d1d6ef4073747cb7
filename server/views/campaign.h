/* The campaign itself: its settings, and the head of its log. */
#ifndef SERVER_VIEWS_CAMPAIGN_H
#define SERVER_VIEWS_CAMPAIGN_H

#include "ledger/act.h"
#include "store/page.h"

json_t *campaign_view(struct act *act);

/* The campaigns that the actor can see; with `own_only`, those that they are a member of. It takes
 * up each in turn. */
json_t *campaign_list(struct act *act, bool own_only, const struct listing *listing);

#endif
