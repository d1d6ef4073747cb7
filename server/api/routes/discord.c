/* The routes for Discord's interactions, linked accounts and tied channels. */
#include "api/finish.h"
#include "api/route.h"
#include "discord/account_link.h"
#include "discord/signature.h"
#include "discord/tie.h"

#include <time.h>

#define MY_LINK "/v1/me/discord"

static bool is_signed_by_discord(struct call *call)
{
    const char *key = call->api->settings.discord_public_key;
    if (!key)
        return herald_fail(&call->error, HERALD_NOT_FOUND, "",
                           "This server takes no commands from Discord. Its host can turn them on "
                           "with --discord-public-key.");
    struct signed_body sent = {
        .signature = http_header(call->exchange, "X-Signature-Ed25519"),
        .timestamp = http_header(call->exchange, "X-Signature-Timestamp"),
    };
    sent.bytes = http_body(call->exchange, &sent.size);
    return signature_check(key, &sent, time(NULL), &call->error);
}

static bool hand_on_interaction(struct call *call)
{
    struct interaction_taker *taker = call->api->interaction_taker;
    if (taker)
        taker->take(taker, call);
    else
        call_finish(call, herald_fail(&call->error, HERALD_BUSY, "", "The server is starting."));
    return true;
}

static bool preview_link(struct call *call)
{
    const char *code = herald_text_at(call->body, "code");
    return reply_json(call, account_link_preview(call->act.db, code, &call->error));
}

static bool show_link(struct call *call)
{
    bool enabled = call->api->settings.discord_public_key != NULL;
    return reply_json(call, json_pack("{s:b, s:o?}", "enabled", enabled, "link",
                                      account_link_view(call->act.db, call->user.name)));
}

static bool confirm_link(struct call *call)
{
    struct store *db = call->act.db;
    const char *user = call->user.name;
    return account_link_confirm(db, herald_text_at(call->body, "code"), user, &call->error) &&
           account_link_set_mentions(db, user, herald_flag_at(call->body, "mentions"),
                                     &call->error) &&
           show_link(call);
}

static bool change_link(struct call *call)
{
    bool mentions = herald_flag_at(call->body, "mentions");
    return account_link_set_mentions(call->act.db, call->user.name, mentions, &call->error) &&
           show_link(call);
}

static bool undo_link(struct call *call)
{
    return account_link_undo(call->act.db, call->user.name, &call->error);
}

static bool list_channels(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, tie_list(&call->act, &listing));
}

static bool untie_channel(struct call *call)
{
    return tie_undo(&call->act, segment(call, "id"));
}

const struct route DISCORD_ROUTES[] = {
    {"POST", "/v1/discord/interactions", hand_on_interaction,
     "Take a command that Discord has signed", .access = ANYONE, .lane = HANDED_ON,
     .unmetered = true, .ignores_token = true, .authenticate = is_signed_by_discord,
     .body = "discord-interaction", .reply = "discord-response"},
    {"POST", "/v1/discord/links/preview", preview_link, "See which Discord user a link is for",
     .access = SIGNED_IN, .lane = READING, .body = "link-code-request", .reply = "discord-user"},
    {"GET", MY_LINK, show_link, "Get your link to Discord", .access = SIGNED_IN,
     .reply = "discord-account"},
    {"POST", MY_LINK, confirm_link, "Confirm a link that /link gave in Discord",
     .access = SIGNED_IN, .body = "discord-link-request", .reply = "discord-account"},
    {"PATCH", MY_LINK, change_link, "Choose whether to be mentioned in Discord",
     .access = SIGNED_IN, .body = "discord-link-patch", .reply = "discord-account"},
    {"DELETE", MY_LINK, undo_link, "Undo your link to Discord", .access = SIGNED_IN, .status = 204},
    {"GET", CAMPAIGN "/discord-channels", list_channels, "List the channels that /tie has tied",
     .access = OWNER, .query = "page-query", .list_of = "discord-channel"},
    {"DELETE", CAMPAIGN "/discord-channels/{id}", untie_channel, "Untie a channel", .access = OWNER,
     .status = 204},
    {0},
};
