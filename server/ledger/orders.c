/* From one request to a set's entry, and then one for each of its attacks. */
#include "ledger/orders.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "law/forces.h"
#include "law/secrets.h"
#include "ledger/ledger.h"
#include "ledger/secret_store.h"

#include <string.h>

/* The one nation that `next` has been so far: NULL for none yet, and "" for several. */
static const char *narrow(const char *sole, const char *next)
{
    return !sole || strcmp(sole, next) == 0 ? next : "";
}

/* That of all their attackers; or, without any, the one that the actor plays here. Else "". */
static const char *nation_behind(struct act *act, const json_t *filings)
{
    const char *sole = NULL;
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        size_t place;
        json_t *id;
        json_array_foreach (json_object_get(filing, "attackers"), place, id) {
            const struct unit *unit = find_unit(act->campaign, json_string_value(id));
            sole = unit ? narrow(sole, unit->nation) : sole;
        }
    }
    if (sole)
        return sole;
    for (index = 0; index < act->battle->combatant_count; index++) {
        const char *nation = act->battle->combatants[index].nation;
        if (nation_is_played_by(act->campaign, nation, act->actor.name))
            sole = narrow(sole, nation);
    }
    return sole ? sole : "";
}

static json_t *without_notes(const json_t *filings)
{
    json_t *bare = json_array();
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        json_t *copy = json_copy(filing);
        json_object_del(copy, "note");
        json_array_append_new(bare, copy);
    }
    return bare;
}

/* `given` is the request's own filings, which have their notes; NULL for opened ones. */
static bool file_what_is_due(struct act *act, const json_t *given)
{
    struct actor caller = act->actor;
    const struct sequel *sequel = &act->campaign->sequel;
    act_become(act, sequel->author);
    bool filed = true;
    for (size_t index = 0; filed && json_array_size(sequel->filings); index++) {
        const json_t *note = json_object_get(json_array_get(given, index), "note");
        json_auto_t *request = json_pack("{s:O*}", "note", note);
        filed = ledger_append(act, &ENTRY_ATTACK_FILED, request);
    }
    act_become(act, caller.name);
    if (filed)
        ledger_save(act);
    return filed;
}

static json_t *fields_of(const json_t *request, const char *first, const char *second)
{
    return json_pack("{s:O*, s:O*}", first, json_object_get(request, first), second,
                     json_object_get(request, second));
}

static bool give_openly(struct act *act, const json_t *request, const json_t *filings,
                        const char *nation)
{
    json_auto_t *set = fields_of(request, "note", "commitment");
    json_object_update_new(set, fields_of(request, "nonce", "post_url"));
    json_object_set_new(set, "attacks", without_notes(filings));
    if (nation[0])
        json_object_set_new(set, "nation", json_string(nation));
    return ledger_append(act, &ENTRY_ORDERS_GIVEN, set);
}

static bool give_in_secret(struct act *act, const json_t *request, const json_t *filings,
                           const char *id)
{
    if (!id[0])
        return refuse(act, HERALD_INVALID, "/nation",
                      "Secret orders are one nation's. Say which, and give no other's.");
    json_auto_t *set = json_pack("{s:s, s:O*}", "nation", id, "commitment",
                                 json_object_get(request, "commitment"));
    struct deed deed = act_deed(act);
    deed.data = set;
    if (!require_spokesman(&deed))
        return false;
    if (!orders_check(&deed, id, filings))
        return herald_fail_within(act->error, "/attacks");

    new_secret_auto secret = secret_begin();
    json_t *attacks = without_notes(filings);
    for (size_t index = 0; index < json_array_size(attacks); index++)
        secret_add_text(&secret, json_array_get(attacks, index),
                        json_object_get(json_array_get(filings, index), "note"));
    json_object_set_new(secret.content, "attacks", attacks);
    json_object_update_new(secret.content, fields_of(request, "nonce", "post_url"));
    secret_add_text(&secret, secret.content, json_object_get(request, "note"));
    secret_add_players(&secret, find_nation(act->campaign, id));
    if (act->battle->director[0])
        secret_add_director(&secret, act->battle->director);
    return secret_hide_as(act, &ENTRY_ORDERS_HIDDEN, set, &secret);
}

int64_t give_orders(struct act *act, const json_t *request, const json_t *filings)
{
    if (!act_require(act, may_take_part))
        return 0;
    /* A fault in a filing says more than one in the nation that was guessed from it. */
    struct deed deed = act_deed(act);
    const char *nation = herald_text_at(request, "nation");
    if (!nation[0] && !orders_check(&deed, "", filings))
        return herald_fail_within(act->error, "/attacks");
    if (!nation[0])
        nation = nation_behind(act, filings);

    if (herald_flag_at(request, "secret"))
        return give_in_secret(act, request, filings, nation) ? act->campaign->seq : 0;
    if (!give_openly(act, request, filings, nation))
        return 0;
    int64_t id = act->campaign->seq;
    return file_what_is_due(act, filings) ? id : 0;
}

json_t *open_orders(struct act *act, bool closing)
{
    if (!closing && !act_require(act, may_open_orders))
        return NULL;
    json_auto_t *ids = json_array();
    for (const struct combatant *next; (next = orders_next_to_open(act->battle));) {
        json_int_t id = next->secret_orders;
        json_auto_t *request =
            json_pack("{s:I, s:O*}", "secret", id, "closing", closing ? json_true() : NULL);
        if (!ledger_append(act, &ENTRY_ORDERS_OPENED, request) || !file_what_is_due(act, NULL))
            return NULL;
        secret_forget_content(act, id);
        json_array_append_new(ids, json_integer(id));
    }
    return json_incref(ids);
}
