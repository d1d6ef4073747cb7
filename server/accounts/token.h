/* Bearer tokens: sessions, which expire, and named tokens, which last until they are revoked. */
#ifndef SERVER_ACCOUNTS_TOKEN_H
#define SERVER_ACCOUNTS_TOKEN_H

#include "accounts/user.h"

enum {
    TOKEN_SIZE = 72
};

/* Fills in whose token this is; false if it is nobody's. It only reads. */
bool token_identify(struct store *db, const char *token, struct user *user);

/* Whether the token that `user` came with is still good. */
bool token_stands(struct store *db, const struct user *user);

/* Ends the token that `user` came with, of either kind. */
void token_surrender(struct store *db, const struct user *user);

/* A named token, for a user who has no other way in. */
void token_issue(struct store *db, const char *user, char token[TOKEN_SIZE]);

/* A named token's view, and for this once its `token`. */
json_t *token_create(struct store *db, const char *user, const char *name);
int64_t token_count(struct store *db, const char *user);

/* Each fails if the user has no such named token. */
json_t *token_view(struct store *db, const char *user, const char *id, struct herald_error *error);
bool token_revoke(struct store *db, const char *user, const char *id, struct herald_error *error);

json_t *token_list(struct store *db, const char *user, const struct listing *listing);

/* {token, name, expires_at} */
json_t *session_begin(struct store *db, const char *user);

/* Ends every session of `user` but the one that they came with. */
void session_end_others(struct store *db, const struct user *user);

#endif
