/* What is kept of a finished request: its share of the counters, and a line in the server's log. */
#include "host/clock.h"
#include "http/exchange.h"

#include <stdio.h>

enum {
    LOGGED_PATH_SIZE = 256,
    LINE_SIZE = LOGGED_PATH_SIZE + 256,
};

static const int64_t LATENCY_BOUNDS[HTTP_LATENCY_BUCKETS] = {
    500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 500000, 1000000, 5000000,
};

static void count(struct http_tally *tally, const struct http_exchange *exchange, int64_t took)
{
    tally->requests[exchange->status < 600 ? exchange->status / 100 : 0]++;
    if (!exchange->status || exchange->outflow.source.pull)
        return;
    size_t bucket = 0;
    while (bucket < HTTP_LATENCY_BUCKETS && took > LATENCY_BOUNDS[bucket])
        bucket++;
    tally->latency[bucket]++;
    tally->latency_microseconds += (uint64_t)took;
}

struct http_counters http_counters(const struct http_server *server)
{
    const struct http_tally *tally = &server->tally;
    struct http_counters counters = {0};
    for (size_t i = 0; i < sizeof counters.requests / sizeof *counters.requests; i++)
        counters.requests[i] = tally->requests[i];
    for (unsigned i = 0; i < server->loop_count; i++) {
        counters.open_connections += server->loops[i].connection_count;
        counters.open_streams += server->loops[i].stream_count;
    }
    for (size_t i = 0; i < HTTP_LATENCY_BUCKETS; i++) {
        counters.latency_count += tally->latency[i];
        counters.latency[i].seconds = (double)LATENCY_BOUNDS[i] / ONE_SECOND;
        counters.latency[i].count = counters.latency_count;
    }
    counters.latency_count += tally->latency[HTTP_LATENCY_BUCKETS];
    counters.latency_seconds = (double)tally->latency_microseconds / ONE_SECOND;
    return counters;
}

/* One word that cannot start a line or drive a terminal, cut to fit. */
static const char *printable(const char *text, char *out, size_t size)
{
    size_t used = 0;
    for (; *text && used + sizeof "%FF" <= size; text++) {
        if (*text > ' ' && *text <= '~')
            out[used++] = *text;
        else
            used += (size_t)snprintf(out + used, size - used, "%%%02X", (unsigned char)*text);
    }
    out[used] = '\0';
    return used ? out : "-";
}

static const char *timestamp(struct http_log *log)
{
    time_t second = time(NULL);
    if (second != log->second) {
        struct tm parts;
        strftime(log->timestamp, sizeof log->timestamp, "%FT%TZ", gmtime_r(&second, &parts));
        log->second = second;
    }
    return log->timestamp;
}

static void add_line(struct http_log *log, const struct http_exchange *exchange, int64_t took)
{
    if (sizeof log->text - log->size < LINE_SIZE)
        http_log_flush(log);
    char method[sizeof exchange->method];
    char path[LOGGED_PATH_SIZE];
    log->size += (size_t)snprintf(
        log->text + log->size, LINE_SIZE, "%s %s %s %s %03u %zuB %lld.%03lldms\n", timestamp(log),
        exchange->client, printable(exchange->method, method, sizeof method),
        printable(exchange->path, path, sizeof path), exchange->status,
        http_is_head(exchange) ? 0 : exchange->content_size, (long long)(took / ONE_MILLISECOND),
        (long long)(took % ONE_MILLISECOND));
}

void http_log_flush(struct http_log *log)
{
    if (log->size)
        fwrite(log->text, 1, log->size, stderr);
    log->size = 0;
}

void http_record(const struct http_exchange *exchange, int64_t now)
{
    struct http_server *server = exchange->loop->server;
    count(&server->tally, exchange, now - exchange->began_at);
    if (server->settings.log_requests)
        add_line(&exchange->loop->log, exchange, now - exchange->began_at);
}
