/* Passwords, which are kept as Argon2id hashes. Making or matching one is slow by design, and so
 * belongs on a worker. */
#ifndef SERVER_ACCOUNTS_PASSWORD_H
#define SERVER_ACCOUNTS_PASSWORD_H

#include "accounts/user.h"

enum {
    PASSWORD_HASH_SIZE = 128
};

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE], struct herald_error *error);

/* Nothing matches a `hash` of "", but finding that out takes just as long. */
bool password_matches(const char *password, const char *hash);

/* "" if there is no such user, or they have no password. */
void password_find(struct store *db, const char *user, char hash[PASSWORD_HASH_SIZE]);

/* Also ends the user's one-time links, and every session but the one that they came with. */
void password_set(struct store *db, const struct user *user, const char *hash, const char *by);

/* Whether that was its `by`: the hash of the token or the invite that set it, if either did. */
bool password_was_set_by(struct store *db, const char *user, const char *secret_hash);

#endif
