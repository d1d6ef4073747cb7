/* Issuing, recognising and ending tokens. */
#include "accounts/token.h"

#include "accounts/secret.h"
#include "accounts/stamp.h"
#include "host/entropy.h"

#include <string.h>

enum {
    SESSION_SECONDS = 30 * 24 * 60 * 60
};

/* Lets a person, or a scanner for leaked secrets, tell a token from a hash. */
static const char PREFIX[] = "herald_";

static struct secret_hash draw(char token[TOKEN_SIZE])
{
    random_hex(stpcpy(token, PREFIX), TOKEN_SIZE - strlen(PREFIX));
    return secret_hash(token);
}

bool token_identify(struct store *db, const char *token, struct user *user)
{
    herald_hash(token, strlen(token), user->token_hash);
    rows_auto rows = store_query(
        db, "SELECT user, admin FROM live_tokens JOIN users ON name = user WHERE hash = :hash",
        BIND(hash, user->token_hash));
    if (!rows_next(&rows))
        return false;
    row_copy(&rows, 0, user->name);
    user->admin = row_integer(&rows, 1);
    return true;
}

bool token_stands(struct store *db, const struct user *user)
{
    return store_exists(db, "SELECT 1 FROM live_tokens WHERE hash = :hash",
                        BIND(hash, user->token_hash));
}

void token_surrender(struct store *db, const struct user *user)
{
    store_run(db, "DELETE FROM tokens WHERE hash = :hash", BIND(hash, user->token_hash));
}

static json_t *keep_named(struct store *db, const char *user, const char *name,
                          char token[TOKEN_SIZE])
{
    struct secret_hash hash = draw(token);
    struct moment now = moment_in(0);
    struct row_id id = row_id_new();
    store_run(db,
              "INSERT INTO tokens (hash, user, created_at, id, name)"
              " VALUES (:hash, :user, :now, :id, :name)",
              BIND(hash, hash.hex), BIND(user, user), BIND(now, now.text), BIND(id, id.text),
              BIND(name, name));
    struct herald_error ignored;
    return token_view(db, user, id.text, &ignored);
}

void token_issue(struct store *db, const char *user, char token[TOKEN_SIZE])
{
    json_decref(keep_named(db, user, "Issued by the server", token));
}

json_t *token_create(struct store *db, const char *user, const char *name)
{
    char token[TOKEN_SIZE];
    json_t *view = keep_named(db, user, name, token);
    json_object_set_new(view, "token", json_string(token));
    return view;
}

int64_t token_count(struct store *db, const char *user)
{
    return store_integer(db, "SELECT count(id) FROM tokens WHERE user = :user", BIND(user, user));
}

static bool refuse_missing(struct herald_error *error)
{
    return herald_fail(error, HERALD_NOT_FOUND, "",
                       "You have no token with that id. It may have been revoked already.");
}

json_t *token_view(struct store *db, const char *user, const char *id, struct herald_error *error)
{
    json_t *view = store_json(db, "SELECT shown FROM live_tokens WHERE user = :user AND id = :id",
                              BIND(user, user), BIND(id, id));
    if (!view)
        refuse_missing(error);
    return view;
}

bool token_revoke(struct store *db, const char *user, const char *id, struct herald_error *error)
{
    return store_run(db, "DELETE FROM tokens WHERE user = :user AND id = :id", BIND(user, user),
                     BIND(id, id)) ||
           refuse_missing(error);
}

json_t *token_list(struct store *db, const char *user, const struct listing *listing)
{
    rows_auto rows = store_query(
        db, "SELECT id, shown FROM live_tokens WHERE user = :user AND id > :after ORDER BY id",
        BIND(user, user), BIND(after, listing->after));
    return page_of(&rows, listing->limit);
}

json_t *session_begin(struct store *db, const char *user)
{
    struct moment now = moment_in(0);
    store_run(db, "DELETE FROM tokens WHERE expires_at <= :now", BIND(now, now.text));

    char token[TOKEN_SIZE];
    struct secret_hash hash = draw(token);
    struct moment end = moment_in(SESSION_SECONDS);
    store_run(db,
              "INSERT INTO tokens (hash, user, created_at, expires_at)"
              " VALUES (:hash, :user, :now, :end)",
              BIND(hash, hash.hex), BIND(user, user), BIND(now, now.text), BIND(end, end.text));
    return json_pack("{s:s, s:s, s:s}", "token", token, "name", user, "expires_at", end.text);
}

void session_end_others(struct store *db, const struct user *user)
{
    store_run(db, "DELETE FROM tokens WHERE user = :user AND id ISNULL AND hash != :kept",
              BIND(user, user->name), BIND(kept, user->token_hash));
}
