/* Clients that do not take their large replies cannot fill the server's memory. */
#include "site.h"

#include <sys/socket.h>

TestSuite(backlog, .fini = finish_site, .timeout = 60);

static struct wire *begin(const char *target)
{
    struct wire *wire = sent(text_of("GET %s HTTP/1.0\r\n\r\n", target));
    wire_read_until(wire, "#");
    return wire;
}

static size_t rest_of(struct wire *wire)
{
    static char bytes[1 << 16];
    size_t size = 0;
    for (ssize_t count; (count = recv(wire_socket(wire), bytes, sizeof bytes, 0)) > 0;)
        size += (size_t)count;
    return size;
}

/* The budget holds two of them. */
static void assert_oldest_gives_way(const char *target)
{
    start_site((struct http_settings){.threads = 1});
    struct wire *wires[3];
    for (size_t i = 0; i < 3; i++)
        wires[i] = begin(target);
    cr_assert_lt(rest_of(wires[0]), HUGE_SIZE / 2);
    cr_assert_gt(rest_of(wires[1]), HUGE_SIZE - (1 << 20));
    cr_assert_gt(rest_of(wires[2]), HUGE_SIZE - (1 << 20));
}

Test(backlog, the_oldest_large_reply_gives_way)
{
    assert_oldest_gives_way("/huge");
}

Test(backlog, the_oldest_large_piece_of_a_stream_gives_way)
{
    assert_oldest_gives_way("/huge-piece");
}
