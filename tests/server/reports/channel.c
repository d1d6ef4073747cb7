/* One thread that takes a request at a time, and remembers each. */
#include "channel.h"

#include "harness/harness.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    REQUEST_SIZE = 32 << 10,
    MOST_HELD = 16,
};

struct channel {
    int listener;
    unsigned port;
    pthread_t thread;
    pthread_mutex_t lock;
    const char *status;
    const char *body;
    json_t *requests;
    int held[MOST_HELD];
    size_t held_count;
};

/* Gives the body, which it cuts off from the head; NULL if the caller hung up first. */
static const char *read_request(int connection, char request[REQUEST_SIZE])
{
    for (size_t size = 0;;) {
        ssize_t got = read(connection, request + size, REQUEST_SIZE - 1 - size);
        if (got <= 0)
            return NULL;
        size += (size_t)got;
        request[size] = '\0';
        char *gap = strstr(request, "\r\n\r\n");
        const char *length = strcasestr(request, "Content-Length:");
        if (gap && strlen(gap + 4) >= (length ? strtoul(strchr(length, ':') + 1, NULL, 10) : 0)) {
            *gap = '\0';
            return gap + 4;
        }
    }
}

static void serve_one(struct channel *channel, int connection)
{
    char head[REQUEST_SIZE];
    const char *body = read_request(connection, head);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);

    pthread_mutex_lock(&channel->lock);
    const char *status = channel->status;
    if (body)
        json_array_append_new(channel->requests,
                              json_pack("{s:s, s:o?, s:s?, s:f}", "head", head, "body",
                                        json_loads(body, 0, NULL), "status", status, "at",
                                        (double)now.tv_sec + (double)now.tv_nsec / 1e9));
    if (body && status) {
        int size = snprintf(head, sizeof head,
                            "HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s",
                            status, strlen(channel->body), channel->body);
        send(connection, head, (size_t)size, MSG_NOSIGNAL);
    }
    if (!status && channel->held_count < MOST_HELD)
        channel->held[channel->held_count++] = connection;
    else
        close(connection);
    pthread_mutex_unlock(&channel->lock);
}

static void *serve(void *argument)
{
    struct channel *channel = argument;
    for (int connection; (connection = accept4(channel->listener, NULL, NULL, SOCK_CLOEXEC)) >= 0;)
        serve_one(channel, connection);
    return NULL;
}

static void close_channel(void *argument)
{
    struct channel *channel = argument;
    shutdown(channel->listener, SHUT_RDWR);
    pthread_join(channel->thread, NULL);
    close(channel->listener);
    while (channel->held_count)
        close(channel->held[--channel->held_count]);
    json_decref(channel->requests);
    free(channel);
}

struct channel *channel_open(void)
{
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 16) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);

    struct channel *channel = malloc(sizeof *channel);
    *channel = (struct channel){listener,
                                ntohs(address.sin_port),
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .status = "200 OK",
                                .body = "{}",
                                .requests = json_array()};
    pthread_create(&channel->thread, NULL, serve, channel);
    return keep(channel, close_channel);
}

unsigned channel_port(const struct channel *channel)
{
    return channel->port;
}

const char *channel_url(const struct channel *channel)
{
    return text_of("http://127.0.0.1:%u/api/webhooks/1/" CHANNEL_SECRET, channel->port);
}

void channel_answers(struct channel *channel, const char *status, const char *body)
{
    pthread_mutex_lock(&channel->lock);
    channel->status = status;
    channel->body = body;
    pthread_mutex_unlock(&channel->lock);
}

static void release_json(void *json)
{
    json_decref(json);
}

json_t *channel_requests(struct channel *channel)
{
    pthread_mutex_lock(&channel->lock);
    json_t *requests = json_deep_copy(channel->requests);
    pthread_mutex_unlock(&channel->lock);
    return keep(requests, release_json);
}

json_t *channel_await(struct channel *channel, size_t count)
{
    json_t *requests = channel_requests(channel);
    for (int tries = 0; json_array_size(requests) < count && tries < 3000; tries++) {
        usleep(10000);
        requests = channel_requests(channel);
    }
    cr_assert_geq(json_array_size(requests), count, "Only %zu of %zu requests came.",
                  json_array_size(requests), count);
    return requests;
}
