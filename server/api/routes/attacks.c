/* The routes for attacks and their rulings. */
#include "api/route.h"
#include "ledger/directing.h"
#include "ledger/ledger.h"
#include "views/attack.h"
#include "views/log.h"
#include "views/ruling.h"

static bool list_attacks(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, attack_list(&call->act, &listing));
}

static bool file_attack(struct call *call)
{
    return submit(call) && reply_created(call, attack_view(&call->act), "id");
}

static bool show_attack(struct call *call)
{
    return reply_json(call, attack_view(&call->act));
}

static bool act_on_attack(struct call *call)
{
    return submit(call) && show_attack(call);
}

/* Asked again, it names the same entry, however far the log has gone since. */
static bool roll(struct call *call)
{
    if (!roll_attack(&call->act) || !reply_with_attack(call))
        return false;
    int64_t seq = herald_integer_at(call->reply.json, "entry");
    char hash[HERALD_HEX_SIZE];
    log_hash(&call->act, seq, hash);
    reply_mark_entry(call, seq, hash);
    return true;
}

static bool list_rulings(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, ruling_list(&call->act, &listing));
}

static bool rule_on_attack(struct call *call)
{
    struct act *act = &call->act;
    return submit(call) && reply_created(call, ruling_view(act, act->campaign->seq), "id");
}

static bool show_ruling(struct call *call)
{
    return reply_json(call, ruling_view(&call->act, numbered_segment(call, "ruling")));
}

const struct route ATTACK_ROUTES[] = {
    {"POST", BATTLE "/attacks", file_attack, "File an attack", .changes = &THE_BATTLE,
     .access = SIGNED_IN, .records = &ENTRY_ATTACK_FILED, .body = "attack-request",
     .reply = "attack", .status = 201},
    {"POST", ATTACK "/roll", roll, "Roll an attack, once and for all", .role = is_battle_director,
     .changes = &THE_UNROLLED_ATTACK, .access = SIGNED_IN, .body = "empty-request",
     .reply = "attack", .sorts_reply = true},
    {"GET", BATTLE "/attacks", list_attacks, "List the attacks", .access = ANYONE,
     .query = "attack-query", .list_of = "attack"},
    {"GET", ATTACK, show_attack, "Get an attack", .access = ANYONE, .reply = "attack"},
    {"POST", ATTACK "/answer", act_on_attack, "Give the defending side's account",
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_ANSWERED,
     .body = "answer-request", .reply = "attack"},
    {"POST", ATTACK "/approve", act_on_attack, "Approve an attack, as filed or amended",
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_APPROVED,
     .body = "approval-request", .reply = "attack"},
    {"POST", ATTACK "/reject", act_on_attack, "Reject an attack", .role = is_battle_director,
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_REJECTED,
     .body = "reason-request", .reply = "attack"},
    {"POST", ATTACK "/withdraw", act_on_attack, "Withdraw a pending attack", .changes = &THE_ATTACK,
     .access = SIGNED_IN, .records = &ENTRY_ATTACK_WITHDRAWN, .body = "reason-request",
     .reply = "attack"},
    {"POST", ATTACK "/seal", act_on_attack, "Seal an attack with the hash of a secret",
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_SEALED,
     .body = "seal-request", .reply = "attack"},
    {"POST", ATTACK "/reveal", act_on_attack, "Reveal a sealed secret", .changes = &THE_ATTACK,
     .access = SIGNED_IN, .records = &ENTRY_ATTACK_REVEALED, .body = "reveal-request",
     .reply = "attack"},
    {"GET", ATTACK "/rulings", list_rulings, "List the rulings on a result", .access = ANYONE,
     .query = "numbered-query", .list_of = "ruling"},
    {"POST", ATTACK "/rulings", rule_on_attack, "Rule on a result", .changes = &THE_ATTACK,
     .access = SIGNED_IN, .records = &ENTRY_ATTACK_RULED, .body = "ruling-request",
     .reply = "ruling", .status = 201},
    {"GET", ATTACK "/rulings/{ruling}", show_ruling, "Get a ruling", .access = ANYONE,
     .reply = "ruling"},
    {"POST", ATTACK "/dispute", act_on_attack, "Dispute what went into a roll",
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_DISPUTED,
     .body = "reason-request", .reply = "attack"},
    {"POST", ATTACK "/verdict", act_on_attack, "Answer a dispute, as a second director",
     .changes = &THE_ATTACK, .access = SIGNED_IN, .records = &ENTRY_ATTACK_JUDGED,
     .body = "verdict-request", .reply = "attack"},
    {0},
};
