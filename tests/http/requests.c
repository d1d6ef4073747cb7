/* Whole requests, and their replies. */
#include "site.h"

#include <sys/socket.h>

TestSuite(requests, .init = start_plain_site, .fini = finish_site, .timeout = 60);

Test(requests, a_path_reaches_the_handler_as_it_was_sent)
{
    assert_has(wire_read_reply(got("/echo/a%2Fb%00c?x")), "GET /echo/a%2Fb%00c from=127.0.0.1;");
}

Test(requests, a_whole_url_is_read_as_its_path)
{
    assert_has(wire_read_reply(got("http://localhost:80/echo?a=1")), "GET /echo from=");
}

Test(requests, parameters_are_decoded_in_order)
{
    assert_has(wire_read_reply(got("/echo?b=x+y%2B&&a=%C3%A9=%26&flag&b=")),
               "[b|x y+][a|é=&][flag|][b|]");
}

Test(requests, a_query_that_is_not_text_is_refused)
{
    const char *queries[] = {"a=%00", "a=%ff", "%C3=1", "a=%4", "a=%zz", repeated("a&", 33)};
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        assert_has(wire_read_rest(got(text_of("/echo?%s", queries[i]))), "\r\n\r\nunreadable");
}

Test(requests, a_body_may_come_in_chunks)
{
    assert_has(wire_read_reply(sent("POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                                    "3\r\nabc\r\n2\r\nde\r\n0\r\n\r\n")),
               " 5:abcde.");
}

Test(requests, one_connection_serves_pipelined_requests_in_order)
{
    struct wire *wire = sent("POST /later HTTP/1.1\r\nContent-Length: 3\r\n\r\none"
                             "GET /echo/two HTTP/1.1\r\n\r\nGET /later?three HTTP/1.1\r\n\r\n");
    assert_has(wire_read_reply(wire), "3:one.");
    assert_has(wire_read_reply(wire), "/echo/two");
    assert_has(wire_read_reply(wire), "[three|]");
}

Test(requests, replies_from_other_threads_reach_their_own_clients)
{
    struct wire *wires[256];
    for (unsigned i = 0; i < 256; i++)
        wires[i] = sent("");
    for (unsigned round = 0; round < 4; round++) {
        for (unsigned i = 0; i < 256; i++)
            wire_send(wires[i], "GET /later?%u=%u HTTP/1.1\r\n\r\n", round, i);
        for (unsigned i = 0; i < 256; i++)
            assert_has(wire_read_reply(wires[i]), text_of("[%u|%u]", round, i));
    }
}

Test(requests, a_client_that_has_finished_sending_still_gets_a_late_reply)
{
    struct wire *wire = got("/held");
    assert_soon(held_count == 1);
    shutdown(wire_socket(wire), SHUT_WR);
    answer_held();
    assert_has(wire_read_reply(wire), "GET /held");
}

Test(requests, a_reply_to_a_client_that_left_is_dropped)
{
    struct wire *wire = got("/held");
    assert_soon(held_count == 1);
    wire_close(wire);
    answer_held();
    assert_soon(http_counters(site).open_connections == 0);
}

Test(requests, head_gets_the_length_without_the_body)
{
    const char *reply = wire_read_rest(sent("HEAD /thread HTTP/1.1\r\nConnection: close\r\n\r\n"));
    assert_has(reply, "Content-Length: 8\r\n");
    cr_assert_str_eq(strstr(reply, "\r\n\r\n"), "\r\n\r\n");
}

Test(requests, a_header_value_cannot_start_a_line)
{
    assert_has(wire_read_reply(got("/header?v=a%0D%0ASet-Cookie:+b")),
               "\r\nX-Echo: a  Set-Cookie: b\r\n");
}

Test(requests, connections_are_spread_over_the_threads)
{
    assert_has(wire_read_reply(got("/thread")), "thread 0");
    assert_has(wire_read_reply(got("/thread")), "thread 1");
}

Test(requests, counters_follow_the_replies)
{
    wire_read_reply(got("/echo"));
    wire_read_reply(got("/later"));
    wire_read_rest(got("/echo?%"));
    wire_read_until(got("/events"), "\r\n\r\n");
    assert_soon(http_counters(site).latency_count == 3);
    assert_soon(http_counters(site).open_connections == 3);

    struct http_counters counters = http_counters(site);
    cr_assert_eq(counters.requests[2], 2);
    cr_assert_eq(counters.requests[4], 1);
    cr_assert_eq(counters.open_streams, 1);
    cr_assert_eq(counters.latency[HTTP_LATENCY_BUCKETS - 1].count, 3);
    cr_assert_gt(counters.latency_seconds, 0);
}
