/* The routes for signing in and out, for who is signed in, and for changing a password. */
#include "accounts/link.h"
#include "accounts/password.h"
#include "accounts/token.h"
#include "api/credentials.h"
#include "api/route.h"

#include <stdio.h>

#define CURRENT_SESSION "/v1/sessions/current"

static const struct herald_error WRONG_SIGN_IN = {HERALD_UNAUTHENTICATED, "",
                                                  "The name or the password is wrong. The server's "
                                                  "admin can send a link that resets a password."};

/* Not a 401, as the caller's token is good. */
static const struct herald_error WRONG_CURRENT = {
    HERALD_FORBIDDEN, "/current",
    "That is not your current password. The server's admin can send a link that resets it."};

static bool refuse_link(struct call *call, enum herald_code code)
{
    return herald_fail(
        &call->error, code, "/code",
        "This link is mistyped, expired or already used. If you have just set a password with it, "
        "sign in with that; if not, ask the server's admin for a new link.");
}

static bool prepare_sign_in(struct call *call)
{
    const char *name = herald_text_at(call->body, "name");
    const char *password = herald_text_at(call->body, "password");
    const char *code = herald_text_at(call->body, "code");
    if (code[0] && !name[0] && !password[0])
        return true;
    if (!code[0] && name[0] && password[0])
        return credentials_check(call, name, password, &WRONG_SIGN_IN);

    const char *missing = name[0] ? "/password" : "/name";
    return herald_fail(&call->error, HERALD_INVALID, code[0] ? "/code" : missing,
                       "Give a name and a password, or else only the code of a sign-in link.");
}

static bool reply_session(struct call *call, const char *user)
{
    snprintf(call->reply.location, LOCATION_SIZE, "%s", CURRENT_SESSION);
    return reply_json(call, session_begin(call->act.db, user));
}

static bool sign_in_by_link(struct call *call)
{
    char user[ID_SIZE];
    if (!link_spend(call->act.db, LINK_SIGN_IN, herald_text_at(call->body, "code"), user))
        return refuse_link(call, HERALD_UNAUTHENTICATED);
    return reply_session(call, user);
}

static bool sign_in(struct call *call)
{
    const char *name = herald_text_at(call->body, "name");
    if (!name[0])
        return sign_in_by_link(call);
    if (!credentials_unchanged(call, name)) {
        call->error = WRONG_SIGN_IN;
        return false;
    }
    return reply_session(call, name);
}

static bool show_me(struct call *call)
{
    return reply_json(call, user_view(call->act.db, call->user.name));
}

static bool sign_out(struct call *call)
{
    token_surrender(call->act.db, &call->user);
    return true;
}

static bool check_current(struct call *call)
{
    char hash[PASSWORD_HASH_SIZE];
    password_find(call->act.db, call->user.name, hash);
    const char *current = herald_text_at(call->body, "current");
    if (hash[0] && !current[0])
        return herald_fail(&call->error, HERALD_INVALID, "/current",
                           "Give your current password too.");
    return !hash[0] || credentials_check(call, call->user.name, current, &WRONG_CURRENT);
}

static bool prepare_change(struct call *call)
{
    if (check_current(call))
        return credentials_hash_new(call);

    /* This session may have made this very change, and lost the reply. */
    const struct user *user = &call->user;
    struct herald_error refusal = call->error;
    return password_was_set_by(call->act.db, user->name, user->token_hash) &&
           credentials_check(call, user->name, herald_text_at(call->body, "password"), &refusal) &&
           reply_json(call, user_view(call->act.db, user->name));
}

static bool change_password(struct call *call)
{
    if (!credentials_unchanged(call, call->user.name)) {
        call->error = WRONG_CURRENT;
        return false;
    }
    credentials_set_new(call, &call->user, call->user.token_hash);
    return reply_json(call, user_view(call->act.db, call->user.name));
}

static bool prepare_reset(struct call *call)
{
    char user[ID_SIZE];
    if (!link_find(call->act.db, LINK_RESET, herald_text_at(call->body, "code"), user))
        return refuse_link(call, HERALD_FORBIDDEN);
    return credentials_hash_new(call);
}

static bool reset_password(struct call *call)
{
    struct user user = {0};
    if (!link_spend(call->act.db, LINK_RESET, herald_text_at(call->body, "code"), user.name))
        return refuse_link(call, HERALD_FORBIDDEN);
    credentials_set_new(call, &user, NULL);
    return reply_session(call, user.name);
}

static bool preview_link(struct call *call)
{
    struct store *db = call->act.db;
    const char *code = herald_text_at(call->body, "code");
    char user[ID_SIZE];
    if (link_find(db, LINK_RESET, code, user) || link_find(db, LINK_SIGN_IN, code, user))
        return reply_json(call, json_pack("{s:s}", "user", user));
    if (!user_any(db) && link_find(db, LINK_SETUP, code, user))
        return reply_json(call, json_pack("{s:n}", "user"));
    return refuse_link(call, HERALD_FORBIDDEN);
}

const struct route SESSION_ROUTES[] = {
    {"POST", "/v1/sessions", sign_in, "Sign in", .hashes_password = true, .access = ANYONE,
     .ignores_token = true, .prepare = prepare_sign_in, .body = "session-request",
     .reply = "session", .status = 201},
    {"GET", "/v1/me", show_me, "Get the signed-in user", .access = SIGNED_IN, .reply = "user"},
    {"GET", CURRENT_SESSION, show_me, "Check a token, and get its user", .access = SIGNED_IN,
     .reply = "user"},
    {"DELETE", CURRENT_SESSION, sign_out, "Sign out, ending the token that is sent",
     .access = SIGNED_IN, .status = 204},
    {"POST", "/v1/me/password", change_password, "Set your password, and end your other sessions",
     .hashes_password = true, .access = SIGNED_IN, .prepare = prepare_change,
     .body = "password-request", .reply = "user"},
    {"POST", "/v1/password-resets", reset_password, "Set a password by a reset link, and sign in",
     .hashes_password = true, .access = ANYONE, .ignores_token = true, .prepare = prepare_reset,
     .body = "password-reset-request", .reply = "session", .status = 201},
    {"POST", "/v1/links/preview", preview_link, "See whether a link is good, without using it",
     .access = ANYONE, .lane = READING, .ignores_token = true, .body = "link-code-request",
     .reply = "link-preview"},
    {0},
};
