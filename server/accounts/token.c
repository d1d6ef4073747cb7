/* Issuing, recognising and ending tokens. */
#include "accounts/token.h"

#include "accounts/secret.h"
#include "host/entropy.h"

#include <string.h>

enum {
    SESSION_SECONDS = 30 * 24 * 60 * 60
};

/* Lets a person, or a scanner for leaked secrets, tell a token from a hash. */
static const char PREFIX[] = "herald_";

#define UNEXPIRED "(expires_at ISNULL OR expires_at > " SQL_NOW ")"
#define TOKEN_VIEW "json_object('id', id, 'name', name, 'created_at', created_at)"

static struct secret_hash draw(char token[TOKEN_SIZE])
{
    random_hex(stpcpy(token, PREFIX), TOKEN_SIZE - strlen(PREFIX));
    return secret_hash(token);
}

bool token_identify(struct store *db, const char *token, struct user *user)
{
    herald_hash(token, strlen(token), user->token_hash);
    rows_auto rows = store_query(db,
                                 "SELECT user, admin FROM tokens JOIN users u ON u.name = user"
                                 " WHERE hash = ?1 AND " UNEXPIRED,
                                 user->token_hash);
    if (!rows_next(&rows))
        return false;
    row_copy(&rows, 0, user->name);
    user->admin = row_integer(&rows, 1);
    return true;
}

bool token_stands(struct store *db, const struct user *user)
{
    return store_exists(db, "SELECT 1 FROM tokens WHERE hash = ?1 AND " UNEXPIRED,
                        user->token_hash);
}

void token_surrender(struct store *db, const struct user *user)
{
    store_run(db, "DELETE FROM tokens WHERE hash = ?1", user->token_hash);
}

static json_t *keep_named(struct store *db, const char *user, const char *name,
                          char token[TOKEN_SIZE])
{
    struct secret_hash hash = draw(token);
    return store_json(db,
                      "INSERT INTO tokens (hash, user, created_at, id, name)"
                      " VALUES (?1, ?2, " SQL_NOW ", " SQL_NEW_ID ", ?3) RETURNING " TOKEN_VIEW,
                      hash.hex, user, name);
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
    return store_integer(db, "SELECT count(id) FROM tokens WHERE user = ?1", user);
}

static bool refuse_missing(struct herald_error *error)
{
    return herald_fail(error, HERALD_NOT_FOUND, "",
                       "You have no token with that id. GET /v1/me/tokens lists yours.");
}

json_t *token_view(struct store *db, const char *user, const char *id, struct herald_error *error)
{
    json_t *view =
        store_json(db, "SELECT " TOKEN_VIEW " FROM tokens WHERE user = ?1 AND id = ?2", user, id);
    if (!view)
        refuse_missing(error);
    return view;
}

bool token_revoke(struct store *db, const char *user, const char *id, struct herald_error *error)
{
    return store_run(db, "DELETE FROM tokens WHERE user = ?1 AND id = ?2", user, id) ||
           refuse_missing(error);
}

json_t *token_list(struct store *db, const char *user, const struct listing *listing)
{
    rows_auto rows = store_query(
        db, "SELECT id, " TOKEN_VIEW " FROM tokens WHERE user = ?1 AND id > ?2 ORDER BY id", user,
        listing->after);
    return page_of(&rows, listing->limit);
}

json_t *session_begin(struct store *db, const char *user)
{
    store_run(db, "DELETE FROM tokens WHERE expires_at <= " SQL_NOW);

    char token[TOKEN_SIZE];
    struct secret_hash hash = draw(token);
    return store_json(db,
                      "INSERT INTO tokens (expires_at, hash, user, created_at)"
                      " VALUES (" SQL_EXPIRY ", ?2, ?3, " SQL_NOW ")"
                      " RETURNING json_object('token', ?4, 'name', user, 'expires_at', expires_at)",
                      SESSION_SECONDS, hash.hex, user, token);
}

void session_end_others(struct store *db, const struct user *user)
{
    store_run(db, "DELETE FROM tokens WHERE user = ?1 AND id ISNULL AND hash != ?2", user->name,
              user->token_hash);
}
