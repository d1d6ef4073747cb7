/* Rate limits and caps on streams, by user and by address. */
#include "abuse/heavy.h"
#include "harness/harness.h"

#include <stdlib.h>
#include <unistd.h>

TestSuite(rates, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void restart_with(const char *flags)
{
    daemon_stop();
    daemon_start(.flags = flags);
}

static int status_from(const char *address)
{
    return CALL("GET", NULL, WAR, .headers = {text_of("X-Forwarded-For: %s", address)})->status;
}

Test(rates, each_user_and_each_address_has_its_own)
{
    restart_with("--rate-limit 2");
    assert_status(GET("alice", WAR), 200);
    assert_status(GET("alice", "/no-such-route"), 404);
    const struct response *refused = POST("alice", WAR "/technologies", "{'name':'Radar'}");
    assert_problem(refused, 429, "rate-limited");
    long seconds = strtol(header_of(refused, "Retry-After"), NULL, 10);
    cr_assert(seconds > 1 && seconds <= 30, "%ld", seconds);
    assert_at(GET("bob", WAR "/technologies"), "/items", "[]");
    assert_status(GET(NULL, WAR), 200);
}

Test(rates, wrong_tokens_count_against_their_address_and_health_checks_do_not)
{
    restart_with("--rate-limit 1");
    remember_token("guesser", "wrong");
    assert_status(GET("guesser", WAR), 401);
    assert_status(GET("guesser", WAR), 429);
    assert_status(GET(NULL, WAR), 429);
    assert_status(GET(NULL, "/healthz"), 200);
}

Test(rates, a_forwarded_address_from_a_stranger_buys_nothing)
{
    restart_with("--rate-limit 1 --trusted-proxies 192.0.2.9");
    cr_assert_eq(status_from("192.0.2.1"), 200);
    cr_assert_eq(status_from("192.0.2.2"), 429);
}

Test(rates, behind_a_trusted_proxy_each_subscriber_has_its_own)
{
    restart_with("--rate-limit 1 --trusted-proxies 127.0.0.1");
    cr_assert_eq(status_from("192.0.2.1"), 200);
    cr_assert_eq(status_from("192.0.2.2"), 200);
    cr_assert_eq(status_from("192.0.2.3, ::ffff:192.0.2.1"), 429);
    cr_assert_eq(status_from("2001:db8:0:1::1"), 200);
    cr_assert_eq(status_from("2001:db8:0:1:ffff::2"), 429);
    cr_assert_eq(status_from("2001:db8:0:2::1"), 200);
}

Test(rates, a_large_reply_counts_as_many_requests)
{
    int entry =
        number_at(POST("dora", text_of("%s/roll", heavy_attack(war_battle())), "{}"), "/entry");
    restart_with("--rate-limit 2 --threads 1");
    cr_assert_gt(GET("alice", WAR "/log/%d", entry)->size, 256 << 10);
    assert_status(GET("alice", WAR), 429);
}

Test(rates, a_large_body_counts_as_many_requests)
{
    restart_with("--rate-limit 3 --threads 1");
    assert_status(CALL("POST", "alice", "/v1/campaigns", text_of("%*s", 64 << 10, "{}")), 422);
    assert_status(GET("alice", WAR), 429);
}

Test(rates, streams_are_capped_for_each_caller_until_one_closes)
{
    restart_with("--rate-limit 100000 --max-client-streams 2");
    struct wire *first = events_open("alice", WAR "/events", NULL);
    events_open("alice", WAR "/events", NULL);
    assert_problem(GET("alice", WAR "/log.jsonl"), 429, "rate-limited");
    assert_status(GET("bob", WAR "/log.jsonl"), 200);
    assert_status(GET(NULL, WAR "/log.jsonl"), 200);
    wire_close(first);
    while (GET("alice", WAR "/log.jsonl")->status != 200)
        usleep(10000);
}

Test(rates, streams_are_capped_in_all_even_without_rate_limits)
{
    restart_with("--max-streams 2 --max-client-streams 1");
    events_open("alice", WAR "/events", NULL);
    events_open("alice", WAR "/events", NULL);
    assert_problem(GET("bob", WAR "/events"), 429, "busy");
}
