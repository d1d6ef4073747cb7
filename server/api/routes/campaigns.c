/* The routes for campaigns. */
#include "api/route.h"
#include "api/ruleset_faults.h"
#include "ledger/ledger.h"
#include "views/campaign.h"

static bool list_campaigns(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call,
                      campaign_list(&call->act, herald_flag_at(call->query, "mine"), &listing));
}

static bool create_campaign(struct call *call)
{
    if (!submit(call))
        return fail_with_ruleset_faults(call);
    return reply_created(call, campaign_view(&call->act), "id");
}

static bool show_campaign(struct call *call)
{
    return reply_json(call, campaign_view(&call->act));
}

static bool update_campaign(struct call *call)
{
    return submit(call) && show_campaign(call);
}

const struct route CAMPAIGN_ROUTES[] = {
    {"GET", "/v1/campaigns", list_campaigns, "List the campaigns that the caller can see",
     .access = ANYONE, .query = "campaign-query", .list_of = "campaign"},
    {"POST", "/v1/campaigns", create_campaign, "Create a campaign, and own it", .access = SIGNED_IN,
     .records = &ENTRY_CAMPAIGN_CREATED, .body = "campaign-request", .reply = "campaign",
     .status = 201},
    {"GET", CAMPAIGN, show_campaign, "Get a campaign", .access = ANYONE, .reply = "campaign"},
    {"PATCH", CAMPAIGN, update_campaign, "Change a campaign's settings", .changes = &THE_CAMPAIGN,
     .access = SIGNED_IN, .records = &ENTRY_CAMPAIGN_UPDATED, .body = "campaign-patch",
     .reply = "campaign"},
    {0},
};
