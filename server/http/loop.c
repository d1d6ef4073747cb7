/* A thread that serves its share of the connections. It does its own waiting, because
 * libmicrohttpd's stalls whenever a multiple of 128 sockets is ready. */
#include "host/clock.h"
#include "http/exchange.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 250, /* how closely deadlines and heartbeats are kept */
    GRACE_SECONDS = 3,       /* for replies to go out when the server stops */
    EVENTS_PER_TURN = 64,
    CONNECTION_BYTES = 32 * 1024,
};

static void read_mail(struct http_loop *loop)
{
    struct http_mail mail = http_collect_mail(loop);
    while (!SLIST_EMPTY(&mail.newcomers)) {
        struct http_connection *connection = SLIST_FIRST(&mail.newcomers);
        SLIST_REMOVE_HEAD(&mail.newcomers, mail_link);
        http_connection_adopt(connection);
    }
    for (struct http_exchange *exchange = SLIST_FIRST(&mail.replies); exchange;
         exchange = SLIST_NEXT(exchange, mail_link))
        http_exchange_resume(exchange);
    for (size_t i = 0; i < mail.topic_count; i++)
        http_streams_wake(loop, mail.topics[i]);
    free(mail.topics);
    loop->stopping |= mail.stop;
}

static int milliseconds_to_wait(struct http_loop *loop)
{
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted < TICK_MILLISECONDS)
        return (int)wanted;
    return LIST_EMPTY(&loop->connections) ? -1 : TICK_MILLISECONDS;
}

/* An event's pointer is the loop for its bell, NULL for the daemon, or else a stream's exchange. */
static void await_events(struct http_loop *loop)
{
    struct epoll_event events[EVENTS_PER_TURN];
    int count = epoll_wait(loop->epoll, events, EVENTS_PER_TURN, milliseconds_to_wait(loop));
    for (int i = 0; i < count; i++) {
        if (events[i].data.ptr == loop)
            read_mail(loop);
        else if (events[i].data.ptr)
            http_stream_hang_up(events[i].data.ptr);
    }
}

static void *run(void *context)
{
    struct http_loop *loop = context;
    int64_t tick_at = 0;
    int64_t give_up_at = 0;
    int64_t now = 0;
    do {
        bool owes_replies = !loop->stopping || loop->unanswered;
        await_events(loop);
        now = microseconds_now();
        if (owes_replies)
            give_up_at = now + GRACE_SECONDS * ONE_SECOND;
        if (now >= tick_at || loop->stopping) {
            http_connections_expire(loop, now);
            http_streams_tick(loop, now);
            tick_at = now + TICK_MILLISECONDS * ONE_MILLISECOND;
        }
        MHD_run(loop->daemon);
        http_log_flush(&loop->log);
    } while (!loop->stopping || loop->unanswered ||
             (!LIST_EMPTY(&loop->connections) && now < give_up_at));

    /* This aborts if a connection is suspended. None is: all are answered, and no stream waits. */
    MHD_stop_daemon(loop->daemon);
    http_log_flush(&loop->log);
    return NULL;
}

static struct MHD_Daemon *start_daemon(struct http_loop *loop)
{
    /* This time-out is for clients that do not read; slow senders meet their deadline first. */
    unsigned idle_seconds = loop->server->settings.request_seconds + 1;
    /* clang-format off */
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
                            0, NULL, NULL, http_exchange_advance, NULL,
                            MHD_OPTION_URI_LOG_CALLBACK, http_exchange_begin, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, http_exchange_end, NULL,
                            MHD_OPTION_NOTIFY_CONNECTION, http_connection_notify, loop,
                            MHD_OPTION_CONNECTION_LIMIT, UINT_MAX,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
                            MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
                            MHD_OPTION_END);
    /* clang-format on */
}

static bool watch(struct http_loop *loop, int file, void *tag)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = tag};
    return epoll_ctl(loop->epoll, EPOLL_CTL_ADD, file, &event) == 0;
}

bool http_loop_start(struct http_loop *loop, struct herald_error *error)
{
    pthread_mutex_init(&loop->lock, NULL);
    TAILQ_INIT(&loop->backlog);
    loop->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    loop->epoll = epoll_create1(EPOLL_CLOEXEC);
    loop->daemon = start_daemon(loop);
    if (loop->daemon && watch(loop, loop->bell, loop) &&
        watch(loop, MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, NULL)) {
        errno = pthread_create(&loop->thread, NULL, run, loop);
        if (!errno)
            return true;
    }
    herald_fail(error, HERALD_INTERNAL, "", "Cannot start HTTP thread %u: %s. Use fewer threads.",
                loop->number + 1, strerror(errno));
    MHD_stop_daemon(loop->daemon);
    http_loop_close(loop);
    return false;
}

void http_loop_join(struct http_loop *loop)
{
    pthread_join(loop->thread, NULL);
}

void http_loop_close(struct http_loop *loop)
{
    free(http_collect_mail(loop).topics);
    close(loop->bell);
    close(loop->epoll);
    pthread_mutex_destroy(&loop->lock);
}
