/* Members as their readers see them. */
#include "views/member.h"

#include "law/people.h"

json_t *member_view(struct act *act, const char *user)
{
    struct deed deed = act_deed(act);
    const struct person *member = require_known_member(&deed, user);
    if (!member)
        return NULL;
    json_t *nations = store_json(
        act->db,
        "SELECT json_group_array(nation) FROM players WHERE campaign = :campaign AND user = :user",
        IN_CAMPAIGN(act), BIND(user, user));
    return json_pack("{s:s, s:b, s:b, s:o}", "user", user, "owner", member->owner, "director",
                     member->office == OFFICE_ACTIVE, "nations", nations);
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return member_view(act, row_text(row, 0));
}

json_t *member_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT user FROM members WHERE campaign = :campaign AND user > :after"
        "   AND (:nation IS NULL OR user IN"
        "        (SELECT user FROM players WHERE campaign = :campaign AND nation = :nation))"
        " ORDER BY user",
        IN_CAMPAIGN(act), BIND(after, listing->after), BIND(nation, listing->nation));
    return page_make(&rows, listing->limit, view_of_row, act);
}
