/* The route for the audit. */
#include "views/audit.h"
#include "api/route.h"

static bool show_audit(struct call *call)
{
    return reply_json(call, audit_view(&call->act));
}

const struct route AUDIT_ROUTES[] = {
    {"GET", CAMPAIGN "/audit", show_audit, "Get the directors' record, and the dice against chance",
     .access = ANYONE, .lane = SLOW, .reply = "audit"},
    {0},
};
