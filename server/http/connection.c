/* A connection's life on its loop: adopted, held to its deadline, released. */
#include "host/clock.h"
#include "http/exchange.h"

#include <stdlib.h>

static void release(struct http_connection *connection)
{
    struct http_loop *loop = connection->loop;
    LIST_REMOVE(connection, link);
    http_slot_leave(&loop->server->slots, &connection->slot);
    loop->connection_count--;
    free(connection);
}

void http_connection_adopt(struct http_connection *connection)
{
    struct http_loop *loop = connection->loop;
    const union http_socket_address *address = &connection->address;
    socklen_t size = address->any.sa_family == AF_INET ? sizeof address->v4 : sizeof address->v6;
    LIST_INSERT_HEAD(&loop->connections, connection, link);
    loop->adopting = connection;
    MHD_add_connection(loop->daemon, connection->slot.socket, &address->any, size);
    /* If the daemon never announced it, it has closed the socket instead. */
    if (loop->adopting)
        release(connection);
}

void http_connection_notify(void *context, struct MHD_Connection *mhd, void **socket_context,
                            enum MHD_ConnectionNotificationCode event)
{
    struct http_loop *loop = context;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        release(*socket_context);
        return;
    }
    loop->adopting->mhd = mhd;
    *socket_context = loop->adopting;
    loop->adopting = NULL;
}

static void cut_short(struct http_exchange *exchange)
{
    struct herald_error error;
    if (exchange->loop->stopping)
        herald_fail(
            &error, HERALD_STOPPING, "",
            "The server is stopping, and did nothing with this request. Send it again soon.");
    else
        herald_fail(&error, HERALD_TOO_SLOW, "",
                    "The request did not arrive whole within %u seconds. Check its Content-Length, "
                    "and send it again.",
                    exchange->loop->server->settings.request_seconds);
    http_exchange_refuse(exchange, &error);
}

/* Drops those that have kept the server waiting too long, or at all if it is stopping. */
void http_connections_expire(struct http_loop *loop, int64_t now)
{
    int64_t patience = loop->server->settings.request_seconds * ONE_SECOND;
    for (struct http_connection *connection = LIST_FIRST(&loop->connections); connection;
         connection = LIST_NEXT(connection, link)) {
        int64_t since = connection->slot.waiting_since;
        if (since <= 0 || (!loop->stopping && now - since < patience))
            continue;
        if (connection->exchange && connection->exchange->stage != HTTP_REFUSED)
            cut_short(connection->exchange);
        http_slot_drop(&connection->slot);
    }
}
