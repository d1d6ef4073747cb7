/* Hashing, matching and changing passwords. */
#include "accounts/password.h"

#include "accounts/link.h"
#include "accounts/token.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_argon2id_STRBYTES, "room for a hash");

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE], struct herald_error *error)
{
    return crypto_pwhash_argon2id_str(hash, password, strlen(password),
                                      crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                      crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0 ||
           herald_fail(error, HERALD_BUSY, "",
                       "The server is short of memory to hash a password. Try again in a moment.");
}

bool password_matches(const char *password, const char *hash)
{
    if (hash[0])
        return crypto_pwhash_argon2id_str_verify(hash, password, strlen(password)) == 0;

    char decoy[PASSWORD_HASH_SIZE];
    struct herald_error ignored;
    password_hash(password, decoy, &ignored);
    return false;
}

void password_find(struct store *db, const char *user, char hash[PASSWORD_HASH_SIZE])
{
    hash[0] = '\0';
    rows_auto rows =
        store_query(db, "SELECT password FROM users WHERE name = :name", BIND(name, user));
    if (rows_next(&rows))
        row_copy_into(&rows, 0, hash, PASSWORD_HASH_SIZE);
}

bool password_was_set_by(struct store *db, const char *user, const char *secret_hash)
{
    return store_exists(db, "SELECT 1 FROM users WHERE name = :name AND password_set_by = :by",
                        BIND(name, user), BIND(by, secret_hash));
}

void password_set(struct store *db, const struct user *user, const char *hash, const char *by)
{
    store_run(db, "UPDATE users SET password = :hash, password_set_by = :by WHERE name = :name",
              BIND(name, user->name), BIND(hash, hash), BIND(by, by));
    session_end_others(db, user);
    link_end_all(db, user->name);
}
