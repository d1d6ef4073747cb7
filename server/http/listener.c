/* The listening socket, and the thread that deals its connections to the loops. */
#include "http/server.h"

#include <errno.h>
#include <herald/memory.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    UNSENT_BYTES = 128 * 1024, /* the most that the kernel holds for a client that does not read */
    PAUSE_MILLISECONDS = 10,
};

static void set_option(int socket, int level, int name, unsigned value)
{
    setsockopt(socket, level, name, &value, sizeof value);
}

/* Gives the port, or NULL if `listen` is not HOST:PORT. */
static const char *split_host(const char *listen, char host[NI_MAXHOST])
{
    const char *colon = strrchr(listen, ':');
    if (!colon || colon == listen)
        return NULL;
    int length = (int)(colon - listen);
    int bracket = listen[0] == '[' && colon[-1] == ']';
    snprintf(host, NI_MAXHOST, "%.*s", length - 2 * bracket, listen + bracket);

    const char *port = colon + 1;
    bool is_number = *port && !port[strspn(port, "0123456789")];
    return is_number && strtoul(port, NULL, 10) <= UINT16_MAX ? port : NULL;
}

static bool listen_on(struct http_server *server, const struct addrinfo *address,
                      struct herald_error *error)
{
    server->listener = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (server->listener >= 0) {
        set_option(server->listener, SOL_SOCKET, SO_REUSEADDR, 1);
        if (bind(server->listener, address->ai_addr, address->ai_addrlen) == 0 &&
            listen(server->listener, SOMAXCONN) == 0)
            return true;
    }
    if (errno == EADDRINUSE)
        return herald_fail(error, HERALD_TAKEN, "",
                           "Cannot listen on %s: the address is already in use. Stop the program "
                           "that has it, or choose another port.",
                           server->settings.listen);
    return herald_fail(error, HERALD_INVALID, "",
                       "Cannot listen on %s: %s. Choose another address or port.",
                       server->settings.listen, strerror(errno));
}

bool http_listener_open(struct http_server *server, struct herald_error *error)
{
    const char *listen = server->settings.listen;
    char host[NI_MAXHOST];
    const char *port = split_host(listen, host);
    if (!port)
        return herald_fail(error, HERALD_INVALID, "",
                           "Cannot listen on \"%s\". Write HOST:PORT, like 127.0.0.1:8080 or "
                           "[::1]:8080, with a port up to 65535.",
                           listen);

    struct addrinfo *found = NULL;
    int fault = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (fault)
        return herald_fail(error, HERALD_INVALID, "",
                           "Cannot listen on %s: %s. Give an address of this machine.", listen,
                           gai_strerror(fault));
    bool listening = listen_on(server, found, error);
    freeaddrinfo(found);
    return listening;
}

unsigned http_port(const struct http_server *server)
{
    union http_socket_address address = {.v6 = {0}};
    getsockname(server->listener, &address.any, &(socklen_t){sizeof address});
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
}

static struct http_loop *quietest_loop(struct http_server *server)
{
    struct http_loop *quietest = server->loops;
    for (unsigned i = 1; i < server->loop_count; i++)
        if (server->loops[i].connection_count < quietest->connection_count)
            quietest = &server->loops[i];
    return quietest;
}

static void turn_away(int socket)
{
    static const char reply[] = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 1\r\n"
                                "Content-Length: 0\r\nConnection: close\r\n\r\n";
    send(socket, reply, sizeof reply - 1, MSG_NOSIGNAL);
    shutdown(socket, SHUT_WR);
    close(socket);
}

static void admit(struct http_server *server, int socket, const union http_socket_address *address)
{
    struct http_connection *connection = herald_allocate_zeroed(1, sizeof *connection);
    connection->address = *address;
    connection->slot.socket = socket;
    connection->slot.peer = http_address_of(address);
    connection->slot.is_proxy = http_proxies_include(&server->proxies, &connection->slot.peer);
    if (!http_slot_take(&server->slots, &connection->slot)) {
        turn_away(socket);
        free(connection);
        return;
    }
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
    /* Ends a stream whose client vanished without a word, once a heartbeat goes unacknowledged. */
    set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, server->settings.request_seconds * 1000);

    connection->loop = quietest_loop(server);
    connection->loop->connection_count++;
    http_post_newcomer(connection->loop, connection);
}

static void *accept_until_stopped(void *context)
{
    struct http_server *server = context;
    for (;;) {
        union http_socket_address address = {.v6 = {0}};
        int socket = accept4(server->listener, &address.any, &(socklen_t){sizeof address},
                             SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket >= 0)
            admit(server, socket, &address);
        else if (errno == EINVAL) /* the socket was shut down */
            return NULL;
        else /* out of files or memory, most likely: let the loops close some */
            poll(NULL, 0, PAUSE_MILLISECONDS);
    }
}

bool http_listener_start(struct http_server *server, struct herald_error *error)
{
    int fault = pthread_create(&server->listener_thread, NULL, accept_until_stopped, server);
    return !fault ||
           herald_fail(error, HERALD_INTERNAL, "", "Cannot start a thread: %s.", strerror(fault));
}

void http_listener_stop(struct http_server *server)
{
    shutdown(server->listener, SHUT_RDWR);
    pthread_join(server->listener_thread, NULL);
}
