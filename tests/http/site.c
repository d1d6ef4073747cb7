/* A small site, served in this process. */
#include "site.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TOPIC = 7,
    PIECE_SIZE = 10000,
};

struct http_server *site;
atomic_uint held_count;
atomic_uint closed_streams;

static struct http_exchange *_Atomic held;
static atomic_uint published;

static void reply_with(struct http_exchange *exchange, unsigned status, const char *text)
{
    http_reply(exchange, status, "text/plain", strdup(text), strlen(text));
}

static void *echo(void *exchange)
{
    const char *text = text_of("%s %s from=%s;", http_method(exchange), http_path(exchange),
                               http_client(exchange));
    const char *name = NULL;
    const char *value = NULL;
    for (size_t i = 0; http_parameter_at(exchange, i, &name, &value); i++)
        text = text_of("%s[%s|%s]", text, name, value);
    size_t size = 0;
    const char *body = http_body(exchange, &size);
    reply_with(exchange, 200, text_of("%s %zu:%.100s.", text, size, body));
    return NULL;
}

static struct http_piece piece_of(const char *text, enum http_flow then)
{
    return (struct http_piece){strdup(text), strlen(text), then};
}

static struct http_piece pull_events(void *state, unsigned thread, bool heartbeat)
{
    (void)thread;
    unsigned *seen = state;
    if (*seen < published)
        return piece_of(text_of("event %u;", ++*seen), HTTP_MORE);
    return heartbeat ? piece_of("heartbeat;", HTTP_WAIT) : (struct http_piece){.then = HTTP_WAIT};
}

static struct http_piece pull_endless(void *state, unsigned thread, bool heartbeat)
{
    (void)state, (void)thread, (void)heartbeat;
    return (struct http_piece){memset(malloc(PIECE_SIZE), '#', PIECE_SIZE), PIECE_SIZE, HTTP_MORE};
}

static struct http_piece pull_export(void *state, unsigned thread, bool heartbeat)
{
    struct http_piece piece = pull_endless(state, thread, heartbeat);
    piece.then = ++*(unsigned *)state < 100 ? HTTP_MORE : HTTP_END;
    return piece;
}

static struct http_piece pull_huge(void *state, unsigned thread, bool heartbeat)
{
    (void)state, (void)thread, (void)heartbeat;
    return (struct http_piece){memset(malloc(HUGE_SIZE), '#', HUGE_SIZE), HUGE_SIZE, HTTP_END};
}

static struct http_piece pull_broken(void *state, unsigned thread, bool heartbeat)
{
    (void)state, (void)thread, (void)heartbeat;
    return piece_of("half", HTTP_ABORT);
}

static void close_stream(void *state)
{
    free(state);
    closed_streams++;
}

static bool stream(struct http_exchange *exchange)
{
    static const struct {
        const char *path;
        struct http_piece (*pull)(void *, unsigned, bool);
    } streams[] = {
        {"/events", pull_events}, {"/export", pull_export},   {"/endless", pull_endless},
        {"/broken", pull_broken}, {"/huge-piece", pull_huge},
    };
    for (size_t i = 0; i < sizeof streams / sizeof *streams; i++) {
        if (strcmp(http_path(exchange), streams[i].path) != 0)
            continue;
        struct http_stream source = {calloc(1, sizeof(unsigned)), TOPIC, streams[i].pull,
                                     close_stream};
        http_reply_stream(exchange, "text/plain", source);
        return true;
    }
    return false;
}

static void handle(void *context, struct http_exchange *exchange, unsigned thread)
{
    (void)context;
    const char *path = http_path(exchange);
    if (strcmp(path, "/later") == 0) {
        pthread_t other;
        pthread_create(&other, NULL, echo, exchange);
        pthread_detach(other);
    } else if (strcmp(path, "/held") == 0) {
        held = exchange;
        held_count++;
    } else if (strcmp(path, "/huge") == 0) {
        http_reply(exchange, 200, "text/plain", pull_huge(NULL, thread, false).bytes, HUGE_SIZE);
    } else if (strcmp(path, "/thread") == 0) {
        reply_with(exchange, 200, text_of("thread %u", thread));
    } else if (strcmp(path, "/header") == 0) {
        const char *name = NULL;
        const char *value = "";
        http_parameter_at(exchange, 0, &name, &value);
        http_add_header(exchange, "X-Echo", value);
        http_reply(exchange, 204, NULL, NULL, 0);
    } else if (!stream(exchange)) {
        echo(exchange);
    }
}

static void refuse(void *context, struct http_exchange *exchange, const struct herald_error *error)
{
    (void)context;
    reply_with(exchange, 400, herald_code_name(error->code));
}

static size_t body_limit(void *context, const struct http_exchange *exchange)
{
    (void)context;
    return strcmp(http_path(exchange), "/echo/large") == 0 ? LARGE_BODY_LIMIT : BODY_LIMIT;
}

struct http_settings site_settings(struct http_settings settings)
{
    settings.listen = settings.listen ? settings.listen : "127.0.0.1:0";
    settings.threads = settings.threads ? settings.threads : 2;
    settings.request_seconds = settings.request_seconds ? settings.request_seconds : 30;
    settings.body_limit = body_limit;
    settings.handle = handle;
    settings.refuse = refuse;
    return settings;
}

void start_site(struct http_settings settings)
{
    struct herald_error error;
    settings = site_settings(settings);
    site = http_start(&settings, &error);
    cr_assert(site, "%s", error.detail);
}

void start_plain_site(void)
{
    start_site((struct http_settings){0});
}

void stop_site(void)
{
    if (site)
        http_stop(site);
    site = NULL;
}

void finish_site(void)
{
    answer_held();
    stop_site();
    release_kept();
}

void answer_held(void)
{
    struct http_exchange *exchange = atomic_exchange(&held, NULL);
    if (exchange)
        echo(exchange);
}

bool held_is_awaited(void)
{
    return http_is_awaited(held);
}

void publish(void)
{
    published++;
    http_wake(site, TOPIC);
}

struct wire *sent(const char *request)
{
    struct wire *wire = wire_open(http_port(site));
    wire_send_bytes(wire, request, strlen(request));
    return wire;
}

struct wire *got(const char *target)
{
    return sent(text_of("GET %s HTTP/1.1\r\n\r\n", target));
}
