/* Invites to a campaign. They are outside its log, which records only who joined by whose. */
#ifndef SERVER_ACCOUNTS_INVITE_H
#define SERVER_ACCOUNTS_INVITE_H

#include "ledger/act.h"
#include "store/page.h"

struct invite_terms {
    const char *nation; /* or NULL */
    int64_t seconds;
    int64_t uses;
};

/* For the owners of the campaign in hand. An invite that has expired or is used up is not there. */

/* Its view, and for this once its `code` and `url`. */
json_t *invite_create(struct act *act, struct invite_terms terms, const char *public_url);
int64_t invite_count(struct act *act);
json_t *invite_view(struct act *act, const char *id);
json_t *invite_list(struct act *act, const struct listing *listing);
bool invite_revoke(struct act *act, const char *id);

/* For whoever holds a code. Each fails in the same words, whatever is wrong with it. */

/* {campaign: {id, name}, nation: {id, name} or null, invited_by, expires_at} */
json_t *invite_preview(struct act *act, const char *code);

/* Takes up the invite's campaign as `user`, and has them join it. */
bool invite_accept(struct act *act, const char *code, const char *user);

#endif
