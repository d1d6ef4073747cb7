/* The routes for users and their named tokens. */
#include "accounts/invite.h"
#include "accounts/link.h"
#include "accounts/password.h"
#include "accounts/secret.h"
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

static bool is_admin_or_invited(struct call *call)
{
    return call->user.admin || json_object_get(call->body, "invite") ||
           refuse(&call->act, call->user.name[0] ? HERALD_FORBIDDEN : HERALD_UNAUTHENTICATED, "",
                  "Only the server's admin may create a user without an invite. Sign in as the "
                  "admin, or ask a campaign's owner for an invite.");
}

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
    return is_admin_or_invited(call) ? BY_ADMIN : NO_WARRANT;
}

/* Whether this invite made the account that is named, as when the reply to a Join was lost. */
static bool is_repeated(struct call *call)
{
    struct secret_hash invite = secret_hash(herald_text_at(call->body, "invite"));
    return json_object_get(call->body, "password") &&
           password_was_set_by(call->act.db, herald_text_at(call->body, "name"), invite.hex);
}

/* In this order, so that a stranger can neither learn which names are taken nor cause a hash. */
static bool require_newcomer(struct call *call)
{
    return warrant_of(call) != NO_WARRANT &&
           user_name_is_free(call->act.db, herald_text_at(call->body, "name"), &call->error);
}

static bool wants_token(const struct call *call)
{
    return !json_is_false(json_object_get(call->body, "token"));
}

static bool prepare_user(struct call *call)
{
    if (!wants_token(call) && json_object_get(call->body, "invite"))
        return herald_fail(&call->error, HERALD_INVALID, "/token",
                           "One who comes by an invite is always given a token.");
    if (require_newcomer(call))
        return !json_object_get(call->body, "password") || credentials_hash_new(call);

    struct herald_error refusal = call->error;
    return is_repeated(call) && credentials_check(call, herald_text_at(call->body, "name"),
                                                  herald_text_at(call->body, "password"), &refusal);
}

/* One who has a password gets a session; anyone else would be locked out when that expired. */
static json_t *way_in(struct call *call, const char *user)
{
    struct store *db = call->act.db;
    bool has_password = json_object_get(call->body, "password") != NULL;
    if (!wants_token(call)) {
        json_auto_t *link =
            has_password ? NULL : link_issue(db, LINK_RESET, user, call->api->public_url);
        return json_pack("{s:n, s:O*}", "expires_at", "reset_url", json_object_get(link, "url"));
    }
    if (has_password)
        return session_begin(db, user);
    char token[TOKEN_SIZE];
    token_issue(db, user, token);
    return json_pack("{s:s, s:n}", "token", token, "expires_at");
}

static bool enrol(struct call *call)
{
    struct act *act = &call->act;
    enum warrant warrant = warrant_of(call);
    struct user user = {.admin = warrant == BY_SETUP_LINK};
    snprintf(user.name, sizeof user.name, "%s", herald_text_at(call->body, "name"));
    if (warrant == NO_WARRANT || !user_create(act->db, user.name, user.admin, &call->error))
        return false;

    const char *code = herald_text_at(call->body, "invite");
    struct secret_hash invite = secret_hash(code);
    if (json_object_get(call->body, "password"))
        credentials_set_new(call, &user, code[0] ? invite.hex : NULL);
    return warrant != BY_INVITE || invite_accept(act, code, user.name);
}

static bool create_user(struct call *call)
{
    struct store *db = call->act.db;
    const char *name = herald_text_at(call->body, "name");
    bool made_already = credentials_were_checked(call) && credentials_unchanged(call, name);
    if (!made_already && !enrol(call))
        return false;

    json_t *view = user_view(db, name);
    json_auto_t *way = way_in(call, name);
    json_object_update(view, way);
    json_object_set_new(view, "campaign", user_first_campaign(db, name));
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
                       "There is no such user. Check the name.");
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
    {"POST", "/v1/users", create_user, "Create a user, as the admin or with an invite",
     .hashes_password = true, .role = is_admin_or_invited, .access = ANYONE,
     .prepare = prepare_user, .body = "user-request", .reply = "new-user", .status = 201},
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
