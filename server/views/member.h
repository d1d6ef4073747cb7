/* Who belongs to a campaign, and who owns it. */
#ifndef SERVER_VIEWS_MEMBER_H
#define SERVER_VIEWS_MEMBER_H

#include "ledger/act.h"
#include "store/page.h"

/* NULL, with an error, if there is no such member. */
json_t *member_view(struct act *act, const char *user);
json_t *member_list(struct act *act, const struct listing *listing);

#endif
