/* An HTTP server: whole requests in, replies out. It knows nothing of Herald's routes. */
#ifndef SERVER_HTTP_HTTP_H
#define SERVER_HTTP_HTTP_H

#include <herald/error.h>
#include <stddef.h>
#include <stdint.h>

struct http_server;

/* One request and its reply. It, and every text that it gives, lives until it is answered. */
struct http_exchange;

struct http_settings {
    const char *listen; /* HOST:PORT or [IPV6]:PORT; port 0 takes any free one */
    unsigned threads;
    unsigned max_connections;
    unsigned max_connections_per_address; /* 0 for no limit; a trusted proxy has none */
    unsigned request_seconds;             /* for a request to arrive, and for a client to idle */
    unsigned heartbeat_seconds;
    const char *trusted_proxies; /* addresses or CIDR ranges, with commas between; or NULL */
    bool log_requests;           /* one line each on standard error, without the query */

    void *context;
    /* The most bytes that this request's body may have, asked once its headers are in. */
    size_t (*body_limit)(void *context, const struct http_exchange *exchange);
    /* Runs on the numbered thread, and must not block. It answers, or has another thread do so. */
    void (*handle)(void *context, struct http_exchange *exchange, unsigned thread);
    /* Answers, at once and with http_reply(), a request that is too large, too slow or ambiguous,
     * or that finds the server busy or stopping. Its method is "-" if its headers never ended. */
    void (*refuse)(void *context, struct http_exchange *exchange, const struct herald_error *error);
};

struct http_server *http_start(const struct http_settings *settings, struct herald_error *error);
unsigned http_port(const struct http_server *server);

/* Takes no more connections, ends the streams, waits until every request that reached `handle` is
 * answered and (for a few seconds at most) sent, and frees the server. */
void http_stop(struct http_server *server);

/* What the server has done since it started. From any thread. */

enum {
    HTTP_LATENCY_BUCKETS = 12
};

struct http_counters {
    uint64_t requests[6]; /* by status / 100; [0] is those that broke off or were not HTTP */
    uint64_t open_connections;
    uint64_t open_streams;
    /* From a request's first line to its reply's last byte, streams apart. */
    struct {
        double seconds;
        uint64_t count; /* of the requests that took at most so long */
    } latency[HTTP_LATENCY_BUCKETS];
    uint64_t latency_count;
    double latency_seconds; /* their sum */
};

struct http_counters http_counters(const struct http_server *server);

/* The request. Any one thread at a time may read it. */

const char *http_method(const struct http_exchange *exchange);
const char *http_path(const struct http_exchange *exchange); /* as sent: still percent-encoded */
const char *http_header(const struct http_exchange *exchange, const char *name); /* or NULL */
/* Of a header that is a list, and so may come on several lines: NULL past the last. */
const char *http_header_line(const struct http_exchange *exchange, const char *name, size_t line);
const char *http_body(const struct http_exchange *exchange, size_t *size); /* NUL-terminated */

/* The client's address; behind a trusted proxy, the one that it forwarded. For IPv6 it is the /64
 * that one subscriber is given, such as "2001:db8::/64". */
const char *http_client(const struct http_exchange *exchange);

/* Counts this exchange against `holder` until it ends; or gives false, if `most` others are. */
bool http_claim(struct http_exchange *exchange, const char *holder, unsigned most);

/* False once the client has gone. It is cheap, and only for a request that is not yet answered. */
bool http_is_awaited(struct http_exchange *exchange);

/* The query's parameters in order, decoded, and false past the last. A query that does not decode
 * to UTF-8 without NUL is refused before `handle`. */
bool http_parameter_at(const struct http_exchange *exchange, size_t index, const char **name,
                       const char **value);

/* The reply. Any thread may give it, once. */

/* Copies both texts. A control character becomes a space, so no value can start a line. */
void http_add_header(struct http_exchange *exchange, const char *name, const char *value);

void http_drop_headers(struct http_exchange *exchange);

/* Takes `body`, which is from malloc, or NULL with a NULL `content_type`. */
void http_reply(struct http_exchange *exchange, unsigned status, const char *content_type,
                char *body, size_t size);

/* Answers 304. `size` is that of the body which the client has; 0 if it was a stream. */
void http_reply_unchanged(struct http_exchange *exchange, size_t size);

/* A body that is made a piece at a time, as fast as the client takes it. */
enum http_flow {
    HTTP_MORE,  /* pull again once this piece is sent */
    HTTP_WAIT,  /* pull again after http_wake() on the topic, or at the next heartbeat */
    HTTP_END,   /* the body is whole */
    HTTP_ABORT, /* cut the connection, so that the client knows that the body is not whole */
};

struct http_piece {
    char *bytes; /* from malloc, and taken; NULL for nothing */
    size_t size;
    enum http_flow then;
};

struct http_stream {
    void *state;
    int64_t topic;
    /* Runs on the numbered thread, never while that thread is in `handle`. */
    struct http_piece (*pull)(void *state, unsigned thread, bool heartbeat);
    void (*close)(void *state); /* once, however the stream ends */
};

/* Answers 200. */
void http_reply_stream(struct http_exchange *exchange, const char *content_type,
                       struct http_stream stream);

/* Wakes the streams that wait on `topic`. From any thread; a wake during a pull is not lost.
 * Beside http_stop(), wake before replying: the last reply lets it free the server. */
void http_wake(struct http_server *server, int64_t topic);

#endif
