/* The campaigns that the writer has used last, within a budget of memory. */
#ifndef SERVER_LEDGER_CAMPAIGN_CACHE_H
#define SERVER_LEDGER_CAMPAIGN_CACHE_H

#include "projection/stored_campaign.h"

enum {
    MOST_CAMPAIGNS_HELD = 64
};

/* Start with {db}. Whenever that connection undoes anything, all are dropped, as one may hold what
 * was undone. That costs little: a campaign reads only the facts that an entry needs. */
struct campaign_cache {
    struct store *db;
    int64_t undone; /* store_times_undone(), when those that are held were true */
    struct stored_campaign *held[MOST_CAMPAIGNS_HELD]; /* the last used comes last */
    size_t count;
};

/* The campaign is the caller's until it is put back. NULL if there is no such one. */
struct stored_campaign *campaign_cache_take(struct campaign_cache *cache, const char *id);

/* Takes any campaign, and frees one that it should not keep. */
void campaign_cache_put_back(struct campaign_cache *cache, struct stored_campaign *stored);

void campaign_cache_empty(struct campaign_cache *cache);

#endif
