/* What the parts of the HTTP server share. Nothing outside this folder includes it.
 *
 * The listener's thread accepts connections and deals them to the loops. A loop is a thread with a
 * libmicrohttpd daemon of its own, and alone calls on that daemon: other threads leave it mail. So
 * suspending and resuming cannot race. */
#ifndef SERVER_HTTP_SERVER_H
#define SERVER_HTTP_SERVER_H

#include "http/address.h"
#include "http/http.h"
#include "http/slots.h"

#include <limits.h>
#include <microhttpd.h>

struct http_connection {
    struct http_slot slot;
    union http_socket_address address;
    struct http_loop *loop;
    struct MHD_Connection *mhd;
    struct http_exchange *exchange; /* NULL between requests */
    bool reused;
    SLIST_ENTRY(http_connection) mail_link;
    LIST_ENTRY(http_connection) link;
};

struct http_mail {
    SLIST_HEAD(, http_connection) newcomers;
    SLIST_HEAD(, http_exchange) replies;
    int64_t *topics;
    size_t topic_count;
    bool stop;
};

/* Request lines not yet written. A pipe takes this much whole, so threads' lines never mix. */
struct http_log {
    time_t second;
    char timestamp[24]; /* of that second */
    size_t size;
    char text[PIPE_BUF];
};

struct http_loop {
    struct http_server *server;
    unsigned number;
    pthread_t thread;
    atomic_uint connection_count;
    atomic_uint stream_count;

    pthread_mutex_t lock; /* of the next two */
    struct http_mail mail;
    bool rung;
    int bell; /* an eventfd */

    /* The rest is for the loop's own thread. */
    int epoll;
    struct MHD_Daemon *daemon;
    struct http_connection *adopting;
    LIST_HEAD(, http_connection) connections;
    LIST_HEAD(, http_exchange) streams;
    TAILQ_HEAD(, http_exchange) backlog; /* large replies on their way out, the oldest first */
    size_t backlog_bytes;
    unsigned unanswered; /* requests that another thread is to answer */
    bool stopping;
    struct http_log log;
};

struct http_tally {
    _Atomic uint64_t requests[6];
    _Atomic uint64_t latency[HTTP_LATENCY_BUCKETS + 1]; /* the last is past every bound */
    _Atomic uint64_t latency_microseconds;
};

struct http_server {
    struct http_settings settings;
    struct http_proxies proxies;
    struct http_slots slots;
    struct http_tally tally;
    atomic_size_t body_bytes; /* held by all requests' bodies */
    int listener;
    pthread_t listener_thread;
    unsigned loop_count;
    struct http_loop loops[];
};

/* listener.c */
bool http_listener_open(struct http_server *server, struct herald_error *error);
bool http_listener_start(struct http_server *server, struct herald_error *error);
void http_listener_stop(struct http_server *server);

/* loop.c */
bool http_loop_start(struct http_loop *loop, struct herald_error *error);
void http_loop_join(struct http_loop *loop);
void http_loop_close(struct http_loop *loop);

/* mail.c: any thread posts, and the loop collects. */
void http_post_newcomer(struct http_loop *loop, struct http_connection *connection);
void http_post_reply(struct http_loop *loop, struct http_exchange *exchange);
void http_post_wake(struct http_loop *loop, int64_t topic);
void http_post_stop(struct http_loop *loop);
struct http_mail http_collect_mail(struct http_loop *loop); /* its topics are to be freed */

/* connection.c */
void http_connection_adopt(struct http_connection *connection);
void http_connection_notify(void *context, struct MHD_Connection *mhd, void **socket_context,
                            enum MHD_ConnectionNotificationCode event);
void http_connections_expire(struct http_loop *loop, int64_t now);

#endif
