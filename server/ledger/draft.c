/* What the host adds to each type of entry. */
#include "ledger/draft.h"

#include "law/battles.h"
#include "law/forces/description.h"
#include "law/secrets.h"
#include "ledger/ledger.h"
#include "ledger/naming.h"
#include "ledger/secret_drafts.h"
#include "ledger/turn_drafts.h"
#include "projection/rules_cache.h"

#include <herald/ruleset.h>

void draft_release(struct draft *draft)
{
    json_decref(draft->data);
    json_decref(draft->kept_text);
    json_decref(draft->drawn_seeds);
}

/* Nothing changes a value in place once it is in an entry, so a shallow copy is enough. */
void draft_begin(struct draft *draft, const json_t *request)
{
    const struct entry_type *type = draft->type;
    draft->data = request ? json_copy((json_t *)request) : json_object();
    if (type->about != ABOUT_CAMPAIGN)
        json_object_set_new(draft->data, "battle", json_integer(draft->act->battle->id));
    if (type->about == ABOUT_ATTACK)
        json_object_set_new(draft->data, "attack", json_integer(draft->act->attack->id));
    if (type->text_field) {
        draft->text = json_string_value(json_object_get(request, type->text_field));
        json_object_del(draft->data, type->text_field);
    }
}

/* In a merge patch, null brings back the default; the log says what that is. Takes `value`. */
static void spell_out_default(json_t *data, const char *field, json_t *value)
{
    json_auto_t *fallback = value;
    if (json_is_null(json_object_get(data, field)))
        json_object_set(data, field, fallback);
}

static bool commit_for_campaign(struct draft *draft)
{
    draft_draw_seed(draft, draft->data);
    return true;
}

/* The system and its version, from the request's ruleset if it has one. */
static json_t *system_asked_for(struct act *act, const json_t *request)
{
    struct rules_terms terms = {herald_text_at(request, "system"),
                                .ruleset = json_string_value(json_object_get(request, "ruleset"))};
    if (!terms.ruleset && !terms.system[0]) {
        refuse(act, HERALD_INVALID, "/system", "Choose a rule system, or give a ruleset.");
        return NULL;
    }
    rules_auto *rules =
        terms.ruleset
            ? rules_cache_compile(terms, act->error)
            : rules_cache_defaults(herald_system_find(terms.system, 0, act->error), act->error);
    if (rules)
        return json_pack("{s:s, s:i}", "system", herald_rules_system(rules), "rules_version",
                         herald_rules_version(rules));
    act->error->code = HERALD_INVALID;
    if (!terms.ruleset)
        herald_fail_within(act->error, "/system");
    return NULL;
}

/* The id is in every entry's envelope, so it is not repeated in the data. */
static bool found_campaign(struct draft *draft)
{
    struct act *act = draft->act;
    json_auto_t *system = system_asked_for(act, draft->data);
    if (!system || !name_campaign(act, draft->data))
        return false;
    json_object_update(draft->data, system);
    json_object_update_missing_new(draft->data, json_pack("{s:s, s:s, s:s}", "visibility", "public",
                                                          "upkeep", "players", "public_key",
                                                          act->ledger->signer->public_key));
    return act->campaign->version < 2 || commit_for_campaign(draft);
}

static bool update_campaign(struct draft *draft)
{
    spell_out_default(draft->data, "upkeep", json_string("players"));
    return true;
}

static bool start_afresh(struct draft *draft)
{
    json_t *commitments = json_array();
    facts_auto open = battles_open(draft->act->campaign);
    for_each_fact (battle, battle, open) {
        json_t *commitment = json_pack("{s:I}", "battle", (json_int_t)battle->id);
        draft_draw_seed(draft, commitment);
        json_array_append_new(commitments, commitment);
    }
    json_object_set_new(draft->data, "commitments", commitments);
    return draft->act->campaign->version < 2 || commit_for_campaign(draft);
}

static bool move_here(struct draft *draft)
{
    json_object_set_new(draft->data, "public_key",
                        json_string(draft->act->ledger->signer->public_key));
    return start_afresh(draft);
}

/* The entry has the rules whole, so what the request leaves out is kept as it was. */
static bool change_rules(struct draft *draft)
{
    struct act *act = draft->act;
    json_auto_t *in_force = store_json(
        act->db,
        "SELECT json_object('rules_version', version, 'rules', json(rules), 'ruleset', ruleset)"
        "  FROM house_rules WHERE campaign = :campaign AND entry = :entry",
        IN_CAMPAIGN(act), BIND(entry, act->campaign->rules_entry));
    json_object_update_missing(draft->data, in_force);
    if (json_is_null(json_object_get(draft->data, "ruleset")))
        json_object_del(draft->data, "ruleset");
    return true;
}

