/* Who belongs to a campaign, and who owns it. */
#ifndef SERVER_CAMPAIGN_MEMBER_H
#define SERVER_CAMPAIGN_MEMBER_H

#include "campaign/act.h"
#include "store/page.h"

bool require_member(struct act *act);
bool require_owner(struct act *act);

/* Makes `user` a member, if they are not one already. */
void member_include(struct act *act, const char *user);
void member_set(struct act *act, const char *user, bool owner);

/* NULL, with an error, if there is no such member. */
json_t *member_view(struct act *act, const char *user);
json_t *member_list(struct act *act, const struct listing *listing);

/* Of the row `m` of members. */
#define MEMBER_VIEW                                                                                \
    "json_object('user', m.user, 'owner', json(iif(m.owner, 'true', 'false')),"                    \
    "  'director', json(iif(EXISTS (SELECT 1 FROM directors d WHERE d.campaign = m.campaign"       \
    "                      AND d.user = m.user AND d.status = 'active'), 'true', 'false')),"       \
    "  'nations', (SELECT json_group_array(nation) FROM players p"                                 \
    "               WHERE p.campaign = m.campaign AND p.user = m.user))"

#endif
