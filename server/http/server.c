/* Starting and stopping the server as a whole. */
#include "http/server.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Files kept back for the database, webhooks, and dropped connections that are not yet closed. */
enum {
    SPARE_FILES = 128
};

/* Raises the limit on open files as far as it goes, and gives how many of `wanted` then fit. */
static unsigned connections_that_fit(unsigned wanted)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max}) == 0)
        files.rlim_cur = files.rlim_max;
    rlim_t room =
        files.rlim_cur / 2 > SPARE_FILES ? files.rlim_cur - SPARE_FILES : files.rlim_cur / 2;
    return wanted && wanted < room ? wanted : (unsigned)room;
}

static void dismantle(struct http_server *server)
{
    if (server->listener >= 0)
        close(server->listener);
    for (unsigned i = 0; i < server->loop_count; i++)
        http_post_stop(&server->loops[i]);
    for (unsigned i = 0; i < server->loop_count; i++)
        http_loop_join(&server->loops[i]);
    /* Only now: until the last loop ends, its requests may still wake the others. */
    for (unsigned i = 0; i < server->loop_count; i++)
        http_loop_close(&server->loops[i]);
    pthread_mutex_destroy(&server->slots.lock);
    free(server);
}

static bool start_loops(struct http_server *server, unsigned count, struct herald_error *error)
{
    for (; server->loop_count < count; server->loop_count++) {
        struct http_loop *loop = &server->loops[server->loop_count];
        loop->server = server;
        loop->number = server->loop_count;
        if (!http_loop_start(loop, error))
            return false;
    }
    return true;
}

struct http_server *http_start(const struct http_settings *settings, struct herald_error *error)
{
    unsigned threads = settings->threads ? settings->threads : 1;
    struct http_server *server =
        herald_allocate_zeroed(1, sizeof *server + threads * sizeof *server->loops);
    server->settings = *settings;
    server->listener = -1;
    server->slots.capacity = connections_that_fit(settings->max_connections);
    server->slots.capacity_per_address = settings->max_connections_per_address;
    pthread_mutex_init(&server->slots.lock, NULL);

    if (!http_proxies_parse(settings->trusted_proxies, &server->proxies, error) ||
        !http_listener_open(server, error) || !start_loops(server, threads, error) ||
        !http_listener_start(server, error)) {
        dismantle(server);
        return NULL;
    }
    return server;
}

void http_stop(struct http_server *server)
{
    http_listener_stop(server);
    dismantle(server);
}

void http_wake(struct http_server *server, int64_t topic)
{
    /* A stream is counted before its first pull, so one that this misses reads the news anyway. */
    for (unsigned i = 0; i < server->loop_count; i++)
        if (server->loops[i].stream_count)
            http_post_wake(&server->loops[i], topic);
}
