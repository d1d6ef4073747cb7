/* The routes for secret notes, and for plain rolls, which may be secret too. */
#include "ledger/secrets.h"
#include "api/route.h"
#include "law/secrets.h"
#include "views/secret.h"

static bool list_notes(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, note_list(&call->act, &listing));
}

static bool make_note(struct call *call)
{
    struct act *act = &call->act;
    return hide_note(act, call->body) &&
           reply_created(call, note_view(act, act->campaign->seq), "id");
}

static bool show_note(struct call *call)
{
    return reply_json(call, note_view(&call->act, numbered_segment(call, "secret")));
}

static bool is_its_opener(struct call *call)
{
    struct deed deed = act_deed(&call->act);
    const struct secret *note =
        require_secret(&deed, SECRET_NOTE, numbered_segment(call, "secret"));
    return note && may_open_note(&deed, note);
}

static bool open_note(struct call *call)
{
    return open_secret(&call->act, &ENTRY_NOTE_OPENED, numbered_segment(call, "secret")) &&
           show_note(call);
}

static bool list_rolls(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, plain_roll_list(&call->act, &listing));
}

static bool make_roll(struct call *call)
{
    struct act *act = &call->act;
    call->reply.is_secret = herald_flag_at(call->body, "secret");
    return make_plain_roll(act, call->body) &&
           reply_created(call, plain_roll_view(act, act->campaign->seq), "id");
}

static bool show_roll(struct call *call)
{
    return reply_json(call, plain_roll_view(&call->act, numbered_segment(call, "roll")));
}

static bool open_roll(struct call *call)
{
    return open_secret(&call->act, &ENTRY_ROLL_OPENED, numbered_segment(call, "roll")) &&
           show_roll(call);
}

const struct route SECRET_ROUTES[] = {
    {"GET", CAMPAIGN "/secrets", list_notes, "List the secret notes", .access = ANYONE,
     .query = "secret-query", .list_of = "secret"},
    {"POST", CAMPAIGN "/secrets", make_note, "Put a nation's secret on record",
     .role = is_player_of_named_nation, .access = SIGNED_IN, .secret_reply = true,
     .records = &ENTRY_NOTE_HIDDEN, .secret_view = note_view, .body = "secret-request",
     .reply = "secret", .status = 201},
    {"GET", CAMPAIGN "/secrets/{secret}", show_note, "Get a secret note", .access = ANYONE,
     .reply = "secret"},
    {"POST", CAMPAIGN "/secrets/{secret}/open", open_note, "Open a secret note to everyone",
     .role = is_its_opener, .access = SIGNED_IN, .records = &ENTRY_NOTE_OPENED,
     .body = "empty-request", .reply = "secret"},
    {"GET", CAMPAIGN "/rolls", list_rolls, "List the plain rolls", .access = ANYONE,
     .query = "roll-query", .list_of = "plain-roll"},
    {"POST", CAMPAIGN "/rolls", make_roll, "Roll a formula, openly or in secret",
     .access = SIGNED_IN, .records = &ENTRY_ROLL_MADE, .secret_view = plain_roll_view,
     .body = "plain-roll-request", .reply = "plain-roll", .status = 201},
    {"GET", CAMPAIGN "/rolls/{roll}", show_roll, "Get a plain roll", .access = ANYONE,
     .reply = "plain-roll"},
    {"POST", CAMPAIGN "/rolls/{roll}/open", open_roll, "Open a secret roll to everyone",
     .access = SIGNED_IN, .records = &ENTRY_ROLL_OPENED, .body = "empty-request",
     .reply = "plain-roll"},
    {0},
};
