/* The running daemon: its threads, and what they share. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "api/settings.h"
#include "ledger/directory.h"

#include <pthread.h>

enum {
    API_MAX_THREADS = 64,
    API_URL_SIZE = 512,
};

struct api {
    struct settings settings;
    struct directory *directory;
    json_t *shapes; /* of requests */
    char listening_url[API_URL_SIZE];
    char public_url[API_URL_SIZE]; /* with no closing slash */

    struct store *readers[API_MAX_THREADS]; /* one for each HTTP thread */
    struct writer *writer;
    struct health *health;
    struct pool *pool;
    struct sender *sender;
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

/* Finishes what was accepted. */
void api_stop(struct api *api);

/* Tells those who follow a campaign's log that new entries are on disk. */
void api_announce(struct api *api, int64_t campaign);

#endif
