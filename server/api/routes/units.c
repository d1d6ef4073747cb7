/* The routes for units and their reviews. */
#include "api/requests.h"
#include "api/route.h"
#include "ledger/ledger.h"
#include "views/review.h"
#include "views/unit.h"

#define UNIT CAMPAIGN "/units/{unit}"

static bool list_units(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, unit_list(&call->act, &listing));
}

static bool show_raised(struct call *call)
{
    return reply_created(call, unit_view(&call->act, call->act.made), "id");
}

static bool raise_unit(struct call *call)
{
    return submit_or_ask(call, &ENTRY_UNIT_RAISED, show_raised);
}

static bool show_unit(struct call *call)
{
    return reply_text(call,
                      unit_view_text(&call->act, segment(call, "unit"), &call->reply.revision));
}

static bool show_edited(struct call *call)
{
    return reply_json(call, unit_view(&call->act, segment(call, "unit")));
}

static bool edit_unit(struct call *call)
{
    return submit_or_ask(call, &ENTRY_UNIT_EDITED, show_edited);
}

static bool list_locations(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, location_list(&call->act, &listing));
}

static bool list_changes(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, unit_history(&call->act, segment(call, "unit"), &listing));
}

static bool list_reviews(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, review_list(&call->act, segment(call, "unit"), &listing));
}

static bool review_unit(struct call *call)
{
    struct act *act = &call->act;
    return submit(call) &&
           reply_created(call, review_view(act, segment(call, "unit"), act->campaign->seq), "id");
}

static bool show_review(struct call *call)
{
    return reply_json(
        call, review_view(&call->act, segment(call, "unit"), numbered_segment(call, "review")));
}

const struct route UNIT_ROUTES[] = {
    {"GET", UNIT, show_unit, "Get a unit", .access = ANYONE, .reply = "unit"},
    {"GET", CAMPAIGN "/units", list_units, "List the units", .access = ANYONE,
     .query = "unit-query", .list_of = "unit"},
    {"GET", CAMPAIGN "/locations", list_locations, "List the locations that units are at",
     .access = ANYONE, .query = "by-nation-query", .list_of = "location"},
    {"POST", CAMPAIGN "/units", raise_unit, "Raise a unit", .role = is_keeper_of_named_nation,
     .access = SIGNED_IN, .records = &ENTRY_UNIT_RAISED, .body = "unit-request",
     .may_be_asked_for = true, .reply = "unit", .status = 201},
    {"PATCH", UNIT, edit_unit, "Edit a unit", .role = is_unit_keeper, .changes = &THE_UNIT,
     .access = SIGNED_IN, .records = &ENTRY_UNIT_EDITED, .body = "unit-patch",
     .may_be_asked_for = true, .reply = "unit"},
    {"GET", UNIT "/history", list_changes, "List what has changed in a unit, newest first",
     .access = ANYONE, .query = "numbered-query", .list_of = "unit-change"},
    {"GET", UNIT "/reviews", list_reviews, "List a unit's reviews", .access = ANYONE,
     .query = "numbered-query", .list_of = "review"},
    {"POST", UNIT "/reviews", review_unit, "Uphold or reclassify a unit", .role = is_unit_reviewer,
     .changes = &THE_UNIT, .access = SIGNED_IN, .records = &ENTRY_UNIT_REVIEWED,
     .body = "review-request", .reply = "review", .status = 201},
    {"GET", UNIT "/reviews/{review}", show_review, "Get a review", .access = ANYONE,
     .reply = "review"},
    {0},
};
