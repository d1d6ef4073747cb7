/* Putting a draft to the law, and signing and storing what passes. */
#include "ledger/ledger.h"

#include "host/entropy.h"
#include "ledger/draft.h"
#include "ledger/quota.h"
#include "ledger/secret_store.h"
#include "ledger/stint.h"

#include <herald/memory.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* Roughly the memory that an entry leaves behind in its campaign. */
enum {
    WEIGHT_OF_A_SIGNED_BYTE = 4
};

/* Time never runs back in a log. */
static void tell_time(const struct campaign *campaign, char now[TIME_SIZE])
{
    time_t seconds = time(NULL);
    struct tm utc;
    strftime(now, TIME_SIZE, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&seconds, &utc));
    if (strcmp(now, campaign->time) < 0)
        memcpy(now, campaign->time, TIME_SIZE);
}

/* The salt keeps a short text from being guessed from its hash once it is redacted. */
struct salted_text {
    char salt[HERALD_SALT_SIZE];
    char hash[HERALD_HEX_SIZE]; /* "" if there is no text */
};

static struct salted_text salt_text(const struct draft *draft)
{
    struct salted_text salted = {0};
    if (!draft->text)
        return salted;
    if (draft->kept_text)
        copy_text(salted.salt, herald_text_at(draft->kept_text, "salt"));
    else
        random_hex(salted.salt, sizeof salted.salt);
    herald_hash_text(salted.salt, draft->text, salted.hash);
    return salted;
}

static bool judge(struct draft *draft, const struct salted_text *text, struct deed *deed)
{
    *deed = act_deed(draft->act);
    deed->data = draft->data;
    deed->has_text = draft->text != NULL;
    deed->text_hash = text->hash;
    if (!law_apply(deed, draft->type))
        return false;
    law_fill_derived(deed);
    return true;
}

static bool sign_and_store(struct draft *draft, const struct salted_text *text,
                           const struct deed *deed)
{
    struct act *act = draft->act;
    struct campaign *campaign = act->campaign;
    char now[TIME_SIZE];
    tell_time(campaign, now);
    json_auto_t *entry =
        json_pack("{s:i, s:s, s:I, s:s, s:s, s:s, s:s, s:O, s:s*}", "v", campaign->version,
                  "campaign", campaign->id, "seq", (json_int_t)deed_entry(deed), "prev",
                  campaign->hash, "time", now, "actor", deed->actor.name, "type", draft->type->name,
                  "data", deed->data, "text", draft->text ? text->hash : NULL);
    size_t size;
    herald_text_auto *bytes = herald_json_canonical(entry, &size, act->error);
    if (!bytes)
        return false;

    char signature[HERALD_SIGNATURE_SIZE];
    char hash[HERALD_HEX_SIZE];
    herald_hash(bytes, size, hash);
    campaign_advance(campaign, hash, now);
    struct applied_entry applied = {
        deed, draft->type, bytes, size, signature, draft->text ? text->salt : NULL, draft->text,
    };
    signing_begin(&act->ledger->signing, act->ledger->signer, &act->stored->projection, &applied,
                  signature);
    projection_add_entry(&act->stored->projection, &applied);
    act->stored->weight += WEIGHT_OF_A_SIGNED_BYTE * size;
    act->key = act->stored->projection.key;
    draft_store_seeds(draft);
    if (draft->kept_text)
        secret_forget_text(act, text->hash);
    return true;
}

/* The act takes in hand what the entry has made, and its actor's roles may have changed. */
static void follow(struct act *act, const struct entry_type *type, const struct deed *deed)
{
    if (deed->battle)
        act->battle = deed->battle;
    if (deed->attack && deed->attack != act->attack)
        act_take_attack(act, deed->attack->id);
    if (type->about == ABOUT_CAMPAIGN)
        act_become(act, deed->actor.name);
    if (!deed->attack)
        return;

    char seq[sizeof "9223372036854775807"];
    snprintf(seq, sizeof seq, "%lld", (long long)act->campaign->seq);
    if (!act->fresh)
        act->fresh = json_object();
    json_object_set(act->fresh, seq, deed->data);
}

static bool enter(struct draft *draft)
{
    struct act *act = draft->act;
    deed_auto deed = {0};
    struct salted_text text = salt_text(draft);
    if (!stint_allows(act, draft->type) || !judge(draft, &text, &deed))
        return false;
    if (draft->is_trial)
        campaign_advance(act->campaign, NO_HASH, act->campaign->time);
    else if (!quota_allows(act, draft->type) || !sign_and_store(draft, &text, &deed))
        return false;
    follow(act, draft->type, &deed);
    return true;
}

/* A campaign stays under its law until it first uses something that only a newer one has. */
static bool upgrade_to(struct act *act, int version, bool is_trial)
{
    if (version <= act->campaign->version)
        return true;
    json_auto_t *request = json_pack("{s:i}", "version", version);
    draft_auto upgrade = {act, &ENTRY_LAW_UPGRADED, is_trial};
    draft_begin(&upgrade, request);
    if (!draft_complete(&upgrade) || !enter(&upgrade))
        return false;
    if (!is_trial)
        ledger_save(act);
    return true;
}

bool ledger_upgrade(struct act *act, int version)
{
    return upgrade_to(act, version, false);
}

static bool make_entry(struct act *act, const struct entry_type *type, const json_t *request,
                       bool is_trial)
{
    bool founds = type == &ENTRY_CAMPAIGN_CREATED;
    if (founds)
        act_open_new(act);
    draft_auto draft = {act, type, is_trial};
    draft_begin(&draft, request);
    int version = law_version_needed(type, draft.data, draft.text != NULL);
    if (founds)
        act->campaign->version = version;
    return upgrade_to(act, version, is_trial) && draft_complete(&draft) && enter(&draft);
}

bool ledger_append(struct act *act, const struct entry_type *type, const json_t *request)
{
    return make_entry(act, type, request, false);
}

bool ledger_try(struct act *act, const struct entry_type *type, const json_t *request)
{
    return make_entry(act, type, request, true);
}

void ledger_save(struct act *act)
{
    projection_save(&act->stored->projection, act->campaign);
    campaign_settle(act->campaign);
}

bool ledger_submit(struct act *act, const struct entry_type *type, const json_t *request)
{
    if (!ledger_append(act, type, request))
        return false;
    ledger_save(act);
    return true;
}

bool ledger_acquire_technology(struct act *act, const json_t *request)
{
    bool bought = json_object_get(request, "from") != NULL;
    return ledger_submit(act, bought ? &ENTRY_TECHNOLOGY_BOUGHT : &ENTRY_TECHNOLOGY_RESEARCHED,
                         request);
}
