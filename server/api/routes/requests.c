/* The routes for a nation's upkeep as a whole, and for requests. */
#include "api/requests.h"
#include "api/route.h"
#include "law/people.h"
#include "law/turns.h"
#include "ledger/upkeep.h"
#include "views/effects.h"
#include "views/request.h"

#define UPKEEP CAMPAIGN "/nations/{nation}/upkeep"
#define REQUEST CAMPAIGN "/requests/{request}"

/* Takes `data`. */
static void add_change(struct call *call, json_t *changes, const struct entry_type *type,
                       json_t *data)
{
    json_auto_t *request = data;
    json_object_set_new(request, "nation", json_string(segment(call, "nation")));
    if (herald_flag_at(call->body, "free"))
        json_object_set_new(request, "free", json_true());
    json_array_append_new(changes, upkeep_change(type, request));
}

static json_t *changes_of(struct call *call)
{
    if (!act_nation(&call->act, segment(call, "nation"), ""))
        return NULL;
    json_auto_t *changes = json_array();
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(call->body, "research"), index, item)
        add_change(call, changes, &ENTRY_TECHNOLOGY_RESEARCHED,
                   json_pack("{s:O}", "technology", item));
    json_array_foreach (json_object_get(call->body, "raise"), index, item)
        add_change(call, changes, &ENTRY_UNIT_RAISED, json_copy(item));
    if (json_array_size(changes))
        return json_incref(changes);
    herald_fail(&call->error, HERALD_INVALID, "/raise", "Give something to raise or to research.");
    return NULL;
}

static bool point_at_change(struct call *call, size_t place)
{
    size_t researched = json_array_size(json_object_get(call->body, "research"));
    if (place >= researched + json_array_size(json_object_get(call->body, "raise")))
        return false;
    if (place >= researched)
        return herald_fail_within(&call->error, "/raise/%zu", place - researched);
    call->error.pointer[0] = '\0';
    return herald_fail_within(&call->error, "/research/%zu", place);
}

static bool reply_effects(struct call *call, json_t *effects, bool needs_request)
{
    return reply_json(call,
                      json_pack("{s:o, s:b}", "effects", effects, "needs_request", needs_request));
}

static bool do_upkeep(struct call *call)
{
    struct act *act = &call->act;
    json_auto_t *changes = changes_of(call);
    if (!changes)
        return false;
    const char *reason = json_string_value(json_object_get(call->body, "reason"));
    size_t refused = 0;
    if (upkeep_needs_request(act, changes))
        return upkeep_ask(act, changes, reason, &refused) ? reply_request(call)
                                                          : point_at_change(call, refused);
    int64_t first = act->campaign->seq + 1;
    if (!upkeep_make(act, changes, reason, &refused))
        return point_at_change(call, refused);
    return reply_effects(call, effects_of_entries(act, first, act->campaign->seq), false);
}

static bool preview_upkeep(struct call *call)
{
    struct act *act = &call->act;
    json_auto_t *changes = changes_of(call);
    act_auto copy = {0};
    if (!changes || !act_open_copy(&copy, act))
        return false;
    size_t refused;
    if (!upkeep_try_all(&copy, changes, &refused))
        return point_at_change(call, refused);
    return reply_effects(call, effects_of_trial(act, &copy), upkeep_needs_request(act, changes));
}

static bool list_requests(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, request_list(&call->act, &listing));
}

static bool show_request(struct call *call)
{
    return reply_json(call, request_view(&call->act, numbered_segment(call, "request")));
}

static bool is_its_director(struct call *call)
{
    struct deed deed = act_deed(&call->act);
    if (!require_director(&deed))
        return false;
    const struct request *request =
        require_waiting_request(&deed, numbered_segment(call, "request"));
    return request && require_request_director(&deed, request);
}

static bool is_its_filer(struct call *call)
{
    struct deed deed = act_deed(&call->act);
    const struct request *request =
        require_waiting_request(&deed, numbered_segment(call, "request"));
    return request && require_filer(&deed, request->filed_by, "request");
}

static bool approve(struct call *call, int64_t id)
{
    return request_approve(&call->act, id,
                           json_string_value(json_object_get(call->body, "reason")));
}

static bool approve_request(struct call *call)
{
    return approve(call, numbered_segment(call, "request")) && show_request(call);
}

static bool approve_requests(struct call *call)
{
    return act_require(&call->act, require_director) &&
           reply_json(call, settle_each(call, json_object_get(call->body, "requests"), "approved",
                                        approve));
}

static bool end_request(struct call *call)
{
    json_auto_t *request = request_of(call);
    json_object_set_new(request, "request", json_integer(numbered_segment(call, "request")));
    return ledger_submit(&call->act, call->route->records, request) && show_request(call);
}

const struct route REQUEST_ROUTES[] = {
    {"POST", UPKEEP, do_upkeep, "Research and raise several things at once",
     .role = is_keeper_or_player, .access = SIGNED_IN, .body = "upkeep-request",
     .reply = "upkeep-effects", .may_be_asked_for = true},
    {"POST", UPKEEP "/preview", preview_upkeep, "See what research and raising would cost",
     .role = is_keeper_or_player, .access = SIGNED_IN, .lane = SLOW, .body = "upkeep-request",
     .reply = "upkeep-effects"},
    {"GET", CAMPAIGN "/requests", list_requests, "List the requests for upkeep", .access = ANYONE,
     .lane = SLOW, .query = "request-query", .list_of = "request"},
    {"POST", CAMPAIGN "/requests/approve", approve_requests, "Approve several requests",
     .access = SIGNED_IN, .records = &ENTRY_REQUEST_APPROVED, .body = "requests-approval-request",
     .reply = "approved-requests"},
    {"GET", REQUEST, show_request, "Get a request, with its before and after", .access = ANYONE,
     .lane = SLOW, .reply = "request"},
    {"POST", REQUEST "/approve", approve_request, "Approve a request", .role = is_its_director,
     .access = SIGNED_IN, .records = &ENTRY_REQUEST_APPROVED, .body = "decision-request",
     .reply = "request"},
    {"POST", REQUEST "/reject", end_request, "Reject a request", .role = is_its_director,
     .access = SIGNED_IN, .records = &ENTRY_REQUEST_REJECTED, .body = "decision-request",
     .reply = "request"},
    {"POST", REQUEST "/withdraw", end_request, "Withdraw a request", .role = is_its_filer,
     .access = SIGNED_IN, .records = &ENTRY_REQUEST_WITHDRAWN, .body = "decision-request",
     .reply = "request"},
    {0},
};
