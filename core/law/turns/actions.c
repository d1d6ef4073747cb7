/* A nation's own action, from its filing to its roll. It holds nothing while it waits. */
#include "law/turns.h"

#include "law/campaign.h"
#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

#include <string.h>

enum {
    MAX_WAITING = 500
};

static struct facts actions_waiting(struct campaign *campaign, const struct nation *nation)
{
    struct facts actions =
        campaign_facts(campaign, FACT_ACTION, (struct fact_key){.nation = nation->fact.key.id});
    size_t kept = 0;
    for_each_fact (action, action, actions)
        if (action->status == ACTION_PENDING)
            actions.items[kept++] = &action->fact;
    actions.count = kept;
    return actions;
}

struct action *require_waiting_action(struct deed *deed, const json_t *data)
{
    const struct nation *nation = require_nation(deed, herald_text_at(data, "nation"), "");
    if (!nation)
        return NULL;
    int64_t number = herald_integer_at(data, "number");
    struct action *action = find_action(deed->campaign, nation->fact.key.id, number);
    if (action && action->status == ACTION_PENDING)
        return action;
    if (number < 1 || number > nation->action_count)
        deny(deed, HERALD_NOT_FOUND, "", "%s has no such action; it has had %lld.", nation->name,
             (long long)nation->action_count);
    else
        deny(deed, HERALD_WRONG_STATE, "", "Action %lld of %s has ended already.",
             (long long)number, nation->name);
    return NULL;
}

bool require_action_filer(struct deed *deed, const struct nation *nation)
{
    return deed->actor.owner || deed->actor.director || require_player(deed, nation);
}

bool require_action_director(struct deed *deed, const json_t *filing)
{
    const struct nation *nation = require_nation(deed, herald_text_at(filing, "nation"), "");
    if (!nation || !require_director(deed))
        return false;
    if (herald_json_lists(nation->players, deed->actor.name))
        return deny(deed, HERALD_NOT_NEUTRAL, "",
                    "%s plays %s, so another Battle Director must settle its actions.",
                    deed->actor.name, nation->name);
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(filing, "attackers"), index, unit)
        if (!require_unit_upkeep(deed, nation, json_string_value(unit)))
            return false;
    return true;
}

bool require_filer(struct deed *deed, const char *filed_by, const char *noun)
{
    if (strcmp(deed->actor.name, filed_by) != 0)
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only %s, who filed this %s, may withdraw it. A director can reject it.",
                    filed_by, noun);
    return require_member(deed);
}

static bool require_room(struct deed *deed, const struct nation *nation)
{
    facts_auto waiting = actions_waiting(deed->campaign, nation);
    return waiting.count < MAX_WAITING ||
           deny(deed, HERALD_LIMIT_REACHED, "",
                "%d actions of %s already wait, which is the most that may. A director must roll "
                "or reject some first.",
                MAX_WAITING, nation->name);
}

static bool require_next_commitment(struct deed *deed)
{
    const struct commitment *next = &deed->campaign->next_commitment;
    return strcmp(herald_text_at(deed->data, "commitment"), next->hash) == 0 ||
           deny(deed, HERALD_STALE_COMMITMENT, "/commitment",
                "That is not the campaign's next commitment, which entry %lld published. Read "
                "the campaign again, then file.",
                (long long)next->entry);
}

static bool file(struct deed *deed)
{
    struct campaign *campaign = deed->campaign;
    struct nation *nation = require_nation(deed, herald_text_at(deed->data, "nation"), "");
    if (!nation || !require_action_filer(deed, nation) || !require_room(deed, nation))
        return false;
    json_auto_t *input = action_input(deed, deed->data);
    if (!input || !require_next_commitment(deed))
        return false;

    struct fact_key key = {.nation = nation->fact.key.id, .number = ++nation->action_count};
    campaign_change(campaign, &nation->fact);
    deed_derive(deed, "number", json_integer(key.number));
    struct action *action = campaign_add(campaign, FACT_ACTION, key);
    copy_text(action->filed_by, deed->actor.name);
    action->filed_entry = deed_entry(deed);
    action->commitment_entry = campaign->next_commitment.entry;
    action->filing = json_incref(deed->data);
    return campaign_commit_next(deed);
}

const struct entry_type ENTRY_ACTION_FILED = {
    "action.filed",
    .text_field = "note",
    .may = require_member,
    .apply = file,
};

static bool require_its_seed(struct deed *deed, const struct action *action)
{
    return require_seed(deed, herald_text_at(action->filing, "commitment"),
                        action->commitment_entry);
}

static void finish(struct deed *deed, struct action *action, enum action_status status)
{
    action->status = status;
    action->ending_entry = deed_entry(deed);
    campaign_change(deed->campaign, &action->fact);
}

static json_t *roll_dice(struct deed *deed, const struct action *action, const json_t *input)
{
    struct commitment commitment = {.entry = action->commitment_entry};
    struct herald_dice *dice = campaign_dice(deed, &commitment, herald_text_at(deed->data, "seed"),
                                             herald_text_at(action->filing, "nonce"));
    json_t *result = dice ? action_take(deed, action->filing, input, dice) : NULL;
    herald_dice_free(dice);
    return result;
}

static bool roll(struct deed *deed)
{
    struct action *action = require_waiting_action(deed, deed->data);
    if (!action || !require_action_director(deed, action->filing))
        return false;
    json_auto_t *input = action_input(deed, action->filing);
    if (!input)
        return refuse_as_overtaken(deed->error);
    json_t *result = require_its_seed(deed, action) ? roll_dice(deed, action, input) : NULL;
    if (!result)
        return false;

    bool has_filers_nonce = herald_text_at(action->filing, "nonce")[0] &&
                            strcmp(action->filed_by, deed->actor.name) != 0;
    deed_derive(deed, "input", json_incref(input));
    deed_derive(deed, "rules_entry", json_integer(deed->campaign->rules_entry));
    deed_derive(deed, "assurance", json_string(has_filers_nonce ? "committed" : "signed"));
    deed_derive_result(deed, "result", result);
    finish(deed, action, ACTION_ROLLED);
    return true;
}

const struct entry_type ENTRY_ACTION_ROLLED = {
    "action.rolled",
    .may = require_director,
    .apply = roll,
};

static bool reject(struct deed *deed)
{
    struct action *action = require_waiting_action(deed, deed->data);
    if (!action || !require_action_director(deed, action->filing) ||
        !require_its_seed(deed, action))
        return false;
    finish(deed, action, ACTION_REJECTED);
    return true;
}

const struct entry_type ENTRY_ACTION_REJECTED = {
    "action.rejected",       .text_field = "reason", .needs_text = true,
    .may = require_director, .apply = reject,
};

static bool withdraw(struct deed *deed)
{
    struct action *action = require_waiting_action(deed, deed->data);
    if (!action || !require_filer(deed, action->filed_by, "action") ||
        !require_its_seed(deed, action))
        return false;
    finish(deed, action, ACTION_WITHDRAWN);
    return true;
}

const struct entry_type ENTRY_ACTION_WITHDRAWN = {
    "action.withdrawn",    .text_field = "reason", .needs_text = true,
    .may = require_member, .apply = withdraw,
};

void actions_lapse_all(struct campaign *campaign)
{
    facts_auto nations = campaign_facts(campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations) {
        facts_auto waiting = actions_waiting(campaign, nation);
        for_each_fact (action, action, waiting) {
            action->status = ACTION_LAPSED;
            campaign_change(campaign, &action->fact);
        }
    }
}
