/* A campaign's webhooks, and how far through its log each has come. */
#ifndef SERVER_REPORTS_WEBHOOKS_WEBHOOK_H
#define SERVER_REPORTS_WEBHOOKS_WEBHOOK_H

#include "campaign/act.h"
#include "store/page.h"

/* For an owner. No view holds the address. */
json_t *webhook_add(struct act *act, const char *url, const char *allowed_hosts);
json_t *webhook_view(struct act *act, const char *id);
json_t *webhook_list(struct act *act, const struct listing *listing);
bool webhook_remove(struct act *act, const char *id);

/* The rest is for the courier, which knows a webhook by its key. */

/* The keys of those that are owed a result. */
struct rows webhooks_owed(struct store *db);

struct parcel {
    int64_t entry; /* of the roll */
    char *url;
    char *post;
};

#define parcel_auto __attribute__((cleanup(parcel_free))) struct parcel

void parcel_free(struct parcel *parcel);

/* The oldest result that it is owed, as a post for Discord. `post` is NULL if there is none. */
struct parcel webhook_next_parcel(struct store *db, int64_t key, const char *public_url);

/* What came of one try. */
struct verdict {
    int64_t entry;
    bool delivered;
    bool gone;
    int64_t wait_ms; /* that the host asked for, or 0 */
    char error[HERALD_DETAIL_SIZE];
};

void webhook_record(struct store *db, int64_t key, const struct verdict *verdict);

#endif
