/* What a webhook is to be sent next, and what came of it. The sender knows a webhook by its key. */
#ifndef SERVER_DISCORD_DELIVERY_H
#define SERVER_DISCORD_DELIVERY_H

#include "discord/news.h"
#include "discord/sender.h"

struct delivery {
    struct news news;
    json_t *message; /* NULL if it is owed nothing */
    char *url;
    char *thread_id;   /* to post in, or NULL */
    char *thread_name; /* to start if there is no such id, or NULL */
};

#define delivery_auto __attribute__((cleanup(delivery_free))) struct delivery

void delivery_free(struct delivery *delivery);

struct delivery delivery_next(struct store *db, int64_t key,
                              const struct sender_settings *settings);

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
    struct news news;
    enum attempt_result result;
    int64_t wait_ms;                               /* that the host asked for, or 0 */
    char thread_id[sizeof "18446744073709551615"]; /* of the thread that it started, or "" */
    char error[HERALD_DETAIL_SIZE];
};

void delivery_record(struct store *db, int64_t key, const struct attempt *attempt);

#endif
