/* Starting and stopping the daemon's threads. */
#include "api/api.h"

#include "api/dispatch.h"
#include "api/large_line.h"
#include "api/long_snapshot.h"
#include "api/workers.h"
#include "discord/sender.h"
#include "http/throttle.h"
#include "ledger/writer.h"
#include "views/shapes.h"

#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MINUTE = 60,
    SIGN_IN_WINDOW = 15 * MINUTE,
};

static void settle_urls(struct api *api, unsigned port)
{
    const struct settings *settings = &api->settings;
    int host_length = (int)(strrchr(settings->listen, ':') - settings->listen);
    snprintf(api->listening_url, API_URL_SIZE, "http://%.*s:%u", host_length, settings->listen,
             port);
    snprintf(api->public_url, API_URL_SIZE, "%s",
             settings->public_url ? settings->public_url : api->listening_url);
    char *last = api->public_url + strlen(api->public_url) - 1;
    if (*last == '/')
        *last = '\0';
}

static bool start_listening(struct api *api, struct herald_error *error)
{
    const struct settings *settings = &api->settings;
    struct http_settings http_settings = {
        .listen = settings->listen,
        .threads = settings->threads,
        .max_connections = settings->max_connections,
        .max_connections_per_address = settings->max_client_connections,
        .request_seconds = settings->request_seconds,
        .heartbeat_seconds = settings->heartbeat_seconds,
        .trusted_proxies = settings->trusted_proxies,
        .log_requests = true,
        .context = api,
        .body_limit = dispatch_body_limit,
        .handle = dispatch,
        .refuse = dispatch_refusal,
    };
    pthread_mutex_lock(&api->starting);
    struct http_server *http = http_start(&http_settings, error);
    if (http)
        settle_urls(api, http_port(http));
    api->http = http;
    pthread_mutex_unlock(&api->starting);
    return http != NULL;
}

static bool open_readers(struct api *api, struct herald_error *error)
{
    for (unsigned thread = 0; thread < api->settings.threads; thread++) {
        api->readers[thread] = store_open_reader(api->directory->database_path, error);
        if (!api->readers[thread])
            return false;
    }
    return true;
}

static bool start_workers(struct api *api, struct herald_error *error)
{
    static const struct workers_settings PASSWORDS = {.niceness = 2, .most_waiting = 32};
    static const struct workers_settings LARGE_READS = {.niceness = 10};
    static const struct workers_settings SLOW_WORK = {.niceness = 10, .most_waiting = 32};
    const char *path = api->directory->database_path;
    api->passwords = workers_start(path, PASSWORDS, error);
    api->large_reads = workers_start(path, LARGE_READS, error);
    api->slow_work = workers_start(path, SLOW_WORK, error);
    return api->passwords && api->large_reads && api->slow_work;
}

bool api_guard_clock(struct clock_guard *guard, const struct settings *settings, struct store *db,
                     struct herald_error *error)
{
    int64_t last_write = store_integer(db, "SELECT unixepoch(max(time)) FROM"
                                           " (SELECT time FROM campaigns"
                                           "  UNION ALL SELECT created_at FROM users"
                                           "  UNION ALL SELECT created_at FROM tokens)");
    /* Damage is reported by whatever needs the bad page. */
    store_rollback(db);
    clock_guard_start(guard, clock_read(), last_write, settings->trust_clock);
    return clock_guard_believes(guard, clock_read(), error);
}

static bool write_for_sender(void *writer, bool (*run)(void *context, struct store *db),
                             void *context)
{
    struct herald_error unused;
    return writer_run(writer, run, context, &unused);
}

static bool open_sender(struct api *api, struct herald_error *error)
{
    struct sender_settings settings = {
        .database_path = api->directory->database_path,
        .allowed_hosts = api->settings.webhook_hosts,
        .public_url = api->public_url,
        .takes_commands = api->settings.discord_public_key != NULL,
        .write = write_for_sender,
        .writer = api->writer,
    };
    api->sender = sender_new(&settings, error);
    return api->sender != NULL;
}

struct api *api_start(const struct settings *settings, struct directory *directory,
                      struct herald_error *error)
{
    struct health *health = health_new();
    struct api *api = herald_allocate(sizeof *api);
    *api = (struct api){
        .settings = *settings,
        .directory = directory,
        .shapes = shapes_load_requests(error),
        .health = health,
        .requests = throttle_new(settings->rate_limit, MINUTE),
        .sign_ins = throttle_new(settings->sign_in_limit, SIGN_IN_WINDOW),
        .starting = PTHREAD_MUTEX_INITIALIZER,
    };
    struct herald_error doubt;
    api_guard_clock(&api->clock, settings, directory->db, &doubt);
    api->writer = writer_start(directory->db, &directory->ledger.signing, health);
    api->long_snapshots = long_snapshots_new(directory->database_path, api->writer);
    api->large_lines = large_lines_new(api);
    if (api->shapes && open_readers(api, error) && start_workers(api, error) &&
        open_sender(api, error) && start_listening(api, error)) {
        sender_start(api->sender);
        return api;
    }
    api_stop(api);
    return NULL;
}

void api_stop(struct api *api)
{
    large_lines_stop(api->large_lines);
    /* While the workers and the writer can still answer what it has taken in. */
    if (api->http)
        http_stop(api->http);
    workers_stop(api->passwords);
    workers_stop(api->large_reads);
    workers_stop(api->slow_work);
    large_lines_free(api->large_lines);
    long_snapshots_free(api->long_snapshots);
    sender_stop(api->sender);
    writer_stop(api->writer);
    sender_free(api->sender);
    health_free(api->health);

    for (unsigned thread = 0; thread < api->settings.threads; thread++)
        store_close(api->readers[thread]);
    throttle_free(api->requests);
    throttle_free(api->sign_ins);
    herald_schemas_free(api->shapes);
    free(api);
}

void api_announce(struct api *api, int64_t campaign)
{
    http_wake(api->http, campaign);
    sender_wake(api->sender);
}
