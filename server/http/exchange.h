/* One request and its reply, from the inside. Nothing outside this folder includes it. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "http/query.h"
#include "http/server.h"

#include <string.h>

enum http_stage {
    HTTP_READING_HEAD,
    HTTP_READING_BODY,
    HTTP_REFUSED,  /* answered already; what still arrives is thrown away */
    HTTP_HANDLING, /* the reply is being made, or is in the loop's mail */
    HTTP_ANSWERED, /* libmicrohttpd has yet to ask for the reply */
    HTTP_SENDING,
};

struct http_request_body {
    char *bytes;
    size_t size;
    size_t capacity;
    size_t limit;
    size_t discarded;
};

struct http_reply_header {
    STAILQ_ENTRY(http_reply_header) link;
    const char *value; /* follows the name's NUL */
    char name[];
};

struct http_outflow {
    struct http_stream source; /* its `pull` is NULL unless the reply is a stream */
    struct http_piece piece;
    size_t piece_sent;
    int64_t heartbeat_at;
    bool open;
    bool woken;
    bool heartbeat_due;
    bool parked;
    bool watched; /* for a hang-up, which libmicrohttpd cannot see while it is parked */
    bool hung_up;
    LIST_ENTRY(http_exchange) link;
};

struct http_exchange {
    struct http_connection *connection;
    struct http_loop *loop;
    struct http_local *local; /* instead of both, if the daemon itself asks */
    enum http_stage stage;
    int64_t began_at;

    char method[24];
    char client[INET6_ADDRSTRLEN];
    char subscriber[INET6_ADDRSTRLEN];
    bool claimed;
    char *query_text;
    struct http_query query;
    struct http_request_body body;

    /* For http_is_awaited(). */
    bool takes_interim_reply;
    bool sent_interim_reply;
    bool abandoned;
    int64_t looked_at;

    unsigned status;
    uint64_t unchanged_size; /* with a 304 */
    STAILQ_HEAD(, http_reply_header) headers;
    char *content;
    size_t content_size; /* of a stream, so far */
    struct http_outflow outflow;
    size_t backlog_size; /* 0 unless it is in its loop's backlog */
    TAILQ_ENTRY(http_exchange) backlog_link;
    SLIST_ENTRY(http_exchange) mail_link;

    char path[];
};

/* exchange.c */
struct http_exchange *http_exchange_new(const char *target);

/* libmicrohttpd's callbacks, in the order that they come. */
void *http_exchange_begin(void *context, const char *target, struct MHD_Connection *mhd);
enum MHD_Result http_exchange_advance(void *context, struct MHD_Connection *mhd, const char *path,
                                      const char *method, const char *version, const char *upload,
                                      size_t *upload_size, void **request_context);
void http_exchange_end(void *context, struct MHD_Connection *mhd, void **request_context,
                       enum MHD_RequestTerminationCode cause);
void http_exchange_resume(struct http_exchange *exchange);
void http_exchange_refuse(struct http_exchange *exchange, const struct herald_error *error);

/* head.c */
bool http_head_accept(struct http_exchange *exchange, const char *version,
                      struct herald_error *error);

/* body.c */
bool http_body_allow(const struct http_exchange *exchange, uint64_t size,
                     struct herald_error *error);
bool http_body_append(struct http_exchange *exchange, const char *bytes, size_t size,
                      struct herald_error *error);
void http_body_release(struct http_exchange *exchange);

/* reply.c */
void http_reply_expect(struct http_exchange *exchange);
bool http_reply_came_at_once(void);
enum MHD_Result http_reply_queue(struct http_exchange *exchange);
void http_reply_write_last(struct http_exchange *exchange);
void http_reply_release(struct http_exchange *exchange);

/* stream.c */
struct MHD_Response *http_stream_open(struct http_exchange *exchange);
void http_stream_close(struct http_exchange *exchange);
void http_stream_hang_up(struct http_exchange *exchange);
void http_streams_wake(struct http_loop *loop, int64_t topic);
void http_streams_tick(struct http_loop *loop, int64_t now);

/* backlog.c */
bool http_backlog_counts(size_t size);
void http_backlog_join(struct http_exchange *exchange, size_t size);
void http_backlog_leave(struct http_exchange *exchange);

/* local.c */
const char *http_local_header(const struct http_exchange *exchange, const char *name);
bool http_local_is_awaited(const struct http_exchange *exchange);
void http_local_deliver(struct http_exchange *exchange);

/* record.c */
void http_record(const struct http_exchange *exchange, int64_t now);
void http_log_flush(struct http_log *log);

static inline bool http_is_head(const struct http_exchange *exchange)
{
    return strcmp(exchange->method, MHD_HTTP_METHOD_HEAD) == 0;
}

#endif
