/* The routes for invites. A code travels in a body, never in a path, which would be logged. */
#include "accounts/invite.h"
#include "api/route.h"
#include "views/campaign.h"

enum {
    MAX_OPEN_INVITES = 200,
    DEFAULT_SECONDS = 7 * 24 * 60 * 60,
};

static bool list_invites(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, invite_list(&call->act, &listing));
}

static struct invite_terms terms_of(const json_t *request)
{
    int64_t seconds = herald_integer_at(request, "expires_in");
    int64_t uses = herald_integer_at(request, "uses");
    return (struct invite_terms){
        .nation = json_string_value(json_object_get(request, "nation")),
        .seconds = seconds ? seconds : DEFAULT_SECONDS,
        .uses = uses ? uses : 1,
    };
}

static bool create_invite(struct call *call)
{
    struct act *act = &call->act;
    if (call->api->settings.rate_limit && invite_count(act) >= MAX_OPEN_INVITES)
        return refuse(act, HERALD_LIMIT_REACHED, "",
                      "A campaign may have %d open invites. Revoke one, or let one have more uses.",
                      MAX_OPEN_INVITES);
    return reply_created(call, invite_create(act, terms_of(call->body), call->api->public_url),
                         "id");
}

static bool show_invite(struct call *call)
{
    return reply_json(call, invite_view(&call->act, segment(call, "id")));
}

static bool revoke_invite(struct call *call)
{
    return invite_revoke(&call->act, segment(call, "id"));
}

static bool preview_invite(struct call *call)
{
    return reply_json(call, invite_preview(&call->act, herald_text_at(call->body, "invite")));
}

static bool accept_invite(struct call *call)
{
    return invite_accept(&call->act, herald_text_at(call->body, "invite"), call->user.name) &&
           reply_json(call, campaign_view(&call->act));
}

const struct route INVITE_ROUTES[] = {
    {"GET", CAMPAIGN "/invites", list_invites, "List the open invites", .access = OWNER,
     .query = "page-query", .list_of = "invite"},
    {"POST", CAMPAIGN "/invites", create_invite, "Make an invite", .access = OWNER,
     .body = "invite-request", .reply = "new-invite", .secret_reply = true, .status = 201},
    {"GET", CAMPAIGN "/invites/{id}", show_invite, "Get an invite", .access = OWNER,
     .reply = "invite"},
    {"DELETE", CAMPAIGN "/invites/{id}", revoke_invite, "Revoke an invite", .access = OWNER,
     .status = 204},
    {"POST", "/v1/invites/preview", preview_invite, "See what an invite is for", .access = ANYONE,
     .lane = READING, .body = "invite-code-request", .reply = "invite-preview"},
    {"POST", "/v1/invites/accept", accept_invite, "Join a campaign by an invite",
     .access = SIGNED_IN, .body = "invite-code-request", .reply = "campaign"},
    {0},
};
