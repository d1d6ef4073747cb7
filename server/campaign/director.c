/* Designating and revoking Battle Directors. */
#include "campaign/director.h"

#include "campaign/member.h"
#include "campaign/text.h"
#include "campaign/types.h"

#include <string.h>

bool require_director(struct act *act)
{
    return act->actor.director ||
           refuse(
               act, HERALD_NOT_DIRECTOR, "",
               "Only a Battle Director may do that, and %s is not one. An owner designates them.",
               act->actor.name);
}

static bool has_status(struct act *act, const char *user, const char *status)
{
    return store_exists(act->db,
                        "SELECT 1 FROM directors WHERE campaign = ?1 AND user = ?2 AND status = ?3",
                        act->campaign.key, user, status);
}

static bool refuse_no_director(struct act *act, const char *user)
{
    return refuse(act, HERALD_NOT_FOUND, "", "%s has never been a director of this campaign.",
                  user);
}

void director_stand_down(struct act *act, const char *user)
{
    store_run(act->db,
              "UPDATE directors SET status = 'revoked'"
              " WHERE campaign = ?1 AND user = ?2 AND status = 'active'",
              act->campaign.key, user);
    store_run(act->db,
              "UPDATE battles SET director = NULL"
              " WHERE campaign = ?1 AND director = ?2 AND status = 'open'",
              act->campaign.key, user);
}

static bool designate(struct act *act, json_t *data)
{
    const char *user = herald_text_at(data, "user");
    if (has_status(act, user, "banned"))
        return refuse(act, HERALD_BANNED, "/user",
                      "%s was revoked for dishonesty, and can never direct in this campaign again.",
                      user);
    if (has_status(act, user, "active"))
        return refuse(act, HERALD_TAKEN, "/user", "%s is already a Battle Director.", user);

    member_include(act, user);
    store_run(act->db,
              "INSERT OR REPLACE INTO directors (campaign, user, status) VALUES (?1, ?2, 'active')",
              act->campaign.key, user);
    return true;
}

const struct entry_type ENTRY_DIRECTOR_DESIGNATED = {"director.designated", .may = require_owner,
                                                     .enact = designate};

/* One who has already stood down can still be banned, or resigning would escape the ban. */
static bool revoke(struct act *act, json_t *data)
{
    const char *user = herald_text_at(data, "user");
    bool dishonesty = herald_flag_at(data, "dishonesty");
    bool active = has_status(act, user, "active");
    bool banned = has_status(act, user, "banned");
    if (!active && !banned && !has_status(act, user, "revoked"))
        return refuse_no_director(act, user);
    if (!(active && strcmp(user, act->actor.name) == 0) && !require_owner(act))
        return false;
    if (banned || !(active || dishonesty))
        return refuse(act, HERALD_WRONG_STATE, "", "%s is no longer a Battle Director.", user);

    director_stand_down(act, user);
    store_run(act->db,
              "UPDATE directors SET status = iif(?3, 'banned', 'revoked'), reason_entry = ?4"
              " WHERE campaign = ?1 AND user = ?2",
              act->campaign.key, user, dishonesty, act_entry(act));
    return true;
}

const struct entry_type ENTRY_DIRECTOR_REVOKED = {"director.revoked", .text_field = "reason",
                                                  .needs_text = true, .enact = revoke};

#define DIRECTOR_VIEW                                                                              \
    "json_object('user', user, 'status', status, " SQL_TEXT("reason", "reason_entry") ")"

json_t *director_view(struct act *act, const char *user)
{
    json_t *view = store_json(
        act->db, "SELECT " DIRECTOR_VIEW " FROM directors WHERE campaign = ?1 AND user = ?2",
        act->campaign.key, user);
    if (!view)
        refuse_no_director(act, user);
    return view;
}

json_t *director_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT user, " DIRECTOR_VIEW " FROM directors"
                                 " WHERE campaign = ?1 AND user > ?2"
                                 "   AND coalesce(?3, 'active') IN (status, 'all') ORDER BY user",
                                 act->campaign.key, listing->after, listing->status);
    return page_of(&rows, listing->limit);
}
