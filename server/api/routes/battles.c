/* The routes for battles, their nations and their rounds. */
#include "api/deadline.h"
#include "api/route.h"
#include "ledger/directing.h"
#include "ledger/ledger.h"
#include "views/battle.h"
#include "views/blockage.h"
#include "views/roster.h"
#include "views/round.h"

static bool list_battles(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, battle_list(&call->act, &listing));
}

static bool request_battle(struct call *call)
{
    return submit(call) && reply_created(call, battle_view(&call->act), "id");
}

static bool show_battle(struct call *call)
{
    return reply_json(call, battle_view(&call->act));
}

static bool act_on_battle(struct call *call)
{
    return submit(call) && show_battle(call);
}

static bool reject_and_close(struct call *call)
{
    return close_battle(&call->act, call->body) && show_battle(call);
}

static bool roll_all(struct call *call)
{
    json_auto_t *fates = roll_battle(&call->act);
    if (!fates)
        return false;
    json_t *waiting = blockage_of_each(&call->act, json_object_get(fates, "left"));
    json_object_set_new(fates, "waiting", waiting);
    return show_battle(call) && json_object_update(call->reply.json, fates) == 0;
}

static bool list_combatants(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, roster_list(&call->act, &listing));
}

static bool admit_nation(struct call *call)
{
    const char *nation = herald_text_at(call->body, "nation");
    return submit(call) && reply_created(call, roster_combatant(&call->act, nation), "nation");
}

static bool show_combatant(struct call *call)
{
    return reply_json(call, roster_combatant(&call->act, segment(call, "nation")));
}

static bool dismiss_nation(struct call *call)
{
    json_auto_t *combatant = roster_combatant(&call->act, segment(call, "nation"));
    return combatant && submit(call);
}

static bool commit_forces(struct call *call)
{
    return submit(call) && show_combatant(call);
}

static bool list_rounds(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, round_list(&call->act, &listing));
}

static bool begin_round(struct call *call)
{
    struct act *act = &call->act;
    return put_deadline_in_utc(call) && submit(call) &&
           reply_created(call, round_view(act, act->battle->round), "id");
}

static bool show_round(struct call *call)
{
    return reply_json(call, round_view(&call->act, numbered_segment(call, "round")));
}

static bool move_deadline(struct call *call)
{
    int64_t round = numbered_segment(call, "round");
    json_auto_t *known = round_view(&call->act, round);
    if (!known || !put_deadline_in_utc(call))
        return false;
    json_auto_t *request = json_pack("{s:I, s:s*}", "round", (json_int_t)round, "deadline",
                                     json_string_value(json_object_get(call->body, "deadline")));
    return ledger_submit(&call->act, &ENTRY_ROUND_RESCHEDULED, request) && show_round(call);
}

const struct route BATTLE_ROUTES[] = {
    {"GET", CAMPAIGN "/battles", list_battles, "List the battles", .access = ANYONE,
     .query = "battle-query", .list_of = "battle"},
    {"POST", CAMPAIGN "/battles", request_battle, "Request a battle or a scene",
     .access = SIGNED_IN, .records = &ENTRY_BATTLE_REQUESTED, .body = "battle-request",
     .reply = "battle", .status = 201},
    {"GET", BATTLE, show_battle, "Get a battle and its roster", .access = ANYONE,
     .reply = "battle"},
    {"POST", BATTLE "/accept", act_on_battle, "Accept a battle, or take over an undirected one",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_BATTLE_ACCEPTED,
     .body = "empty-request", .reply = "battle"},
    {"POST", BATTLE "/decline", act_on_battle, "Decline a requested battle", .changes = &THE_BATTLE,
     .access = SIGNED_IN, .records = &ENTRY_BATTLE_DECLINED, .body = "decline-request",
     .reply = "battle"},
    {"POST", BATTLE "/release", act_on_battle, "Leave a battle for another director",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_BATTLE_RELEASED,
     .body = "empty-request", .reply = "battle"},
    {"POST", BATTLE "/close", reject_and_close, "Close a battle, rejecting what is unrolled",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_BATTLE_CLOSED,
     .body = "close-request", .reply = "battle"},
    {"POST", BATTLE "/roll", roll_all, "Roll every attack that is ready",
     .role = is_battle_director, .changes = &THE_BATTLE, .access = SIGNED_IN,
     .body = "empty-request", .reply = "battle"},
    {"GET", BATTLE "/nations", list_combatants, "List the nations in a battle", .access = ANYONE,
     .query = "numbered-query", .list_of = "combatant"},
    {"POST", BATTLE "/nations", admit_nation, "Let a nation join a battle", .changes = &THE_BATTLE,
     .access = SIGNED_IN, .records = &ENTRY_BATTLE_JOINED, .body = "join-request",
     .reply = "combatant", .status = 201},
    {"GET", BATTLE "/nations/{nation}", show_combatant, "Get a nation's place in a battle",
     .access = ANYONE, .reply = "combatant"},
    {"GET", BATTLE "/rounds", list_rounds, "List the rounds", .access = ANYONE,
     .query = "numbered-query", .list_of = "round"},
    {"POST", BATTLE "/rounds", begin_round, "Begin a round", .changes = &THE_BATTLE,
     .access = SIGNED_IN, .records = &ENTRY_ROUND_BEGUN, .body = "round-request", .reply = "round",
     .status = 201},
    {"GET", BATTLE "/rounds/{round}", show_round, "Get a round", .access = ANYONE,
     .reply = "round"},
    {"PATCH", BATTLE "/rounds/{round}", move_deadline, "Change or lift a round's deadline",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_ROUND_RESCHEDULED,
     .body = "round-patch", .reply = "round"},
    {"POST", BATTLE "/pass", act_on_battle, "Say that a nation gives no orders in this round",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_ROUND_PASSED,
     .body = "pass-request", .reply = "battle"},
    {"DELETE", BATTLE "/nations/{nation}", dismiss_nation, "Let a nation leave a battle",
     .changes = &THE_BATTLE, .access = SIGNED_IN, .records = &ENTRY_BATTLE_LEFT, .status = 204},
    {"PUT", BATTLE "/forces/{nation}", commit_forces, "Commit a nation's units to a battle",
     .role = is_spokesman, .changes = &THE_BATTLE, .access = SIGNED_IN,
     .records = &ENTRY_FORCES_COMMITTED, .body = "forces-request", .reply = "combatant"},
    {"GET", BATTLE "/forces/{nation}", show_combatant, "Get the units that a nation has committed",
     .access = ANYONE, .reply = "combatant"},
    {0},
};
