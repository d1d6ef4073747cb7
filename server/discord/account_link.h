/* Links between Discord users and accounts. Discord vouches for the one, and a session for the
 * other. */
#ifndef SERVER_DISCORD_ACCOUNT_LINK_H
#define SERVER_DISCORD_ACCOUNT_LINK_H

#include "ledger/act.h"

enum {
    LINK_OFFER_MINUTES = 15
};

/* Gives a code that works once, to be freed. It replaces that Discord user's last. */
char *account_link_offer(struct store *db, const char *discord_user, const char *discord_name);

/* The {id, name} of the Discord user whom a code is for. */
json_t *account_link_preview(struct store *db, const char *code, struct herald_error *error);

/* Uses the code up, and ends any link that either had. */
bool account_link_confirm(struct store *db, const char *code, const char *user,
                          struct herald_error *error);

/* Whether a Discord user is linked; if so, `user` gets to whom. */
bool account_link_find(struct store *db, const char *discord_user, char user[ID_SIZE]);

/* NULL if the user has none. */
json_t *account_link_view(struct store *db, const char *user);

bool account_link_set_mentions(struct store *db, const char *user, bool mentions,
                               struct herald_error *error);
bool account_link_undo(struct store *db, const char *user, struct herald_error *error);

/* The Discord ids of those in the array `users` who wish to be mentioned: as many as fit a post. */
json_t *account_link_mentionable(struct store *db, const json_t *users);

#endif
