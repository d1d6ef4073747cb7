/* Slow, idle and forwarded clients, and who gives way when there is no room. */
#include "site.h"

TestSuite(connections, .fini = finish_site, .timeout = 60);

Test(connections, drips_and_idlers_meet_the_deadline_but_a_slow_handler_does_not)
{
    start_site((struct http_settings){.request_seconds = 1});
    struct wire *waiting = got("/held");
    struct wire *silent = sent("");
    struct wire *rested = got("/echo");
    wire_read_reply(rested);
    struct wire *head = sent("GET /echo HTTP/1.1\r\nX-Drip: ");
    struct wire *body = sent("POST /echo HTTP/1.1\r\nContent-Length: 900\r\n\r\n");
    for (int i = 0; i < 100 && wire_is_quiet(body, 100); i++) {
        wire_send(head, "x");
        wire_send(body, "x");
    }
    cr_assert_not(wire_is_quiet(body, 0), "the drip was never stopped");
    assert_has(wire_read_rest(head), "too-slow");
    assert_has(wire_read_rest(body), "too-slow");
    cr_assert_str_empty(wire_read_rest(silent));
    cr_assert_str_empty(wire_read_rest(rested));
    answer_held();
    assert_has(wire_read_reply(waiting), "200 OK");
}

Test(connections, a_client_that_does_not_read_is_dropped)
{
    start_site((struct http_settings){.request_seconds = 1});
    got("/endless");
    assert_soon(closed_streams == 1);
}

static void assert_the_idlest_gives_way(struct http_settings room_for_three)
{
    start_site(room_for_three);
    struct wire *busy = got("/events");
    wire_read_until(busy, "\r\n\r\n");
    struct wire *idlest = sent("GET /echo HTTP/1.1\r\n");
    struct wire *idle = sent("");

    assert_has(wire_read_reply(got("/echo")), "200 OK");
    cr_assert_str_empty(wire_read_rest(idlest));
    wire_send(idle, "GET /echo HTTP/1.1\r\n\r\n");
    assert_has(wire_read_reply(idle), "200 OK");
    publish();
    wire_read_until(busy, "event 1;");
}

Test(connections, a_full_server_drops_its_idlest_for_a_newcomer)
{
    assert_the_idlest_gives_way((struct http_settings){.max_connections = 3});
}

Test(connections, an_address_at_its_cap_drops_its_idlest_for_a_newcomer)
{
    assert_the_idlest_gives_way((struct http_settings){.max_connections_per_address = 3});
}

Test(connections, a_newcomer_is_turned_away_when_all_are_busy)
{
    start_site((struct http_settings){.max_connections = 1});
    wire_read_until(got("/events"), "\r\n\r\n");
    assert_has(wire_read_rest(got("/echo")), "503 Service Unavailable\r\nRetry-After: 1");
}

Test(connections, a_trusted_proxy_has_no_cap)
{
    start_site(
        (struct http_settings){.max_connections_per_address = 1, .trusted_proxies = "127.0.0.1"});
    wire_read_until(got("/events"), "\r\n\r\n");
    assert_has(wire_read_reply(got("/echo")), "200 OK");
}

static const char *forwarded(const char *list)
{
    return wire_read_reply(
        sent(text_of("GET /echo HTTP/1.1\r\nX-Forwarded-For: %s\r\n\r\n", list)));
}

Test(connections, a_forwarded_address_from_a_stranger_is_ignored)
{
    start_site((struct http_settings){.trusted_proxies = "10.0.0.0/8, ::1, 127.0.0.2/31"});
    assert_has(forwarded("192.0.2.1"), "from=127.0.0.1;");
}

Test(connections, the_client_is_the_rightmost_address_that_is_not_trusted)
{
    start_site((struct http_settings){.trusted_proxies = "127.0.0.0/8,10.0.0.0/9"});
    assert_has(forwarded("192.0.2.1, 192.0.2.2, 10.127.0.1"), "from=192.0.2.2;");
    assert_has(forwarded("192.0.2.1, 10.128.0.1"), "from=10.128.0.1;");
    assert_has(forwarded("192.0.2.1\r\nX-Forwarded-For: 2001:DB8::1"), "from=2001:db8::/64;");
    assert_has(forwarded("10.0.0.1, 10.0.0.2"), "from=10.0.0.1;");
    assert_has(forwarded("192.0.2.1, unknown"), "from=127.0.0.1;");
}
