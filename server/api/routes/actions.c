/* The routes for a nation's own actions, outside any battle. */
#include "api/requests.h"
#include "api/route.h"
#include "law/turns.h"
#include "projection/rules_cache.h"
#include "views/log.h"
#include "views/nation_action.h"

#include <herald/resolve.h>

#define ACTIONS CAMPAIGN "/nations/{nation}/actions"
#define ACTION ACTIONS "/{action}"

static bool is_filer(struct call *call)
{
    const struct nation *nation = act_nation(&call->act, segment(call, "nation"), "");
    struct deed deed = act_deed(&call->act);
    return nation && require_action_filer(&deed, nation);
}

static bool is_nations_director(struct call *call)
{
    json_auto_t *no_units = json_pack("{s:s?}", "nation", segment(call, "nation"));
    struct deed deed = act_deed(&call->act);
    return require_action_director(&deed, no_units);
}

static bool is_its_director(struct call *call)
{
    const struct action *action =
        find_action(call->act.campaign, segment(call, "nation"), numbered_segment(call, "action"));
    struct deed deed = act_deed(&call->act);
    return action && action->status == ACTION_PENDING
               ? require_action_director(&deed, action->filing)
               : is_nations_director(call);
}

static bool is_its_filer(struct call *call)
{
    json_auto_t *subject = json_pack("{s:s?, s:I}", "nation", segment(call, "nation"), "number",
                                     (json_int_t)numbered_segment(call, "action"));
    struct deed deed = act_deed(&call->act);
    const struct action *action = require_waiting_action(&deed, subject);
    return action && require_filer(&deed, action->filed_by, "action");
}

static bool list_actions(struct call *call)
{
    struct listing listing = listing_of(call);
    listing.nation = segment(call, "nation");
    return reply_json(call, action_list(&call->act, &listing));
}

static json_t *view_of_named(struct call *call)
{
    return action_view(&call->act, segment(call, "nation"), numbered_segment(call, "action"));
}

static bool show_action(struct call *call)
{
    return reply_json(call, view_of_named(call));
}

static int64_t last_number(struct call *call)
{
    return find_nation(call->act.campaign, segment(call, "nation"))->action_count;
}

static bool file_action(struct call *call)
{
    return submit(call) &&
           reply_created(call, action_view(&call->act, segment(call, "nation"), last_number(call)),
                         "id");
}

static json_t *filings_of(struct call *call)
{
    json_t *filings = json_deep_copy(json_object_get(call->body, "actions"));
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing)
        json_object_set_new(filing, "nation", json_string(segment(call, "nation")));
    return filings;
}

static bool file_actions(struct call *call)
{
    json_auto_t *filings = filings_of(call);
    json_object_set(json_array_get(filings, 0), "note", json_object_get(call->body, "note"));
    json_auto_t *numbers = json_array();
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        if (!ledger_append(&call->act, &ENTRY_ACTION_FILED, filing))
            return herald_fail_within(&call->error, "/actions/%zu", index);
        json_array_append_new(numbers, json_integer(last_number(call)));
    }
    ledger_save(&call->act);
    return reply_json(call, json_pack("{s:O}", "filed", numbers));
}

static bool preview_actions(struct call *call)
{
    if (!is_filer(call))
        return false;
    json_auto_t *filings = filings_of(call);
    size_t refused;
    return reply_json(call, actions_preview(&call->act, filings, &refused)) ||
           herald_fail_within(&call->error, "/actions/%zu", refused);
}

static bool end_numbered(struct call *call, int64_t number)
{
    json_auto_t *request =
        json_pack("{s:s?, s:I, s:O*}", "nation", segment(call, "nation"), "number",
                  (json_int_t)number, "reason", json_object_get(call->body, "reason"));
    return ledger_submit(&call->act, call->route->records, request);
}

static bool end_action(struct call *call)
{
    return end_numbered(call, numbered_segment(call, "action")) && show_action(call);
}

