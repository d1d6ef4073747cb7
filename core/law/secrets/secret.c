/* The one mechanism behind secret orders, notes and rolls. */
#include "law/secrets.h"

#include "law/battles.h"

#include <herald/memory.h>
#include <string.h>

const char *const SECRET_KIND_NAMES[SECRET_KIND_COUNT] = {"orders", "note", "roll"};
const char *const SECRET_STATUS_NAMES[SECRET_STATUS_COUNT] = {"closed", "open", "replaced",
                                                              "lapsed"};

bool secret_hash_of(const json_t *content, char hash[HERALD_HEX_SIZE], struct herald_error *error)
{
    size_t size;
    herald_text_auto *bytes = herald_json_canonical(content, &size, error);
    if (bytes)
        herald_hash(bytes, size, hash);
    return bytes != NULL;
}

struct secret *secret_hide(struct deed *deed, enum secret_kind kind)
{
    struct secret *secret =
        campaign_add(deed->campaign, FACT_SECRET, (struct fact_key){.number = deed_entry(deed)});
    secret->kind = kind;
    copy_text(secret->made_by, deed->actor.name);
    copy_text(secret->hash, herald_text_at(deed->data, "hash"));
    copy_text(secret->nation, herald_text_at(deed->data, "nation"));
    return secret;
}

struct secret *require_secret(struct deed *deed, enum secret_kind kind, int64_t id)
{
    struct secret *secret = find_secret(deed->campaign, id);
    if (secret && secret->kind == kind)
        return secret;
    deny(deed, HERALD_NOT_FOUND, "", "This campaign has no such secret %s.",
         SECRET_KIND_NAMES[kind]);
    return NULL;
}

bool require_closed(struct deed *deed, const struct secret *secret)
{
    static const char *const WHY_NOT[SECRET_STATUS_COUNT] = {
        [SECRET_OPEN] = "That secret is open already.",
        [SECRET_REPLACED] = "Later orders replaced those, so they stay closed.",
        [SECRET_LAPSED] = "That secret was lost when the campaign moved to this server.",
    };
    return secret->status == SECRET_CLOSED ||
           deny(deed, HERALD_WRONG_STATE, "", "%s", WHY_NOT[secret->status]);
}

bool secret_open(struct deed *deed, struct secret *secret)
{
    const json_t *content = json_object_get(deed->data, "content");
    char hash[HERALD_HEX_SIZE];
    if (!require_closed(deed, secret))
        return false;
    if (!secret_hash_of(content, hash, deed->error) || strcmp(hash, secret->hash) != 0)
        return deny(deed, HERALD_MISMATCH, "/content",
                    "This is not the content whose hash entry %lld holds.",
                    (long long)secret->fact.key.number);
    if (strcmp(herald_text_at(content, "text"), deed->text_hash) != 0)
        return deny(deed, HERALD_BAD_TEXT, "/content/text",
                    "Its free text is not the one that the secret held.");
    secret->status = SECRET_OPEN;
    secret->opening_entry = deed_entry(deed);
    campaign_change(deed->campaign, &secret->fact);
    return true;
}

void secrets_lapse(struct campaign *campaign)
{
    facts_auto secrets = campaign_facts(campaign, FACT_SECRET, (struct fact_key){0});
    for_each_fact (secret, secret, secrets) {
        if (secret->status != SECRET_CLOSED)
            continue;
        secret->status = SECRET_LAPSED;
        campaign_change(campaign, &secret->fact);
        struct battle *battle = secret->battle ? find_battle(campaign, secret->battle) : NULL;
        struct combatant *combatant = battle ? roster_find(battle, secret->nation) : NULL;
        if (!combatant)
            continue;
        combatant->secret_orders = 0;
        combatant->move = MOVE_NONE;
        roster_change(campaign, battle);
    }
}

bool is_director_without_nation(struct campaign *campaign, const struct actor *actor)
{
    if (!actor->director)
        return false;
    facts_auto nations = campaign_facts(campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        if (herald_json_lists(nation->players, actor->name))
            return false;
    return true;
}
