/* The routes for nations. */
#include "api/admission.h"
#include "api/route.h"
#include "ledger/ledger.h"
#include "views/nation.h"

static bool list_nations(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, nation_list(&call->act, &listing));
}

static bool create_nation(struct call *call)
{
    return submit(call) && admit_named_users(call) &&
           reply_created(call, nation_view(&call->act, call->act.made), "id");
}

static bool show_nation(struct call *call)
{
    return reply_json(call, nation_view(&call->act, segment(call, "nation")));
}

static bool update_nation(struct call *call)
{
    return submit(call) && admit_named_users(call) && show_nation(call);
}

const struct route NATION_ROUTES[] = {
    {"GET", CAMPAIGN "/nations", list_nations, "List the nations", .access = ANYONE,
     .query = "page-query", .list_of = "nation"},
    {"POST", CAMPAIGN "/nations", create_nation, "Create a nation", .access = SIGNED_IN,
     .records = &ENTRY_NATION_CREATED, .body = "nation-request", .reply = "nation", .status = 201},
    {"GET", CAMPAIGN "/nations/{nation}", show_nation, "Get a nation, and how its rating adds up",
     .access = ANYONE, .reply = "nation"},
    {"PATCH", CAMPAIGN "/nations/{nation}", update_nation, "Change a nation",
     .role = is_owner_or_steward, .changes = &THE_NATION, .access = SIGNED_IN,
     .records = &ENTRY_NATION_UPDATED, .body = "nation-patch", .reply = "nation"},
    {0},
};