/* One that is rolled already is only shown, so that a lost reply can be asked for again. */
static bool roll_action(struct call *call)
{
    if (!is_nations_director(call))
        return false;
    const struct action *action =
        find_action(call->act.campaign, segment(call, "nation"), numbered_segment(call, "action"));
    if (!action || action->status != ACTION_ROLLED)
        return end_action(call);
    char hash[HERALD_HEX_SIZE];
    log_hash(&call->act, action->ending_entry, hash);
    reply_mark_entry(call, action->ending_entry, hash);
    return show_action(call);
}

static bool roll_actions(struct call *call)
{
    if (!is_nations_director(call))
        return false;
    json_t *named = json_object_get(call->body, "actions");
    json_auto_t *numbers =
        named ? json_incref(named) : action_numbers_waiting(&call->act, segment(call, "nation"));
    return reply_json(call, settle_each(call, numbers, "rolled", end_numbered));
}

/* Once it is rolled, its odds are those of what went into the roll. */
static bool weigh_action(struct call *call)
{
    struct act *act = &call->act;
    json_auto_t *view = view_of_named(call);
    if (!view)
        return false;
    json_auto_t *roll =
        json_object_get(view, "result") ? log_data(act, herald_integer_at(view, "entry")) : NULL;
    struct deed deed = act_deed(act);
    json_auto_t *input =
        roll ? json_incref(json_object_get(roll, "input")) : action_input(&deed, view);
    rules_auto *rules = act_rules_as_of(act, roll ? herald_integer_at(roll, "rules_entry")
                                                  : act->campaign->rules_entry);
    return call_end_snapshot(call) && rules && input &&
           reply_json(call, herald_odds_while(rules, input, call_is_awaited, call, &call->error));
}

const struct route ACTION_ROUTES[] = {
    {"GET", CAMPAIGN "/actions", list_actions, "List every nation's actions", .access = ANYONE,
     .lane = SLOW, .query = "action-query", .list_of = "nation-action"},
    {"GET", ACTIONS, list_actions, "List a nation's actions", .access = ANYONE, .lane = SLOW,
     .query = "action-query", .list_of = "nation-action"},
    {"POST", ACTIONS, file_action, "File an action outside any battle", .role = is_filer,
     .access = SIGNED_IN, .records = &ENTRY_ACTION_FILED, .body = "action-request",
     .reply = "nation-action", .status = 201},
    {"POST", ACTIONS "/batch", file_actions, "File several actions", .role = is_filer,
     .access = SIGNED_IN, .records = &ENTRY_ACTION_FILED, .body = "actions-request",
     .reply = "filed-actions", .status = 201},
    {"POST", ACTIONS "/preview", preview_actions, "See what actions would do", .role = is_filer,
     .access = SIGNED_IN, .lane = SLOW, .body = "actions-request", .reply = "actions-preview"},
    {"POST", ACTIONS "/roll", roll_actions, "Roll several actions", .role = is_nations_director,
     .access = SIGNED_IN, .records = &ENTRY_ACTION_ROLLED, .body = "actions-roll-request",
     .reply = "rolled-actions"},
    {"GET", ACTION, show_action, "Get an action", .access = ANYONE, .lane = SLOW,
     .reply = "nation-action"},
    {"GET", ACTION "/odds", weigh_action, "Get the odds of an action", .access = ANYONE,
     .lane = SLOW, .reply = "odds"},
    {"POST", ACTION "/roll", roll_action, "Roll an action, once and for all",
     .role = is_its_director, .access = SIGNED_IN, .records = &ENTRY_ACTION_ROLLED,
     .body = "empty-request", .reply = "nation-action", .sorts_reply = true},
    {"POST", ACTION "/reject", end_action, "Reject an action", .role = is_its_director,
     .access = SIGNED_IN, .records = &ENTRY_ACTION_REJECTED, .body = "reason-request",
     .reply = "nation-action"},
    {"POST", ACTION "/withdraw", end_action, "Withdraw an action", .role = is_its_filer,
     .access = SIGNED_IN, .records = &ENTRY_ACTION_WITHDRAWN, .body = "reason-request",
     .reply = "nation-action"},
    {0},
};
