/* The routes for a campaign's house rules and its ruleset. */
#include "api/route.h"
#include "api/ruleset_faults.h"
#include "views/house_rules.h"

static bool show_rules(struct call *call)
{
    return reply_json(call, house_rules_view(&call->act));
}

static bool require_something(struct call *call)
{
    return json_object_get(call->body, "rules") || json_object_get(call->body, "ruleset") ||
           herald_fail(&call->error, HERALD_INVALID, "/rules",
                       "Give the house rules, a ruleset, or both.");
}

static bool change_rules(struct call *call)
{
    if (!require_something(call))
        return false;
    return submit(call) ? show_rules(call) : fail_with_ruleset_faults(call);
}

static bool preview_rules(struct call *call)
{
    if (!require_something(call))
        return false;
    json_auto_t *request = json_copy(call->body);
    json_object_set_new(request, "reason", json_string("A preview."));
    if (!ledger_try(&call->act, &ENTRY_RULES_CHANGED, request))
        return fail_with_ruleset_faults(call);
    return reply_json(call, house_rules_effects(&call->act));
}

const struct route RULES_ROUTES[] = {
    {"GET", CAMPAIGN "/rules", show_rules, "Get the house rules and the tables in force",
     .access = ANYONE, .reply = "house-rules"},
    {"PUT", CAMPAIGN "/rules", change_rules, "Replace the house rules, the ruleset, or both",
     .changes = &THE_HOUSE_RULES, .access = SIGNED_IN, .records = &ENTRY_RULES_CHANGED,
     .body = "rules-request", .reply = "house-rules"},
    {"POST", CAMPAIGN "/rules/preview", preview_rules, "See what new rules would change",
     .access = OWNER, .lane = SLOW, .body = "rules-preview-request", .reply = "rules-preview"},
    {0},
};
