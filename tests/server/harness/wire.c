/* A raw connection to 127.0.0.1. */
#include "harness/wire.h"

#include "harness/keep.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct wire {
    int socket;
    char *unread; /* NUL-terminated */
    size_t size;
};

static void release(void *context)
{
    struct wire *wire = context;
    wire_close(wire);
    free(wire->unread);
    free(wire);
}

struct wire *wire_open(unsigned port)
{
    struct wire *wire = keep(calloc(1, sizeof *wire), release);
    wire->unread = strdup("");
    wire->socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr = {htonl(INADDR_LOOPBACK)},
    };
    if (connect(wire->socket, (struct sockaddr *)&address, sizeof address) != 0)
        cr_assert_fail("Cannot connect to port %u: %s", port, strerror(errno));
    return wire;
}

void wire_close(struct wire *wire)
{
    if (wire->socket >= 0)
        close(wire->socket);
    wire->socket = -1;
}

int wire_socket(const struct wire *wire)
{
    return wire->socket;
}

bool wire_send_bytes(struct wire *wire, const void *bytes, size_t size)
{
    return send(wire->socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool wire_send(struct wire *wire, const char *format, ...)
{
    const char *text = FORMAT_ARGUMENTS(format);
    return wire_send_bytes(wire, text, strlen(text));
}

bool wire_is_quiet(struct wire *wire, int milliseconds)
{
    struct pollfd readable = {.fd = wire->socket, .events = POLLIN};
    return !wire->size && poll(&readable, 1, milliseconds) == 0;
}

/* False once the server has hung up. */
static bool receive(struct wire *wire)
{
    struct pollfd readable = {.fd = wire->socket, .events = POLLIN};
    if (poll(&readable, 1, WIRE_PATIENCE_SECONDS * 1000) == 0)
        cr_assert_fail("The server fell silent after: %.2000s", wire->unread);
    char bytes[64 * 1024];
    ssize_t size = recv(wire->socket, bytes, sizeof bytes, 0);
    if (size <= 0)
        return false;
    char *unread = realloc(wire->unread, wire->size + (size_t)size + 1);
    memcpy(unread + wire->size, bytes, (size_t)size);
    wire->size += (size_t)size;
    wire->unread = unread;
    unread[wire->size] = '\0';
    return true;
}

static const char *take(struct wire *wire, size_t size)
{
    while (wire->size < size)
        if (!receive(wire))
            cr_assert_fail("The server hung up in the middle of: %.2000s", wire->unread);
    char *taken = keep(strndup(wire->unread, size), free);
    wire->size -= size;
    memmove(wire->unread, wire->unread + size, wire->size + 1);
    return taken;
}

const char *wire_read_until(struct wire *wire, const char *mark)
{
    while (!strstr(wire->unread, mark))
        if (!receive(wire))
            cr_assert_fail("The server hung up before \"%s\", after: %.2000s", mark, wire->unread);
    return take(wire, (size_t)(strstr(wire->unread, mark) - wire->unread) + strlen(mark));
}

const char *wire_read_reply(struct wire *wire)
{
    static const char name[] = "\r\nContent-Length:";
    const char *head = wire_read_until(wire, "\r\n\r\n");
    const char *length = strcasestr(head, name);
    return text_of("%s%s", head, take(wire, length ? strtoul(length + strlen(name), NULL, 10) : 0));
}

const char *wire_read_rest(struct wire *wire)
{
    while (receive(wire))
        continue;
    return take(wire, wire->size);
}
