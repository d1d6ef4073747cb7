/* The routes about the server itself. */
#include "api/metrics.h"
#include "api/route.h"

static bool try_the_disk(struct write_job *job, struct store *db)
{
    health_probe(((struct call *)job)->api->health, db);
    return true;
}

/* The last write speaks for the disk; or, if that was a while ago, a new one. */
static bool check_health(struct call *call)
{
    struct clock_guard *clock = &call->api->clock;
    if (!clock_guard_believes(clock, clock_read(), &call->error))
        return false;
    if (health_claim_probe(call->api->health))
        call->job.run = try_the_disk;
    else if (health_failing(call->api->health, &call->error))
        return false;

    struct herald_error warning;
    if (clock_guard_is_behind(clock, clock_read(), &warning))
        return reply_json(call,
                          json_pack("{s:s, s:s, s:s}", "status", "warning", "code",
                                    herald_code_name(warning.code), "detail", warning.detail));
    return reply_json(call, json_pack("{s:s}", "status", "ok"));
}

static bool show_metrics(struct call *call)
{
    return reply_text(call, metrics_text(call->api));
}

static bool show_server(struct call *call)
{
    const struct api *api = call->api;
    return reply_json(call, json_pack("{s:s, s:s, s:s, s:i}", "version", HERALD_VERSION,
                                      "public_key", api->directory->signer.public_key, "public_url",
                                      api->public_url, "log_version", HERALD_LOG_VERSION));
}

const struct route SERVER_ROUTES[] = {
    {"GET", "/healthz", check_health, "Check that the server can read and write", .access = ANYONE,
     .unmetered = true, .reply = "health"},
    {"GET", "/metrics", show_metrics, "Get the server's counters, for Prometheus", .access = ANYONE,
     .reply_type = "text/plain; version=0.0.4; charset=utf-8"},
    {"GET", "/v1/server", show_server, "Get the server's version and public key", .access = ANYONE,
     .reply = "server"},
    {0},
};
