/* Requests that are too large, or whose length is in doubt. */
#include "site.h"

TestSuite(refusals, .init = start_plain_site, .fini = finish_site, .timeout = 60);

static struct wire *posted(const char *path, unsigned declared, unsigned size)
{
    return sent(text_of("POST %s HTTP/1.1\r\nContent-Length: %u\r\n\r\n%s", path, declared,
                        repeated("x", size)));
}

Test(refusals, a_body_at_the_limit_is_taken)
{
    assert_has(wire_read_reply(posted("/echo", BODY_LIMIT, BODY_LIMIT)), " 1000:xxx");
}

Test(refusals, a_declared_length_past_the_limit_is_refused_before_the_body)
{
    assert_has(wire_read_rest(posted("/echo", BODY_LIMIT + 1, 0)), "\r\n\r\ntoo-large");
}

Test(refusals, a_client_that_sends_all_before_it_reads_gets_the_refusal)
{
    enum {
        SIZE = 16 * 1024 * 1024
    };
    struct wire *wire = posted("/echo", SIZE, 0);
    const char *piece = repeated("x", SIZE / 256);
    for (int i = 0; i < 256; i++)
        cr_assert(wire_send_bytes(wire, piece, SIZE / 256));
    assert_has(wire_read_rest(wire), "too-large");
}

Test(refusals, a_refused_body_is_not_drained_for_ever)
{
    struct wire *wire = posted("/echo", 1000000000, 0);
    const char *megabyte = repeated("x", 1000000);
    unsigned taken = 0;
    while (taken < 200 && wire_send_bytes(wire, megabyte, 1000000))
        taken++;
    cr_assert_lt(taken, 200);
}

Test(refusals, only_a_body_that_fits_is_told_to_continue)
{
    static const char head[] = "POST /echo HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: ";
    const char *refusal = wire_read_rest(sent(text_of("%s5000\r\n\r\n", head)));
    assert_has(refusal, "too-large");
    cr_assert_not(strstr(refusal, "Continue"));

    struct wire *wire = sent(text_of("%s2\r\n\r\n", head));
    assert_has(wire_read_reply(wire), "100 Continue");
    wire_send(wire, "ok");
    assert_has(wire_read_reply(wire), " 2:ok.");
}

Test(refusals, chunks_are_refused_once_they_pass_the_limit)
{
    struct wire *wire = sent("POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
    wire_send(wire, "%s", repeated("a\r\n0123456789\r\n", BODY_LIMIT / 10 + 1));
    assert_has(wire_read_rest(wire), "too-large");
}

Test(refusals, headers_past_their_limit_are_refused)
{
    assert_has(
        wire_read_rest(sent(text_of("GET / HTTP/1.1\r\nA: %s\r\n\r\n", repeated("x", 17000)))),
        "too-large");
    assert_has(wire_read_rest(sent(text_of("GET / HTTP/1.1\r\n%s\r\n", repeated("A: b\r\n", 101)))),
               "too-large");
}

Test(refusals, nothing_after_an_ambiguous_length_is_served)
{
    static const char *const heads[] = {
        "1.1\r\nContent-Length: 5\r\nContent-Length: 30",
        "1.1\r\nContent-Length: 5\r\ncontent-length: 5",
        "1.1\r\nContent-Length: 5\r\nTransfer-Encoding: chunked",
        "1.1\r\nTransfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
        "1.1\r\nTransfer-Encoding: gzip, chunked",
        "1.1\r\nContent-Length : 5",
        "1.1\r\nTransfer-Encoding:\r\n chunked",
        "1.0\r\nTransfer-Encoding: chunked",
    };
    for (size_t i = 0; i < sizeof heads / sizeof *heads; i++) {
        const char *reply = wire_read_rest(sent(
            text_of("POST /echo HTTP/%s\r\n\r\n0\r\n\r\nGET /echo HTTP/1.1\r\n\r\n", heads[i])));
        assert_has(reply, "\r\n\r\nunreadable");
        cr_assert_str_eq(strstr(reply, "\r\n\r\n"), "\r\n\r\nunreadable");
    }
}

Test(refusals, what_is_not_http_never_reaches_the_handler)
{
    static const char *const requests[] = {
        "nonsense\r\n\r\n",
        "GET /echo HTTP/9.9\r\n\r\n",
        "GET /echo HTTP/1.1\r\nno colon\r\n\r\n",
        "POST /echo HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
        "POST /echo HTTP/1.1\r\nContent-Length: 99999999999999999999999\r\n\r\n",
        "POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n\r\n",
    };
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++)
        cr_assert_not(strstr(wire_read_rest(sent(requests[i])), "from="), "%s", requests[i]);
    assert_has(wire_read_reply(got("/echo")), "200 OK");
}

static bool any_has_news(struct wire **wires, unsigned count, struct wire **found)
{
    for (unsigned i = 0; i < count; i++)
        if (!wire_is_quiet(*found = wires[i], 0))
            return true;
    return false;
}

Test(refusals, large_bodies_share_a_budget_that_small_ones_escape)
{
    struct wire *uploads[17];
    const char *nearly_all = repeated("x", LARGE_BODY_LIMIT - 1);
    for (unsigned i = 0; i < 17; i++) {
        uploads[i] = posted("/echo/large", LARGE_BODY_LIMIT, 0);
        wire_send_bytes(uploads[i], nearly_all, LARGE_BODY_LIMIT - 1);
    }
    struct wire *refused = NULL;
    assert_soon(any_has_news(uploads, 17, &refused));
    assert_has(wire_read_rest(refused), "busy");
    assert_has(wire_read_reply(posted("/echo", 2, 2)), " 2:xx.");

    for (unsigned i = 0; i < 17; i++)
        wire_send(uploads[i], "x");
    assert_soon(http_counters(site).latency_count == 18);
    assert_has(wire_read_reply(posted("/echo/large", LARGE_BODY_LIMIT, LARGE_BODY_LIMIT)),
               "200 OK");
}
