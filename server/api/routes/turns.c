/* The routes for turns. */
#include "law/turns.h"
#include "api/deadline.h"
#include "api/route.h"
#include "law/forces.h"
#include "views/turn.h"

#define TURNS CAMPAIGN "/turns"

static bool list_turns(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, turn_list(&call->act, &listing));
}

static bool list_stats(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, turn_stats_list(&call->act, &listing));
}

static json_t *current_turn(struct act *act)
{
    return turn_view(act, turn_number(act->campaign), TURN_BARE);
}

static bool end_turn(struct call *call)
{
    struct act *act = &call->act;
    if (!put_deadline_in_utc(call) || !submit(call))
        return false;
    json_t *turn = current_turn(act);
    json_object_set_new(turn, "ended",
                        turn_view(act, act->campaign->turns_ended, TURN_WITH_RESULTS));
    return reply_created(call, turn, "number");
}

static bool show_current_turn(struct call *call)
{
    return reply_json(call, current_turn(&call->act));
}

static bool show_turn(struct call *call)
{
    return reply_json(call,
                      turn_view(&call->act, numbered_segment(call, "turn"), TURN_WITH_EFFECTS));
}

static bool preview_turn(struct call *call)
{
    return reply_json(call, turn_preview(&call->act, listing_of(call).nation));
}

/* Saying it twice is no fault, and makes no second entry. */
static bool declare_readiness(struct call *call)
{
    struct act *act = &call->act;
    const struct nation *nation = act_nation(act, herald_text_at(call->body, "nation"), "/nation");
    struct deed deed = act_deed(act);
    if (!nation || !require_player(&deed, nation))
        return false;
    bool is_ready = nation->ready_turn == turn_number(act->campaign);
    bool says_ready = !json_is_false(json_object_get(call->body, "ready"));
    return (is_ready == says_ready || submit(call)) && show_current_turn(call);
}

const struct route TURN_ROUTES[] = {
    {"GET", TURNS, list_turns, "List the turns", .access = ANYONE, .query = "turn-query",
     .list_of = "turn"},
    {"POST", TURNS, end_turn, "End the turn, and begin the next", .access = SIGNED_IN,
     .records = &ENTRY_TURN_ENDED, .body = "turn-request", .reply = "new-turn", .status = 201},
    {"GET", TURNS "/current", show_current_turn, "Get the current turn, and who is ready",
     .access = ANYONE, .reply = "turn"},
    {"GET", TURNS "/current/preview", preview_turn, "See what the end of the turn would bring",
     .access = ANYONE, .lane = SLOW, .query = "nation-query", .reply = "turn-preview"},
    {"POST", TURNS "/current/ready", declare_readiness, "Say that a nation is done for this turn",
     .role = is_player_of_named_nation, .access = SIGNED_IN, .records = &ENTRY_TURN_READIED,
     .body = "ready-request", .reply = "turn"},
    {"GET", TURNS "/stats", list_stats, "List the nations' stats, turn by turn", .access = ANYONE,
     .query = "turn-stats-query", .list_of = "turn-stats"},
    {"GET", TURNS "/{turn}", show_turn, "Get a turn, and what its end brought", .access = ANYONE,
     .lane = SLOW, .reply = "turn"},
    {0},
};
