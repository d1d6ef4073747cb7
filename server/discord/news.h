/* What each webhook has yet to be told: entries of the kinds that it asks for, and near deadlines.
 */
#ifndef SERVER_DISCORD_NEWS_H
#define SERVER_DISCORD_NEWS_H

#include "accounts/stamp.h"
#include "store/store.h"

enum {
    REMINDER_SECONDS = 24 * 60 * 60 /* before a deadline */
};

struct news {
    int64_t entry;  /* 0 for a reminder, which has: */
    int64_t battle; /* 0 for the turn */
    struct moment deadline;
};

/* The keys of the webhooks that are owed any. */
json_t *news_owed_webhooks(struct store *db);

/* Entries come first, oldest first. False if it is owed nothing. */
bool news_next(struct store *db, int64_t webhook, struct news *news);

void news_mark_told(struct store *db, int64_t webhook, const struct news *news);

#endif
