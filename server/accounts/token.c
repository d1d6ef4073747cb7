/* Issuing and recognising tokens. They are random, so a fast hash is enough to keep them safe. */
#include "accounts/token.h"

#include <sodium.h>
#include <string.h>

/* Lets a person, or a scanner for leaked secrets, tell a token from a hash. */
static const char PREFIX[] = "herald_";

void token_issue(struct store *db, const char *user, char token[TOKEN_SIZE])
{
    unsigned char secret[32];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(stpcpy(token, PREFIX), TOKEN_SIZE - strlen(PREFIX), secret, sizeof secret);

    char hash[HERALD_HEX_SIZE];
    herald_hash(token, strlen(token), hash);
    store_run(db, "INSERT INTO tokens (hash, user, created_at) VALUES (?1, ?2, " SQL_NOW ")", hash,
              user);
}

bool token_identify(struct store *db, const char *token, struct user *user)
{
    herald_hash(token, strlen(token), user->token_hash);
    rows_auto rows =
        store_query(db, "SELECT name, admin FROM tokens JOIN users ON name = user WHERE hash = ?1",
                    user->token_hash);
    if (!rows_next(&rows))
        return false;
    row_copy(&rows, 0, user->name);
    user->admin = row_integer(&rows, 1);
    return true;
}

bool token_stands(struct store *db, const struct user *user)
{
    return store_exists(db, "SELECT 1 FROM tokens WHERE hash = ?1", user->token_hash);
}
