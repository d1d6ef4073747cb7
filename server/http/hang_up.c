/* Whether a client still waits for a reply that another thread is making. */
#include "host/clock.h"
#include "http/exchange.h"

#include <poll.h>

enum {
    /* Quick work is simply finished. */
    GRACE_MILLISECONDS = 250,
    MILLISECONDS_BETWEEN_LOOKS = 5,
};

/* A client that has closed its sending half may still be reading. An interim reply tells the two
 * apart: one that reads passes over it, and one that has gone answers with a reset. */
static bool has_hung_up(struct http_exchange *exchange)
{
    static const char INTERIM[] = "HTTP/1.1 100 Continue\r\n\r\n";
    struct pollfd watch = {.fd = exchange->connection->slot.socket, .events = POLLRDHUP};
    if (poll(&watch, 1, 0) <= 0)
        return false;
    if ((watch.revents & POLLRDHUP) && exchange->takes_interim_reply) {
        exchange->takes_interim_reply = false;
        exchange->sent_interim_reply = true;
        send(watch.fd, INTERIM, sizeof INTERIM - 1, MSG_NOSIGNAL);
        poll(&watch, 1, 0);
    }
    return (watch.revents & (POLLHUP | POLLERR)) || !exchange->sent_interim_reply;
}

bool http_is_awaited(struct http_exchange *exchange)
{
    if (exchange->local)
        return http_local_is_awaited(exchange);
    int64_t now = microseconds_now();
    bool due = now >= exchange->began_at + GRACE_MILLISECONDS * ONE_MILLISECOND &&
               now >= exchange->looked_at + MILLISECONDS_BETWEEN_LOOKS * ONE_MILLISECOND;
    if (due && !exchange->abandoned) {
        exchange->looked_at = now;
        exchange->abandoned = has_hung_up(exchange);
    }
    return !exchange->abandoned;
}
