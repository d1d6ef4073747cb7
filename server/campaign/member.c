/* Joining and leaving a campaign. */
#include "campaign/member.h"

#include "campaign/director.h"
#include "campaign/nation.h"
#include "campaign/types.h"

#include <string.h>

bool require_member(struct act *act)
{
    return act->actor.member || refuse(act, HERALD_FORBIDDEN, "",
                                       "Only a member of this campaign may do that, and %s is not "
                                       "one. An owner can add or invite them.",
                                       act->actor.name);
}

bool require_owner(struct act *act)
{
    return act->actor.owner ||
           refuse(act, HERALD_FORBIDDEN, "",
                  "Only an owner of this campaign may do that, and %s is not one.",
                  act->actor.name);
}

void member_include(struct act *act, const char *user)
{
    store_run(act->db, "INSERT OR IGNORE INTO members (campaign, user) VALUES (?1, ?2)",
              act->campaign.key, user);
}

void member_set(struct act *act, const char *user, bool owner)
{
    store_run(act->db, "INSERT OR REPLACE INTO members (campaign, user, owner) VALUES (?1, ?2, ?3)",
              act->campaign.key, user, owner);
}

static bool is_member(struct act *act, const char *user)
{
    return store_exists(act->db, "SELECT 1 FROM members WHERE campaign = ?1 AND user = ?2",
                        act->campaign.key, user);
}

static bool is_owner(struct act *act, const char *user)
{
    return store_integer(act->db, "SELECT owner FROM members WHERE campaign = ?1 AND user = ?2",
                         act->campaign.key, user);
}

static bool refuse_no_member(struct act *act, const char *user)
{
    return refuse(act, HERALD_NOT_FOUND, "", "%s is not a member of this campaign.", user);
}

static bool require_another_owner(struct act *act, const char *user)
{
    return store_exists(act->db,
                        "SELECT 1 FROM members WHERE campaign = ?1 AND user != ?2 AND owner",
                        act->campaign.key, user) ||
           refuse(act, HERALD_LAST_OWNER, "",
                  "%s is the campaign's last owner. Make another member an owner first.", user);
}

/* For one who is already a member, this gives or takes away ownership. */
static bool add(struct act *act, json_t *data)
{
    const char *user = herald_text_at(data, "user");
    bool owner = herald_flag_at(data, "owner");
    if (is_member(act, user) && (!json_object_get(data, "owner") || owner == is_owner(act, user)))
        return refuse(act, HERALD_TAKEN, "/user", "%s is already %s of this campaign.", user,
                      is_owner(act, user) ? "an owner" : "a member");
    if (!owner && !require_another_owner(act, user))
        return false;
    member_set(act, user, owner);
    return true;
}

const struct entry_type ENTRY_MEMBER_ADDED = {"member.added", .may = require_owner, .enact = add};

/* The invite itself is outside the log; what the law can see is that an owner stands behind it. */
static bool join(struct act *act, json_t *data)
{
    const char *host = herald_text_at(data, "invited_by");
    const char *nation = herald_text_at(data, "nation");
    if (!is_owner(act, host))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "This invite is from %s, who is not an owner of the campaign. Ask an owner "
                      "for a new one.",
                      host);
    if (act->actor.member && (!nation[0] || nation_is_played_by(act, nation, act->actor.name)))
        return refuse(act, HERALD_TAKEN, "", "%s has already joined.", act->actor.name);
    member_include(act, act->actor.name);
    return !nation[0] || (nation_require(act, nation, "/nation") &&
                          nation_add_player(act, nation, act->actor.name));
}

const struct entry_type ENTRY_MEMBER_JOINED = {"member.joined", .enact = join};

static bool remove_member(struct act *act, json_t *data)
{
    const char *user = herald_text_at(data, "user");
    if (!is_member(act, user))
        return refuse_no_member(act, user);
    if (strcmp(user, act->actor.name) != 0 && !require_owner(act))
        return false;
    if (!require_another_owner(act, user))
        return false;

    director_stand_down(act, user);
    store_run(act->db, "DELETE FROM players WHERE campaign = ?1 AND user = ?2", act->campaign.key,
              user);
    store_run(act->db, "DELETE FROM members WHERE campaign = ?1 AND user = ?2", act->campaign.key,
              user);
    return true;
}

const struct entry_type ENTRY_MEMBER_REMOVED = {"member.removed", .enact = remove_member};

json_t *member_view(struct act *act, const char *user)
{
    json_t *view = store_json(
        act->db, "SELECT " MEMBER_VIEW " FROM members m WHERE campaign = ?1 AND user = ?2",
        act->campaign.key, user);
    if (!view)
        refuse_no_member(act, user);
    return view;
}

json_t *member_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT user, " MEMBER_VIEW " FROM members m"
        " WHERE campaign = ?1 AND user > ?2 AND (?3 IS NULL OR user IN"
        "       (SELECT user FROM players WHERE campaign = ?1 AND nation = ?3)) ORDER BY user",
        act->campaign.key, listing->after, listing->nation);
    return page_of(&rows, listing->limit);
}
