/* A campaign's webhooks, and how far through its log each has come. */
#ifndef SERVER_DISCORD_WEBHOOK_H
#define SERVER_DISCORD_WEBHOOK_H

#include "ledger/act.h"
#include "store/page.h"

/* For an owner. No view holds the address. */
json_t *webhook_add(struct act *act, const json_t *request, const char *allowed_hosts);
json_t *webhook_view(struct act *act, const char *id);
json_t *webhook_list(struct act *act, const struct listing *listing);
bool webhook_remove(struct act *act, const char *id);

/* The rest is for the sender, which knows a webhook by its key. */

/* The keys of those that are owed a result. */
struct rows webhooks_owed(struct store *db);

struct message {
    int64_t entry; /* of the roll */
    char *url;
    char *post;
    char *thread_id;   /* to post in, or NULL */
    char *thread_name; /* to start if there is no such id, or NULL */
};

#define message_auto __attribute__((cleanup(message_free))) struct message

void message_free(struct message *message);

/* The oldest result that it is owed, as a post for Discord. `post` is NULL if there is none. */
struct message webhook_next_message(struct store *db, int64_t key, const char *public_url);

enum attempt_result {
    ATTEMPT_FAILED, /* and may yet succeed */
    ATTEMPT_DELIVERED,
    ATTEMPT_MALFORMED, /* the host found fault with the request, without saying that it is final */
    ATTEMPT_REFUSED,   /* this post will never be taken */
    ATTEMPT_NEEDS_THREAD, /* it is a forum channel, or the thread that Herald started is gone */
    ATTEMPT_GONE,         /* no post will ever be taken */
};

/* What came of one try. */
struct attempt {
    int64_t entry;
    enum attempt_result result;
    int64_t wait_ms;                               /* that the host asked for, or 0 */
    char thread_id[sizeof "18446744073709551615"]; /* of the thread that it started, or "" */
    char error[HERALD_DETAIL_SIZE];
};

void webhook_record(struct store *db, int64_t key, const struct attempt *attempt);

#endif
