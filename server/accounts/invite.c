/* Making, revoking and taking up invites. */
#include "accounts/invite.h"

#include "accounts/secret.h"
#include "campaign/nation.h"
#include "campaign/types.h"
#include "host/entropy.h"

#define LIVE_INVITES "(SELECT * FROM invites WHERE expires_at > " SQL_NOW ")"
#define INVITE_VIEW                                                                                \
    "json_object('id', id, 'nation', nation, 'uses_left', uses_left, 'created_by', created_by,"    \
    "  'created_at', created_at, 'expires_at', expires_at)"

json_t *invite_create(struct act *act, struct invite_terms terms, const char *public_url)
{
    if (terms.nation && !nation_require(act, terms.nation, "/nation"))
        return NULL;
    store_run(act->db, "DELETE FROM invites WHERE expires_at <= " SQL_NOW);

    char code[CODE_SIZE];
    random_hex(code, sizeof code);
    struct secret_hash hash = secret_hash(code);
    json_t *view = store_json(
        act->db,
        "INSERT INTO invites (expires_at, campaign, hash, nation, uses_left, created_by, id,"
        "                     created_at)"
        " VALUES (" SQL_EXPIRY ", ?2, ?3, ?4, ?5, ?6, " SQL_NEW_ID ", " SQL_NOW ")"
        " RETURNING " INVITE_VIEW,
        terms.seconds, act->campaign.key, hash.hex, terms.nation, terms.uses, act->actor.name);
    json_object_set_new(view, "code", json_string(code));
    json_object_set_new(view, "url", json_sprintf("%s/#/join/%s", public_url, code));
    return view;
}

int64_t invite_count(struct act *act)
{
    return store_integer(act->db, "SELECT count(*) FROM " LIVE_INVITES " WHERE campaign = ?1",
                         act->campaign.key);
}

json_t *invite_view(struct act *act, const char *id)
{
    json_t *view = store_json(
        act->db, "SELECT " INVITE_VIEW " FROM " LIVE_INVITES " WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, id);
    if (!view)
        refuse(act, HERALD_NOT_FOUND, "",
               "There is no such invite. It may have expired, or been used up or revoked.");
    return view;
}

json_t *invite_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT id, " INVITE_VIEW " FROM " LIVE_INVITES
                                 " WHERE campaign = ?1 AND id > ?2 ORDER BY id",
                                 act->campaign.key, listing->after);
    return page_of(&rows, listing->limit);
}

bool invite_revoke(struct act *act, const char *id)
{
    json_auto_t *view = invite_view(act, id);
    return view && store_run(act->db, "DELETE FROM invites WHERE campaign = ?1 AND id = ?2",
                             act->campaign.key, id);
}

json_t *invite_preview(struct act *act, const char *code)
{
    struct secret_hash hash = secret_hash(code);
    json_t *preview = store_json(
        act->db,
        "SELECT json_object('campaign', json_object('id', c.id, 'name', c.name),"
        "         'nation', json((SELECT json_object('id', n.id, 'name', n.name) FROM nations n"
        "                          WHERE n.campaign = i.campaign AND n.id = i.nation)),"
        "         'invited_by', i.created_by, 'expires_at', i.expires_at)"
        "  FROM " LIVE_INVITES " i JOIN campaigns c ON c.key = i.campaign WHERE i.hash = ?1",
        hash.hex);
    if (!preview)
        refuse(act, HERALD_FORBIDDEN, "/invite",
               "This invite is mistyped, expired, used up or revoked. Ask for a new one.");
    return preview;
}

bool invite_accept(struct act *act, const char *code, const char *user)
{
    json_auto_t *invite = invite_preview(act, code);
    if (!invite)
        return false;
    json_auto_t *request =
        json_pack("{s:O, s:O*}", "invited_by", json_object_get(invite, "invited_by"), "nation",
                  json_object_get(json_object_get(invite, "nation"), "id"));
    if (!act_open_as_host(act, herald_text_at(json_object_get(invite, "campaign"), "id"), user) ||
        !law_submit(act, &ENTRY_MEMBER_JOINED, request))
        return false;

    struct secret_hash hash = secret_hash(code);
    store_run(act->db, "UPDATE invites SET uses_left = uses_left - 1 WHERE hash = ?1", hash.hex);
    store_run(act->db, "DELETE FROM invites WHERE hash = ?1 AND uses_left = 0", hash.hex);
    return true;
}
