/* The route for what waits for a user. */
#include "views/inbox.h"
#include "api/route.h"

static bool list_inbox(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, inbox_list(&call->act, call->user.name, &listing));
}

const struct route INBOX_ROUTES[] = {
    {"GET", "/v1/me/inbox", list_inbox, "List what waits for you, in all your campaigns",
     .access = SIGNED_IN, .query = "inbox-query", .list_of = "inbox-item"},
    {0},
};
