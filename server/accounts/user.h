/* Users, whose names are never changed or reused. */
#ifndef SERVER_ACCOUNTS_USER_H
#define SERVER_ACCOUNTS_USER_H

#include "ledger/ledger.h"
#include "store/page.h"

struct user {
    char name[ID_SIZE]; /* "" for someone signed out */
    bool admin;
    char token_hash[HERALD_HEX_SIZE]; /* of the token that they came with */
};

/* `name` must have the form of an id. */
bool user_create(struct store *db, const char *name, bool admin, struct herald_error *error);
bool user_name_is_free(struct store *db, const char *name, struct herald_error *error);
bool user_exists(struct store *db, const char *name);
bool user_any(struct store *db);

json_t *user_view(struct store *db, const char *name);
/* The id of the one in which they first acted, of those that they are in; or NULL. */
json_t *user_first_campaign(struct store *db, const char *name);
json_t *user_list(struct store *db, const struct listing *listing);

#endif
