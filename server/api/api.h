/* The running daemon: its threads, and what they share. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "api/settings.h"
#include "datadir/directory.h"
#include "host/clock_guard.h"

#include <pthread.h>

enum {
    API_MAX_THREADS = 64,
    API_URL_SIZE = 512,
};

struct call;

/* What answers Discord's interactions. It makes calls of its own, and so lies above this layer. */
struct interaction_taker {
    /* Runs on an HTTP thread, and must not block. It takes the call, and finishes it. */
    void (*take)(struct interaction_taker *taker, struct call *call);
};

struct api {
    struct settings settings;
    struct directory *directory;
    struct herald_schemas *shapes; /* of requests */
    char listening_url[API_URL_SIZE];
    char public_url[API_URL_SIZE]; /* with no closing slash */

    struct store *readers[API_MAX_THREADS]; /* one for each HTTP thread */
    struct writer *writer;
    struct health *health;
    struct clock_guard clock;
    /* Each kind has workers of its own, so that none waits behind another. */
    struct workers *passwords;
    struct workers *large_reads;
    struct workers *slow_work;
    struct long_snapshots *long_snapshots;
    struct large_lines *large_lines;
    struct sender *sender;
    struct interaction_taker *_Atomic interaction_taker; /* NULL until there is one */
    struct throttle *requests;
    struct throttle *sign_ins; /* failed ones */
    _Atomic unsigned stream_count;

    /* Held while the server starts, as a request can come before `http` and the URLs are known. */
    pthread_mutex_t starting;
    struct http_server *_Atomic http;
};

/* Borrows `directory`, whose connection is the writer's until api_stop(). */
struct api *api_start(const struct settings *settings, struct directory *directory,
                      struct herald_error *error);

/* Readies a guard for the clock from what is stored, and fails if it doubts the clock already. */
bool api_guard_clock(struct clock_guard *guard, const struct settings *settings, struct store *db,
                     struct herald_error *error);

/* Finishes what was accepted. */
void api_stop(struct api *api);

/* Tells those who follow a campaign's log that new entries are on disk. */
void api_announce(struct api *api, int64_t campaign);

#endif
