/* Making, revoking and taking up invites. */
#include "accounts/invite.h"

#include "accounts/secret.h"
#include "accounts/stamp.h"
#include "host/entropy.h"
#include "ledger/ledger.h"
#include "views/nation.h"

enum {
    MAX_PLAYERS = 100 /* as many as an edit to a nation can list */
};

json_t *invite_create(struct act *act, struct invite_terms terms, const char *public_url)
{
    if (terms.nation && !act_nation(act, terms.nation, "/nation"))
        return NULL;
    struct moment now = moment_in(0);
    store_run(act->db, "DELETE FROM invites WHERE expires_at <= :now", BIND(now, now.text));

    char code[CODE_SIZE];
    random_hex(code, sizeof code);
    struct secret_hash hash = secret_hash(code);
    struct moment end = moment_in(terms.seconds);
    struct row_id id = row_id_new();
    json_t *view = store_json(
        act->db,
        "INSERT INTO invites (campaign, id, hash, nation, uses_left, created_by, created_at,"
        "                     created_entry, expires_at)"
        " VALUES (:campaign, :id, :hash, :nation, :uses, :by, :now, :entry, :end)"
        " RETURNING json_object('id', id, 'nation', nation, 'uses_left', uses_left,"
        "   'created_by', created_by, 'created_at', created_at, 'expires_at', expires_at)",
        BIND(campaign, act->key), BIND(id, id.text), BIND(hash, hash.hex),
        BIND(nation, terms.nation), BIND(uses, terms.uses), BIND(by, act->actor.name),
        BIND(now, now.text), BIND(entry, act->campaign->seq), BIND(end, end.text));
    json_object_set_new(view, "code", json_string(code));
    json_object_set_new(view, "url", json_sprintf("%s/#/join/%s", public_url, code));
    return view;
}

int64_t invite_count(struct act *act)
{
    return store_integer(act->db, "SELECT count(*) FROM live_invites WHERE campaign = :campaign",
                         BIND(campaign, act->key));
}

json_t *invite_view(struct act *act, const char *id)
{
    json_t *view = store_json(
        act->db, "SELECT shown FROM live_invites WHERE campaign = :campaign AND id = :id",
        BIND(campaign, act->key), BIND(id, id));
    if (!view)
        refuse(act, HERALD_NOT_FOUND, "",
               "There is no such invite. It may have expired, or been used up or revoked.");
    return view;
}

json_t *invite_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT id, shown FROM live_invites"
                                 " WHERE campaign = :campaign AND id > :after ORDER BY id",
                                 BIND(campaign, act->key), BIND(after, listing->after));
    return page_of(&rows, listing->limit);
}

bool invite_revoke(struct act *act, const char *id)
{
    json_auto_t *view = invite_view(act, id);
    return view && store_run(act->db, "DELETE FROM invites WHERE campaign = :campaign AND id = :id",
                             BIND(campaign, act->key), BIND(id, id));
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
        "  FROM live_invites i JOIN campaigns c ON c.key = i.campaign WHERE i.hash = :hash",
        BIND(hash, hash.hex));
    if (!preview)
        refuse(act, HERALD_FORBIDDEN, "/invite",
               "This invite is mistyped, expired, used up or revoked. Ask for a new one.");
    return preview;
}

/* One who was put out of the campaign, or out of the nation that the invite gave them, needs a
 * newer one. One who left of their own accord does not. */
static bool require_still_welcome(struct act *act, const struct secret_hash *hash)
{
    bool put_out = store_exists(
        act->db,
        "SELECT 1 FROM invites i CROSS JOIN entries e INDEXED BY entries_by_type"
        " WHERE hash = :hash AND e.campaign = i.campaign AND seq > created_entry"
        "   AND type IN ('member.removed', 'member.joined') AND iif(type = 'member.removed',"
        "       actor != :user AND bytes ->> '$.data.user' = :user,"
        "       actor = :user AND :member AND bytes ->> '$.data.nation' = nation AND NOT EXISTS"
        "         (SELECT 1 FROM players p"
        "           WHERE p.campaign = i.campaign AND p.nation = i.nation AND user = :user))",
        BIND(hash, hash->hex), BIND(user, act->actor.name), BIND(member, act->actor.member));
    return !put_out || refuse(act, HERALD_FORBIDDEN, "/invite",
                              "An owner has removed you since this invite was made, so it no "
                              "longer admits you. Ask for a new one.");
}

static bool require_room(struct act *act, const json_t *nation)
{
    int64_t others =
        store_integer(act->db,
                      "SELECT count(*) FROM players WHERE campaign = :campaign AND nation = "
                      ":nation AND user != :user",
                      BIND(campaign, act->key), BIND(nation, herald_text_at(nation, "id")),
                      BIND(user, act->actor.name));
    return others < MAX_PLAYERS ||
           refuse(act, HERALD_LIMIT_REACHED, "/invite",
                  "%s has the %d players that a nation may. Ask an owner for a place.",
                  herald_text_at(nation, "name"), MAX_PLAYERS);
}

bool invite_accept(struct act *act, const char *code, const char *user)
{
    json_auto_t *invite = invite_preview(act, code);
    if (!invite)
        return false;
    const json_t *nation = json_object_get(invite, "nation");
    json_auto_t *request =
        json_pack("{s:O, s:O*}", "invited_by", json_object_get(invite, "invited_by"), "nation",
                  json_object_get(nation, "id"));
    struct secret_hash hash = secret_hash(code);
    if (!act_open_as_host(act, herald_text_at(json_object_get(invite, "campaign"), "id"), user) ||
        !require_still_welcome(act, &hash) || !require_room(act, nation) ||
        !ledger_submit(act, &ENTRY_MEMBER_JOINED, request))
        return false;

    store_run(act->db, "UPDATE invites SET uses_left = uses_left - 1 WHERE hash = :hash",
              BIND(hash, hash.hex));
    store_run(act->db, "DELETE FROM invites WHERE hash = :hash AND uses_left = 0",
              BIND(hash, hash.hex));
    return true;
}
