/* The routes for templates, and for trying a ruleset or a plain roll. What a caller has written can
 * take long however short it is, so it always runs on a worker. */
#include "api/route.h"
#include "api/unofficial_call.h"

#include <herald/templates.h>

static bool list_templates(struct call *call)
{
    json_auto_t *templates = herald_templates();
    return reply_json(call, page_of_array(templates, listing_of(call)));
}

static bool show_template(struct call *call)
{
    return reply_json(call, herald_template_find(segment(call, "template"), &call->error));
}

static bool check_ruleset(struct call *call)
{
    unofficial_auto fight = {0};
    return call_unofficial(call, &fight) && reply_json(call, herald_rules_describe(fight.rules));
}

const struct route RULESET_ROUTES[] = {
    {"GET", "/v1/rulesets", list_templates, "List the rulesets to start from", .access = ANYONE,
     .query = "page-query", .list_of = "template"},
    {"GET", "/v1/rulesets/{template}", show_template, "Get a ruleset to start from",
     .access = ANYONE, .reply = "template"},
    {"POST", "/v1/rulesets/check", check_ruleset, "Check a ruleset, and describe it",
     .access = ANYONE, .lane = SLOW, .body = "ruleset-check-request", .reply = "system"},
    {"POST", "/v1/rulesets/resolve", resolve_unofficially,
     "Resolve a fight under a ruleset, unofficially", .access = ANYONE, .lane = SLOW,
     .body = "ruleset-resolve-request", .reply = "unofficial-result"},
    {"POST", "/v1/dice/roll", resolve_unofficially, "Roll any dice, unofficially", .access = ANYONE,
     .lane = SLOW, .body = "formula-request", .reply = "unofficial-result"},
    {0},
};
