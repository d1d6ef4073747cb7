/* Bearer tokens. Only their hashes are stored. */
#ifndef SERVER_ACCOUNTS_TOKEN_H
#define SERVER_ACCOUNTS_TOKEN_H

#include "accounts/user.h"

enum {
    TOKEN_SIZE = 72
};

void token_issue(struct store *db, const char *user, char token[TOKEN_SIZE]);

/* Fills in whose token this is; false if it is nobody's. */
bool token_identify(struct store *db, const char *token, struct user *user);

/* Whether the token that `user` came with is still good. */
bool token_stands(struct store *db, const struct user *user);

#endif
