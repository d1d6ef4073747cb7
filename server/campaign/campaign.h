/* The campaign itself: its settings, and the head of its log. */
#ifndef SERVER_CAMPAIGN_CAMPAIGN_H
#define SERVER_CAMPAIGN_CAMPAIGN_H

#include "campaign/act.h"
#include "store/page.h"

/* The `prev` of a first entry. */
#define NO_HASH "0000000000000000000000000000000000000000000000000000000000000000"

/* Makes the entry that was just enacted, which has this hash and size, the campaign's last. */
void campaign_advance(struct act *act, const char *hash, size_t size);

/* An array of the ids of those with an open battle. */
json_t *campaign_ids_at_war(struct store *db);

json_t *campaign_view(struct act *act);

/* The campaigns that `user` can see; with `own_only`, those that they are a member of. */
json_t *campaign_list(struct store *db, const char *user, bool own_only,
                      const struct listing *listing);

#endif
