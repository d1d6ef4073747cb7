/* Each setting's flag, default and meaning. */
#include "cli/settings.h"

#include "api/api.h"
#include "cli/options.h"
#include "discord/client.h"
#include "discord/signature.h"

#include <string.h>
#include <sys/sysinfo.h>

enum {
    MOST_DEFAULT_THREADS = 4,
    LONGEST_BEFORE_DEFERRING = 2500, /* of the 3,000 ms that Discord allows */
};

static struct settings defaults(void)
{
    unsigned cores = (unsigned)get_nprocs();
    return (struct settings){
        .listen = "127.0.0.1:8080",
        .webhook_hosts = "discord.com,discordapp.com,ptb.discord.com,canary.discord.com",
        .discord_api = DISCORD_API,
        .discord_defer_ms = 1000,
        .threads = cores < MOST_DEFAULT_THREADS ? cores : MOST_DEFAULT_THREADS,
        .request_seconds = 30,
        .heartbeat_seconds = 15,
        .max_connections = 8192,
        .max_streams = 4096,
        .rate_limit = 1200,
        .sign_in_limit = 10,
        .max_client_connections = 256,
        .max_client_streams = 64,
        .max_campaigns = 100,
        .max_entries = 2000000,
        .max_log_mib = 512,
        .max_kept_mib = 256,
    };
}

static bool check(const struct settings *settings, struct herald_error *error)
{
    const char *url = settings->public_url;
    if (!settings->data || !settings->data[0])
        return herald_fail(error, HERALD_INVALID, "",
                           "Say where Herald keeps its data, with --data DIR or HERALD_DATA.");
    if (!url)
        return true;
    bool plain = strlen(url) < API_URL_SIZE;
    for (const char *at = url; *at; at++)
        plain = plain && *at > ' ' && *at <= '~' && !strchr("\"<>[]\\?#", *at);
    return (plain && (strncmp(url, "http://", 7) == 0 || strncmp(url, "https://", 8) == 0)) ||
           herald_fail(error, HERALD_INVALID, "",
                       "--public-url must be the address at which players reach this server, such "
                       "as https://herald.example.org.");
}

static bool check_discord(const struct settings *settings, struct herald_error *error)
{
    if (!settings->discord_public_key)
        return true;
    if (!signature_key_is_sound(settings->discord_public_key))
        return herald_fail(error, HERALD_INVALID, "",
                           "--discord-public-key must be the 64 digits and letters that Discord "
                           "shows as your application's Public Key.");
    return client_check_api(settings->discord_api, error);
}

static void lift_limits(struct settings *settings)
{
    settings->sign_in_limit = 0;
    settings->max_client_connections = 0;
    settings->max_client_streams = 0;
    settings->max_campaigns = 0;
    settings->max_entries = 0;
    settings->max_log_mib = 0;
    settings->max_kept_mib = 0;
}

bool settings_read(struct settings *settings, int argc, char **argv, int *status)
{
    *settings = defaults();
    const struct flag flags[] = {
        {"data", "DIR", "where the database and the signing key are kept", .text = &settings->data},
        {"listen", "HOST:PORT", "where to listen; port 0 takes a free one",
         .text = &settings->listen},
        {"public-url", "URL", "the address in links, if not the one listened on",
         .text = &settings->public_url},
        {"demo", NULL, "make a small war in an empty data directory", .on = &settings->demo},
        {"trust-clock", NULL, "believe a clock that is years past the last write",
         .on = &settings->trust_clock},
        {"trusted-proxies", "LIST", "addresses or ranges whose X-Forwarded-For is believed",
         .text = &settings->trusted_proxies},
        {"webhook-hosts", "LIST", "the only hosts that webhooks may call",
         .text = &settings->webhook_hosts},
        {"discord-public-key", "HEX", "of a Discord application, whose commands are then taken",
         .text = &settings->discord_public_key},
        {"discord-api", "URL", "where Discord's API is", .text = &settings->discord_api},
        {"discord-defer-ms", "N", "after which Discord is told that an answer will follow",
         .number = &settings->discord_defer_ms, .most = LONGEST_BEFORE_DEFERRING},
        {"rate-limit", "N",
         "requests a minute for a user or an address; 0 lifts every rate limit and quota",
         .number = &settings->rate_limit},
        {"sign-in-limit", "N", "failed sign-ins in 15 minutes, for a name or an address",
         .number = &settings->sign_in_limit},
        {"max-campaigns", "N", "campaigns that one user may create",
         .number = &settings->max_campaigns},
        {"max-entries", "N", "entries in one campaign's log", .number = &settings->max_entries},
        {"max-log-mib", "N", "MiB in one campaign's log", .number = &settings->max_log_mib},
        {"max-kept-mib", "N", "MiB of replies kept for one user's Idempotency-Keys",
         .number = &settings->max_kept_mib},
        {"max-connections", "N", "open connections in all", .number = &settings->max_connections,
         .least = 1},
        {"max-client-connections", "N", "open connections from one address",
         .number = &settings->max_client_connections},
        {"max-streams", "N", "event streams and exports in all", .number = &settings->max_streams,
         .least = 1},
        {"max-client-streams", "N", "event streams and exports for a user or an address",
         .number = &settings->max_client_streams},
        {"request-seconds", "N", "for a request to arrive", .number = &settings->request_seconds,
         .least = 1},
        {"heartbeat-seconds", "N", "between heartbeats on an event stream",
         .number = &settings->heartbeat_seconds, .least = 1},
        {"threads", "N", "that read requests", .number = &settings->threads, .least = 1,
         .most = API_MAX_THREADS},
        {0},
    };
    struct usage usage = {"serve", NULL, "Runs the server.", flags, .from_environment = true};
    if (!options_parse(&usage, argc, argv, status))
        return false;

    struct herald_error error;
    if (!check(settings, &error) || !check_discord(settings, &error)) {
        *status = complain(&error, 2);
        return false;
    }
    if (settings->rate_limit == 0)
        lift_limits(settings);
    return true;
}
