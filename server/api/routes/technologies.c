/* The routes for the campaign's technologies, and for those that each nation holds. */
#include "api/requests.h"
#include "api/route.h"
#include "ledger/ledger.h"
#include "views/holding.h"
#include "views/nation.h"
#include "views/technology.h"

#define HOLDINGS CAMPAIGN "/nations/{nation}/technologies"

static bool list_technologies(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, technology_list(&call->act, &listing));
}

static bool create_technology(struct call *call)
{
    return submit(call) && reply_created(call, technology_view(&call->act, call->act.made), "id");
}

static bool show_technology(struct call *call)
{
    return reply_json(call, technology_view(&call->act, segment(call, "technology")));
}

static bool rename_technology(struct call *call)
{
    return submit(call) && show_technology(call);
}

static bool list_holdings(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, holding_list(&call->act, segment(call, "nation"), &listing));
}

static bool show_acquired(struct call *call)
{
    const char *technology = herald_text_at(call->body, "technology");
    return reply_created(call, holding_view(&call->act, segment(call, "nation"), technology),
                         "technology");
}

static bool acquire_technology(struct call *call)
{
    if (!json_object_get(call->body, "from"))
        return submit_or_ask(call, &ENTRY_TECHNOLOGY_RESEARCHED, show_acquired);
    /* A purchase has no price to waive. */
    json_object_del(call->body, "free");
    return submit_or_ask(call, &ENTRY_TECHNOLOGY_BOUGHT, show_acquired);
}

static bool revoke_holding(struct call *call)
{
    return submit(call) && reply_json(call, nation_view(&call->act, segment(call, "nation")));
}

static bool show_holding(struct call *call)
{
    return reply_json(
        call, holding_view(&call->act, segment(call, "nation"), segment(call, "technology")));
}

const struct route TECHNOLOGY_ROUTES[] = {
    {"GET", CAMPAIGN "/technologies", list_technologies, "List the campaign's technologies",
     .access = ANYONE, .query = "by-nation-query", .list_of = "technology"},
    {"POST", CAMPAIGN "/technologies", create_technology, "Add a technology to the list",
     .access = SIGNED_IN, .records = &ENTRY_TECHNOLOGY_CREATED, .body = "technology-request",
     .reply = "technology", .status = 201},
    {"GET", CAMPAIGN "/technologies/{technology}", show_technology, "Get a technology",
     .access = ANYONE, .reply = "technology"},
    {"PATCH", CAMPAIGN "/technologies/{technology}", rename_technology, "Rename a technology",
     .changes = &THE_TECHNOLOGY, .access = SIGNED_IN, .records = &ENTRY_TECHNOLOGY_RENAMED,
     .body = "technology-patch", .reply = "technology"},
    {"GET", HOLDINGS, list_holdings, "List what a nation has researched or bought",
     .access = ANYONE, .query = "page-query", .list_of = "holding"},
    {"POST", HOLDINGS, acquire_technology, "Research a technology, or record its sale",
     .role = is_keeper_or_seller, .access = SIGNED_IN, .body = "holding-request",
     .may_be_asked_for = true, .reply = "holding", .status = 201},
    {"GET", HOLDINGS "/{technology}", show_holding, "Get how a nation came by a technology",
     .access = ANYONE, .reply = "holding"},
    {"POST", HOLDINGS "/{technology}/revoke", revoke_holding, "Revoke research or a purchase",
     .role = is_steward, .access = SIGNED_IN, .records = &ENTRY_TECHNOLOGY_REVOKED,
     .body = "reason-request", .reply = "nation"},
    {0},
};
