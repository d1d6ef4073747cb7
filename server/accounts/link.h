/* Links that work once. The code is in the fragment, which a browser sends to no server or proxy.
 */
#ifndef SERVER_ACCOUNTS_LINK_H
#define SERVER_ACCOUNTS_LINK_H

#include "ledger/act.h"

enum link_purpose {
    LINK_SETUP, /* creates the first admin, and so is for the user "" */
    LINK_RESET,
    LINK_SIGN_IN,
};

/* {code, url, expires_at}. It replaces the user's last link for that purpose. */
json_t *link_issue(struct store *db, enum link_purpose purpose, const char *user,
                   const char *public_url);

/* Whether the code is good; if so, `user` gets whom it is for. */
bool link_find(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE]);

/* The same, and uses it up. */
bool link_spend(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE]);

void link_end_all(struct store *db, const char *user);

#endif
