/* The routes for members and directors. */
#include "api/admission.h"
#include "api/route.h"
#include "ledger/ledger.h"
#include "views/director.h"
#include "views/member.h"

static bool list_members(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, member_list(&call->act, &listing));
}

static bool add_member(struct call *call)
{
    return submit(call) && admit_named_users(call) &&
           reply_created(call, member_view(&call->act, herald_text_at(call->body, "user")), "user");
}

static bool show_member(struct call *call)
{
    return reply_json(call, member_view(&call->act, segment(call, "user")));
}

static bool list_directors(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, director_list(&call->act, &listing));
}

static bool designate_director(struct call *call)
{
    const char *user = herald_text_at(call->body, "user");
    return submit(call) && admit_named_users(call) &&
           reply_created(call, director_view(&call->act, user), "user");
}

static bool show_director(struct call *call)
{
    return reply_json(call, director_view(&call->act, segment(call, "user")));
}

static bool revoke_director(struct call *call)
{
    return submit(call) && show_director(call);
}

const struct route MEMBER_ROUTES[] = {
    {"GET", CAMPAIGN "/members", list_members, "List the members", .access = ANYONE,
     .query = "by-nation-query", .list_of = "member"},
    {"POST", CAMPAIGN "/members", add_member, "Add a member, or change whether one is an owner",
     .access = SIGNED_IN, .records = &ENTRY_MEMBER_ADDED, .body = "member-request",
     .reply = "member", .status = 201},
    {"GET", CAMPAIGN "/members/{user}", show_member, "Get a member", .access = ANYONE,
     .reply = "member"},
    {"DELETE", CAMPAIGN "/members/{user}", submit, "Remove a member, or leave",
     .role = is_owner_or_the_user, .access = SIGNED_IN, .records = &ENTRY_MEMBER_REMOVED,
     .status = 204},
    {"GET", CAMPAIGN "/directors", list_directors, "List the Battle Directors", .access = ANYONE,
     .query = "director-query", .list_of = "director"},
    {"POST", CAMPAIGN "/directors", designate_director, "Designate a Battle Director",
     .access = SIGNED_IN, .records = &ENTRY_DIRECTOR_DESIGNATED, .body = "director-request",
     .reply = "director", .status = 201},
    {"GET", CAMPAIGN "/directors/{user}", show_director, "Get a Battle Director", .access = ANYONE,
     .reply = "director"},
    {"POST", CAMPAIGN "/directors/{user}/revoke", revoke_director, "Revoke a Battle Director",
     .role = is_owner_or_the_user, .access = SIGNED_IN, .records = &ENTRY_DIRECTOR_REVOKED,
     .body = "revocation-request", .reply = "director"},
    {0},
};
