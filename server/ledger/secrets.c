/* What goes into a secret note or roll, and who its readers are. */
#include "ledger/secrets.h"

#include "law/people.h"
#include "law/secrets.h"
#include "ledger/ledger.h"
#include "ledger/secret_store.h"

static void add_directors_without_nations(struct act *act, struct new_secret *secret)
{
    rows_auto director = store_query(
        act->db,
        "SELECT user FROM directors d WHERE campaign = :campaign AND status = 'active'"
        "   AND NOT EXISTS (SELECT 1 FROM players WHERE campaign = :campaign AND user = d.user)",
        IN_CAMPAIGN(act));
    while (rows_next(&director))
        secret_add_director(secret, row_text(&director, 0));
}

bool hide_note(struct act *act, const json_t *request)
{
    const struct nation *own = act_nation(act, herald_text_at(request, "nation"), "/nation");
    if (!own)
        return false;
    new_secret_auto secret = secret_begin();
    secret_add_text(&secret, secret.content, json_object_get(request, "text"));
    secret_add_players(&secret, own);
    add_directors_without_nations(act, &secret);

    json_t *shared_with = json_object_get(request, "shared_with");
    json_object_set_new(secret.content, "shared_with",
                        shared_with ? json_incref(shared_with) : json_array());
    size_t index;
    json_t *id;
    json_array_foreach (shared_with, index, id) {
        const struct nation *ally = act_nation(act, json_string_value(id), "");
        if (!ally) {
            act->error->code = HERALD_INVALID;
            return herald_fail_within(act->error, "/shared_with/%zu", index);
        }
        secret_add_players(&secret, ally);
    }
    json_auto_t *shown = json_pack("{s:s}", "nation", own->fact.key.id);
    return secret_hide_as(act, &ENTRY_NOTE_HIDDEN, shown, &secret);
}

/* Whom a secret roll is for is part of the secret. */
static bool add_nation_told(struct act *act, struct new_secret *secret, const char *id)
{
    const struct nation *nation = act_nation(act, id, "/nation");
    if (!nation)
        return false;
    if (herald_json_lists(nation->players, act->actor.name))
        return refuse(act, HERALD_NOT_NEUTRAL, "/nation",
                      "%s plays %s, so another Battle Director must make its secret rolls.",
                      act->actor.name, nation->name);
    json_object_set_new(secret->content, "nation", json_string(id));
    secret_add_players(secret, nation);
    return true;
}

/* Or a director could roll in secret many times, and say afterwards what each was for. */
static bool require_purpose(struct act *act, const json_t *request)
{
    return json_object_get(request, "purpose") ||
           refuse(act, HERALD_INVALID, "/purpose",
                  "A secret roll needs a purpose, which everyone can see.");
}

static bool hide_roll(struct act *act, const json_t *request)
{
    struct deed deed = act_deed(act);
    if (!require_director(&deed) || !require_purpose(act, request) ||
        !plain_roll_check(&deed, request))
        return false;
    new_secret_auto secret = secret_begin();
    json_object_update_new(secret.content,
                           json_pack("{s:s, s:s}", "formula", herald_text_at(request, "formula"),
                                     "nonce", herald_text_at(request, "nonce")));
    secret_add_text(&secret, secret.content, json_object_get(request, "note"));
    secret_add_director(&secret, act->actor.name);
    const char *nation = herald_text_at(request, "nation");
    if (nation[0] && !add_nation_told(act, &secret, nation))
        return false;
    json_auto_t *shown = json_pack("{s:O}", "purpose", json_object_get(request, "purpose"));
    return secret_hide_as(act, &ENTRY_ROLL_HIDDEN, shown, &secret);
}

bool make_plain_roll(struct act *act, const json_t *request)
{
    if (herald_flag_at(request, "secret"))
        return hide_roll(act, request);
    if (json_object_get(request, "nation"))
        return refuse(act, HERALD_INVALID, "/nation",
                      "Only a secret roll is for one nation. Everyone sees this one.");
    json_auto_t *open = json_copy((json_t *)request);
    json_object_del(open, "secret");
    return ledger_submit(act, &ENTRY_ROLL_MADE, open);
}

bool open_secret(struct act *act, const struct entry_type *type, int64_t id)
{
    json_auto_t *request = json_pack("{s:I}", "secret", (json_int_t)id);
    if (!ledger_submit(act, type, request))
        return false;
    secret_forget_content(act, id);
    return true;
}
