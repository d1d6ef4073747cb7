/* The routes for users and their named tokens. */
#include "accounts/invite.h"
#include "accounts/link.h"
#include "accounts/token.h"
#include "api/credentials.h"
#include "api/route.h"

#include <stdio.h>

enum {
    MAX_NAMED_TOKENS = 50
};

/* What lets a newcomer in. */
enum warrant {
    NO_WARRANT,
    BY_ADMIN,
    BY_SETUP_LINK,
    BY_INVITE,
};

/* With NO_WARRANT, the error says why. */
static enum warrant warrant_of(struct call *call)
{
    const char *code = herald_text_at(call->body, "invite");
    char nobody[ID_SIZE];
    if (code[0] && !user_any(call->act.db) && link_find(call->act.db, LINK_SETUP, code, nobody))
        return BY_SETUP_LINK;
    if (code[0]) {
        json_auto_t *invite = invite_preview(&call->act, code);
        return invite ? BY_INVITE : NO_WARRANT;
    }
    if (call->user.admin)
        return BY_ADMIN;
    herald_fail(&call->error, call->user.name[0] ? HERALD_FORBIDDEN : HERALD_UNAUTHENTICATED, "",
                "Only the server's admin may create a user without an invite. Send the admin's "
                "token, or ask a campaign's owner for an invite.");
    return NO_WARRANT;
}

/* In this order, so that a stranger can neither learn which names are taken nor cause a hash. */
static bool prepare_user(struct call *call)
{
    return warrant_of(call) != NO_WARRANT &&
           user_name_is_free(call->act.db, herald_text_at(call->body, "name"), &call->error) &&
           (!json_object_get(call->body, "password") || credentials_hash_new(call));
}

/* One who has a password gets a session; anyone else would be locked out when that expired. */
static json_t *let_in(struct call *call, const struct user *user)
{
    if (json_object_get(call->body, "password")) {
        credentials_set_new(call, user);
        return session_begin(call->act.db, user->name);
    }
    char token[TOKEN_SIZE];
    token_issue(call->act.db, user->name, token);
    return json_pack("{s:s, s:n}", "token", token, "expires_at");
}

static bool create_user(struct call *call)
{
    struct act *act = &call->act;
    enum warrant warrant = warrant_of(call);
    struct user user = {.admin = warrant == BY_SETUP_LINK};
    snprintf(user.name, sizeof user.name, "%s", herald_text_at(call->body, "name"));
    if (warrant == NO_WARRANT || !user_create(act->db, user.name, user.admin, &call->error))
        return false;
    if (warrant == BY_INVITE &&
        !invite_accept(act, herald_text_at(call->body, "invite"), user.name))
        return false;

    json_auto_t *way_in = let_in(call, &user);
    json_t *view = user_view(act->db, user.name);
    json_object_update(view, way_in);
    if (warrant == BY_INVITE)
        json_object_set_new(view, "campaign", json_string(act->campaign.id));
    return reply_created(call, view, "name");
}

static bool list_users(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, user_list(call->act.db, &listing));
}

static bool require_user(struct call *call)
{
    return user_exists(call->act.db, segment(call, "user")) ||
           herald_fail(&call->error, HERALD_NOT_FOUND, "",
                       "There is no such user. GET /v1/users lists them.");
}

static bool show_user(struct call *call)
{
    return require_user(call) && reply_json(call, user_view(call->act.db, segment(call, "user")));
}

static bool issue_reset(struct call *call)
{
    return require_user(call) &&
           reply_json(call, link_issue(call->act.db, LINK_RESET, segment(call, "user"),
                                       call->api->public_url));
}

static bool list_tokens(struct call *call)
{
    struct listing listing = listing_of(call);
    return reply_json(call, token_list(call->act.db, call->user.name, &listing));
}

static bool create_token(struct call *call)
{
    struct store *db = call->act.db;
    if (call->api->settings.rate_limit && token_count(db, call->user.name) >= MAX_NAMED_TOKENS)
        return herald_fail(&call->error, HERALD_LIMIT_REACHED, "",
                           "A user may have %d named tokens. Revoke one first.", MAX_NAMED_TOKENS);
    return reply_created(
        call, token_create(db, call->user.name, herald_text_at(call->body, "name")), "id");
}

static bool show_token(struct call *call)
{
    return reply_json(call,
                      token_view(call->act.db, call->user.name, segment(call, "id"), &call->error));
}

static bool revoke_token(struct call *call)
{
    return token_revoke(call->act.db, call->user.name, segment(call, "id"), &call->error);
}

const struct route USER_ROUTES[] = {
    {"GET", "/v1/users", list_users, "List the users", .access = ADMIN, .query = "page-query",
     .list_of = "user"},
    {"POST", "/v1/users", create_user, "Create a user, as the admin or with an invite", .hashes_password = true, .role = is_admin_or_invited,
     .access = ANYONE, .prepare = prepare_user, .body = "user-request", .reply = "new-user",
     .status = 201},
    {"GET", "/v1/users/{user}", show_user, "Get a user", .access = ADMIN, .reply = "user"},
    {"POST", "/v1/users/{user}/reset", issue_reset, "Make a link that resets a user's password",
     .access = ADMIN, .body = "empty-request", .reply = "reset-link"},
    {"GET", "/v1/me/tokens", list_tokens, "List your named tokens", .access = SIGNED_IN,
     .query = "page-query", .list_of = "token"},
    {"POST", "/v1/me/tokens", create_token, "Make a named token, for a bot", .access = SIGNED_IN,
     .body = "token-request", .reply = "new-token", .status = 201},
    {"GET", "/v1/me/tokens/{id}", show_token, "Get a named token", .access = SIGNED_IN,
     .reply = "token"},
    {"DELETE", "/v1/me/tokens/{id}", revoke_token, "Revoke a named token", .access = SIGNED_IN,
     .status = 204},
    {0},
};
