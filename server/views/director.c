/* Battle Directors as their readers see them. */
#include "views/director.h"

#include "law/people.h"
#include "views/log.h"

json_t *director_view(struct act *act, const char *user)
{
    struct deed deed = act_deed(act);
    const struct person *director = require_known_director(&deed, user);
    if (!director)
        return NULL;
    json_t *view = json_pack("{s:s, s:s}", "user", user, "status", OFFICE_NAMES[director->office]);
    log_set_text(act, view, "reason", director->revocation_entry);
    return view;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return director_view(act, row_text(row, 0));
}

json_t *director_list(struct act *act, const struct listing *listing)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT user FROM directors WHERE campaign = :campaign AND user > :after"
                    "   AND coalesce(:status, 'active') IN (status, 'all') ORDER BY user",
                    IN_CAMPAIGN(act), BIND(after, listing->after), BIND(status, listing->status));
    return page_make(&rows, listing->limit, view_of_row, act);
}
