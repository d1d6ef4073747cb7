/* The routes for users. */
#include "accounts/token.h"
#include "api/route.h"

static bool create_user(struct call *call)
{
    struct store *db = call->act.db;
    const char *name = herald_text_at(call->body, "name");
    if (!user_create(db, name, false, &call->error))
        return false;
    char token[TOKEN_SIZE];
    token_issue(db, name, token);
    json_t *user = user_view(db, name);
    json_object_set_new(user, "token", json_string(token));
    return reply_created(call, user, "name");
}

static bool show_me(struct call *call)
{
    return reply_json(call, user_view(call->act.db, call->user.name));
}

const struct route USER_ROUTES[] = {
    {"POST", "/v1/users", create_user, "Create a user", .access = ADMIN, .body = "user-request",
     .reply = "new-user", .status = 201},
    {"GET", "/v1/me", show_me, "Get the signed-in user", .access = SIGNED_IN, .reply = "user"},
    {0},
};
