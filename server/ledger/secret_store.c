/* Keeping secrets, and telling who may read one. */
#include "ledger/secret_store.h"

#include "host/entropy.h"
#include "law/forces.h"
#include "law/secrets.h"
#include "ledger/ledger.h"
#include "ledger/quota.h"

#include <string.h>

/* Each user has a limit of their own, so that a refusal tells nothing of another's secrets. */
enum {
    MOST_MIB_KEPT = 8
};

struct new_secret secret_begin(void)
{
    char salt[HERALD_SALT_SIZE];
    random_hex(salt, sizeof salt);
    return (struct new_secret){json_pack("{s:s}", "salt", salt), json_object(), json_array()};
}

void secret_release(struct new_secret *secret)
{
    json_decref(secret->content);
    json_decref(secret->texts);
    json_decref(secret->readers);
}

void secret_add_text(struct new_secret *secret, json_t *holder, const json_t *body)
{
    if (!body)
        return;
    char salt[HERALD_SALT_SIZE];
    char hash[HERALD_HEX_SIZE];
    random_hex(salt, sizeof salt);
    herald_hash_text(salt, json_string_value(body), hash);
    json_object_set_new(secret->texts, hash, json_pack("{s:s, s:O}", "salt", salt, "body", body));
    json_object_set_new(holder, "text", json_string(hash));
}

void secret_add_director(struct new_secret *secret, const char *user)
{
    json_array_append_new(secret->readers, json_pack("[s, s]", user, ""));
}

void secret_add_players(struct new_secret *secret, const struct nation *nation)
{
    size_t index;
    json_t *player;
    json_array_foreach (nation->players, index, player)
        json_array_append_new(secret->readers, json_pack("[O, s]", player, nation->fact.key.id));
}

static bool require_room(struct act *act)
{
    if (!act->meter || !act->meter->quotas.log_mib ||
        store_integer(
            act->db,
            "SELECT sum(size) FROM secret_contents WHERE campaign = :campaign AND made_by = :user",
            IN_CAMPAIGN(act), BIND(user, act->actor.name)) < (int64_t)MOST_MIB_KEPT << 20)
        return true;
    return refuse(act, HERALD_LIMIT_REACHED, "",
                  "Your closed secrets fill the %d MiB that one user may have in a campaign. Open "
                  "some first.",
                  MOST_MIB_KEPT);
}

static void keep(struct act *act, int64_t id, const struct new_secret *secret)
{
    store_run(act->db,
              "INSERT INTO secret_contents (campaign, secret, made_by, size, content)"
              " VALUES (:campaign, :id, :user, length(:content) + length(:texts), :content)",
              IN_CAMPAIGN(act), BIND(id, id), BIND(user, act->actor.name),
              BIND(content, secret->content), BIND(texts, secret->texts));
    store_run(act->db,
              "INSERT INTO secret_texts (campaign, hash, salt, body)"
              " SELECT :campaign, key, value ->> 'salt', value ->> 'body' FROM json_each(:texts)",
              IN_CAMPAIGN(act), BIND(texts, secret->texts));
    store_run(act->db,
              "INSERT OR IGNORE INTO secret_readers (campaign, secret, user, nation)"
              " SELECT :campaign, :id, value ->> 0, value ->> 1 FROM json_each(:readers)",
              IN_CAMPAIGN(act), BIND(id, id), BIND(readers, secret->readers));
}

bool secret_hide_as(struct act *act, const struct entry_type *type, json_t *request,
                    const struct new_secret *secret)
{
    char hash[HERALD_HEX_SIZE];
    if (!require_room(act) || !secret_hash_of(secret->content, hash, act->error))
        return false;
    json_object_set_new(request, "hash", json_string(hash));
    if (!ledger_submit(act, type, request))
        return false;
    keep(act, act->campaign->seq, secret);
    return true;
}

static bool still_directs(struct act *act, const struct secret *secret)
{
    if (secret->kind == SECRET_NOTE)
        return is_director_without_nation(act->campaign, &act->actor);
    const struct battle *battle =
        secret->battle ? find_battle(act->campaign, secret->battle) : NULL;
    return act->actor.director && (!battle || strcmp(battle->director, act->actor.name) == 0);
}

bool secret_is_read_by_actor(struct act *act, const struct secret *secret)
{
    rows_auto role = store_query(act->db,
                                 "SELECT nation FROM secret_readers"
                                 " WHERE campaign = :campaign AND secret = :id AND user = :user",
                                 IN_CAMPAIGN(act), BIND(id, secret->fact.key.number),
                                 BIND(user, act->actor.name));
    while (rows_next(&role)) {
        const char *nation = row_text(&role, 0);
        if (nation[0] ? nation_is_played_by(act->campaign, nation, act->actor.name)
                      : still_directs(act, secret))
            return true;
    }
    return false;
}

json_t *secret_content(struct act *act, int64_t id)
{
    return store_json(
        act->db, "SELECT content FROM secret_contents WHERE campaign = :campaign AND secret = :id",
        IN_CAMPAIGN(act), BIND(id, id));
}

json_t *secret_text(struct act *act, const json_t *holder)
{
    return store_json(act->db,
                      "SELECT json_object('salt', salt, 'body', body) FROM secret_texts"
                      " WHERE campaign = :campaign AND hash = :hash AND body NOT NULL",
                      IN_CAMPAIGN(act), BIND(hash, herald_text_at(holder, "text")));
}

void secret_forget_content(struct act *act, int64_t id)
{
    store_run(act->db, "DELETE FROM secret_contents WHERE campaign = :campaign AND secret = :id",
              IN_CAMPAIGN(act), BIND(id, id));
    store_run(act->db, "DELETE FROM secret_readers WHERE campaign = :campaign AND secret = :id",
              IN_CAMPAIGN(act), BIND(id, id));
}

void secret_forget_text(struct act *act, const char *hash)
{
    store_run(act->db,
              "UPDATE secret_texts SET salt = NULL, body = NULL WHERE campaign = :campaign AND "
              "hash = :hash",
              IN_CAMPAIGN(act), BIND(hash, hash));
}