static bool found_nation(struct draft *draft)
{
    name_nation(draft->act, draft->data);
    return true;
}

static bool update_nation(struct draft *draft)
{
    spell_out_default(draft->data, "players", json_array());
    spell_out_default(draft->data, "science_adjustment", json_integer(0));
    return true;
}

static bool create_technology(struct draft *draft)
{
    name_technology(draft->act, draft->data);
    return true;
}

static bool raise_unit(struct draft *draft)
{
    name_unit(draft->act, draft->data);
    description_list_details(draft->data);
    return true;
}

static bool edit_unit(struct draft *draft)
{
    spell_out_default(draft->data, "retired", json_false());
    description_list_details(draft->data);
    return true;
}

static bool accept_battle(struct draft *draft)
{
    if (draft->act->battle->status == BATTLE_REQUESTED)
        draft_draw_seed(draft, draft->data);
    return true;
}

static bool drop_unused_seed(struct draft *draft)
{
    copy_text(draft->spent_seed, draft->act->battle->next_commitment.hash);
    return true;
}

static bool file_attack(struct draft *draft)
{
    if (json_array_size(draft->act->campaign->sequel.filings))
        return draft_ordered_attack(draft);
    json_object_update_missing_new(draft->data, json_pack("{s:s, s:s}", "commitment",
                                                          draft->act->battle->next_commitment.hash,
                                                          "nonce", ""));
    draft_draw_seed(draft, draft->data);
    return true;
}

/* A request gives the director's terms bare; the entry has them within its input. */
static bool approve_attack(struct draft *draft)
{
    json_t *data = draft->data;
    json_object_set_new(data, "input",
                        json_pack("{s:O*, s:O*}", "situation", json_object_get(data, "situation"),
                                  "repeat", json_object_get(data, "repeat")));
    json_object_del(data, "situation");
    json_object_del(data, "repeat");
    return true;
}

static bool end_attack(struct draft *draft)
{
    const struct order_set *set = orders_of_attack(draft->act->campaign, draft->act->attack);
    if (set)
        return draft_end_of_ordered_attack(draft, set);
    draft_reveal_seed(draft, herald_text_at(draft->act->attack->filing, "commitment"));
    return true;
}

static const struct {
    const struct entry_type *type;
    bool (*complete)(struct draft *draft);
} DRAFTS[] = {
    {&ENTRY_CAMPAIGN_CREATED, found_campaign},
    {&ENTRY_CAMPAIGN_UPDATED, update_campaign},
    {&ENTRY_CAMPAIGN_RESTORED, start_afresh},
    {&ENTRY_CAMPAIGN_MOVED, move_here},
    {&ENTRY_LAW_UPGRADED, commit_for_campaign},
    {&ENTRY_RULES_CHANGED, change_rules},
    {&ENTRY_NATION_CREATED, found_nation},
    {&ENTRY_NATION_UPDATED, update_nation},
    {&ENTRY_TECHNOLOGY_CREATED, create_technology},
    {&ENTRY_UNIT_RAISED, raise_unit},
    {&ENTRY_UNIT_EDITED, edit_unit},
    {&ENTRY_TURN_ENDED, draft_end_of_turn},
    {&ENTRY_TURN_READIED, draft_readiness},
    {&ENTRY_ACTION_FILED, draft_action},
    {&ENTRY_ACTION_ROLLED, draft_end_of_action},
    {&ENTRY_ACTION_REJECTED, draft_end_of_action},
    {&ENTRY_ACTION_WITHDRAWN, draft_end_of_action},
    {&ENTRY_BATTLE_ACCEPTED, accept_battle},
    {&ENTRY_BATTLE_CLOSED, drop_unused_seed},
    {&ENTRY_ATTACK_FILED, file_attack},
    {&ENTRY_ATTACK_APPROVED, approve_attack},
    {&ENTRY_ATTACK_ROLLED, end_attack},
    {&ENTRY_ATTACK_REJECTED, end_attack},
    {&ENTRY_ATTACK_WITHDRAWN, end_attack},
    {&ENTRY_ORDERS_GIVEN, draft_orders},
    {&ENTRY_ORDERS_HIDDEN, draft_orders},
    {&ENTRY_ORDERS_OPENED, draft_opening},
    {&ENTRY_NOTE_OPENED, draft_opening},
    {&ENTRY_ROLL_MADE, draft_plain_roll},
    {&ENTRY_ROLL_HIDDEN, commit_for_campaign},
    {&ENTRY_ROLL_OPENED, draft_roll_opening},
};

bool draft_complete(struct draft *draft)
{
    for (size_t index = 0; index < sizeof DRAFTS / sizeof *DRAFTS; index++)
        if (DRAFTS[index].type == draft->type)
            return DRAFTS[index].complete(draft);
    return true;
}
