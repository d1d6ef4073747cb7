/* Replies that are made a piece at a time. */
#include "site.h"

#include <pthread.h>
#include <sys/socket.h>

TestSuite(streams, .fini = finish_site, .timeout = 60);

static const char LAST_CHUNK[] = "\r\n0\r\n\r\n";

static struct wire *listening(void)
{
    struct wire *wire = got("/events");
    assert_has(wire_read_until(wire, "\r\n\r\n"), "200 OK");
    return wire;
}

Test(streams, an_export_arrives_whole_and_leaves_the_connection_usable)
{
    start_plain_site();
    struct wire *wire = got("/export");
    size_t size = 0;
    for (const char *at = wire_read_until(wire, LAST_CHUNK); *at; at++)
        size += *at == '#';
    cr_assert_eq(size, 1000000);
    wire_send(wire, "GET /echo HTTP/1.1\r\n\r\n");
    assert_has(wire_read_reply(wire), "200 OK");
    cr_assert_eq(closed_streams, 1);
}

Test(streams, an_aborted_stream_has_no_last_chunk)
{
    start_plain_site();
    const char *reply = wire_read_rest(got("/broken"));
    assert_has(reply, "half");
    cr_assert_not(strstr(reply, LAST_CHUNK));
}

Test(streams, head_gets_the_headers_alone)
{
    start_plain_site();
    const char *reply = wire_read_rest(sent("HEAD /events HTTP/1.1\r\n\r\n"));
    assert_has(reply, "200 OK");
    cr_assert_str_eq(strstr(reply, "\r\n\r\n"), "\r\n\r\n");
    assert_soon(closed_streams == 1);
}

Test(streams, one_wake_reaches_two_thousand)
{
    start_plain_site();
    struct wire *wires[2000];
    for (unsigned i = 0; i < 2000; i++)
        wires[i] = got("/events");
    assert_soon(http_counters(site).open_streams == 2000);
    publish();
    for (unsigned i = 0; i < 2000; i++)
        wire_read_until(wires[i], "event 1;");
}

Test(streams, no_wake_is_lost)
{
    start_plain_site();
    struct wire *wire = listening();
    for (unsigned i = 1; i <= 500; i++) {
        publish();
        wire_read_until(wire, text_of("event %u;", i));
    }
}

Test(streams, heartbeats_outlast_the_idle_limit)
{
    start_site((struct http_settings){.heartbeat_seconds = 1, .request_seconds = 1});
    struct wire *wire = listening();
    wire_read_until(wire, "heartbeat;");
    wire_read_until(wire, "heartbeat;");
    cr_assert_eq(closed_streams, 0);
}

Test(streams, a_client_that_leaves_is_noticed_without_a_heartbeat)
{
    start_plain_site();
    wire_close(listening());
    assert_soon(closed_streams == 1);
    assert_soon(http_counters(site).open_connections == 0);
}

static void *drain(void *wire)
{
    char bytes[64 * 1024];
    while (recv(wire_socket(wire), bytes, sizeof bytes, 0) > 0)
        continue;
    return NULL;
}

Test(streams, an_endless_export_leaves_its_thread_free_for_others)
{
    start_site((struct http_settings){.threads = 1});
    struct wire *export = got("/endless");
    wire_read_until(export, "###");
    pthread_t reader;
    pthread_create(&reader, NULL, drain, export);
    for (int i = 0; i < 20; i++)
        assert_has(wire_read_reply(got("/echo")), "200 OK");
    shutdown(wire_socket(export), SHUT_RDWR);
    pthread_join(reader, NULL);
    wire_close(export);
}
