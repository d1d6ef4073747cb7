/* What a host can set. cli/settings.c has each one's flag, default and meaning. */
#ifndef SERVER_API_SETTINGS_H
#define SERVER_API_SETTINGS_H

#include <stdbool.h>

struct settings {
    const char *data;
    const char *listen;
    const char *public_url;
    const char *trusted_proxies;
    const char *webhook_hosts;
    bool demo;
    bool trust_clock;

    const char *discord_public_key; /* in hex; NULL if Discord's commands are off */
    const char *discord_api;
    unsigned discord_defer_ms;

    unsigned threads;
    unsigned request_seconds;
    unsigned heartbeat_seconds;
    unsigned max_connections;
    unsigned max_streams;

    /* Rate limits and quotas. Each is lifted by 0, and all of them by a rate_limit of 0. */
    unsigned rate_limit;
    unsigned sign_in_limit;
    unsigned max_client_connections;
    unsigned max_client_streams;
    unsigned max_campaigns;
    unsigned max_entries;
    unsigned max_log_mib;
    unsigned max_kept_mib;
};

#endif
