/* Results reach a webhook in order, whatever goes wrong on the way, and its address stays secret.
 */
#include "channel.h"
#include "harness/harness.h"

#include <unistd.h>

#define LOOPBACK "--webhook-hosts 127.0.0.1"

static const char *battle;
static struct channel *channel;

static void start(void)
{
    start_war();
    daemon_stop();
    daemon_start(.flags = LOOPBACK);
    battle = war_battle();
    channel = channel_open();
}

TestSuite(webhooks, .init = start, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *try_adding(const char *url)
{
    return POST("olga", WAR "/webhooks", "{'url':'%s'}", url);
}

static const char *add(const char *url)
{
    const struct response *added = try_adding(url);
    assert_status(added, 201);
    return header_of(added, "Location");
}

/* Gives the roll's SEQ:HASH. */
static const char *roll(void)
{
    const struct response *rolled = POST("dora", text_of("%s/roll", war_shot(battle)), "{}");
    assert_status(rolled, 200);
    return header_of(rolled, "Herald-Entry");
}

static const struct response *await_state(const char *webhook, const char *status, int waiting)
{
    for (int tries = 0;; tries++) {
        const struct response *shown = GET("olga", "%s", webhook);
        if (strcmp(string_at(shown, "/status"), status) == 0 &&
            number_at(shown, "/waiting") == waiting)
            return shown;
        cr_assert_lt(tries, 1500, "It stays at %s", shown->text);
        usleep(20000);
    }
}

/* The last line of each post that the channel took, with a space after each. */
static const char *marks_taken(struct channel *taker)
{
    const char *marks = "";
    size_t index;
    json_t *request;
    json_t *requests = channel_requests(taker);
    json_array_foreach (requests, index, request) {
        const char *status = json_string_value(value_at(request, "/status"));
        if (status && status[0] == '2')
            marks = text_of("%s%s ", marks, strrchr(string_at(request, "/body/content"), '\n') + 1);
    }
    return marks;
}

static double seconds_between(json_t *requests, int first)
{
    return json_real_value(value_at(requests, text_of("/%d/at", first + 1))) -
           json_real_value(value_at(requests, text_of("/%d/at", first)));
}

Test(webhooks, a_result_is_posted_as_its_discord_report_and_pings_nobody)
{
    add(text_of(" %s?thread_id=7\\n", channel_url(channel)));
    roll();
    json_t *requests = channel_await(channel, 1);
    assert_contains(string_at(requests, "/0/head"),
                    "POST /api/webhooks/1/" CHANNEL_SECRET "?thread_id=7&wait=true ");
    assert_at(requests, "/0/body/allowed_mentions", "{'parse':[]}");
    cr_assert_str_eq(string_at(requests, "/0/body/content"),
                     GET(NULL, "%s/attacks/1/report?format=discord", battle)->text);
}

Test(webhooks, only_what_is_rolled_after_it_was_added_is_posted)
{
    roll();
    const char *webhook = add(channel_url(channel));
    POST("dora", text_of("%s/reject", war_shot(battle)), "{'reason':'No.'}");
    const char *mark = roll();
    await_state(webhook, "active", 0);
    cr_assert_str_eq(marks_taken(channel), text_of("%s ", mark));
}

Test(webhooks, when_a_target_is_down_and_then_up_each_result_arrives_in_order)
{
    const char *webhook = add(channel_url(channel));
    channel_answers(channel, "502 Bad Gateway", "");
    const char *marks = "";
    for (int count = 0; count < 4; count++)
        marks = text_of("%s%s ", marks, roll());
    assert_contains(string_at(await_state(webhook, "failing", 4), "/last_error"), "502");

    channel_answers(channel, "204 No Content", "");
    assert_at(await_state(webhook, "active", 0), "/failures", "0");
    cr_assert_str_eq(marks_taken(channel), marks);
}

Test(webhooks, each_failure_doubles_the_wait)
{
    add(channel_url(channel));
    channel_answers(channel, "500 Oops", "");
    roll();
    json_t *requests = channel_await(channel, 3);
    cr_assert_geq(seconds_between(requests, 0), 0.49);
    cr_assert_geq(seconds_between(requests, 1), 0.99);
}

Test(webhooks, a_429_is_not_tried_again_before_its_retry_after)
{
    add(channel_url(channel));
    channel_answers(channel, "429 Too Many Requests\r\nRetry-After: 1", "{\"retry_after\":1.4}");
    roll();
    cr_assert_geq(seconds_between(channel_await(channel, 2), 0), 1.39);
}

Test(webhooks, after_a_crash_it_goes_on_from_where_it_was)
{
    const char *webhook = add(channel_url(channel));
    const char *first = roll();
    await_state(webhook, "active", 0);
    channel_answers(channel, NULL, NULL);
    const char *second = roll();
    const char *third = roll();
    channel_await(channel, 2);
    daemon_kill();

    channel_answers(channel, "200 OK", "{}");
    daemon_start(.flags = LOOPBACK);
    await_state(webhook, "active", 0);
    cr_assert_str_eq(marks_taken(channel), text_of("%s %s %s ", first, second, third));
}

Test(webhooks, a_404_disables_it_for_good)
{
    const char *webhook = add(channel_url(channel));
    channel_answers(channel, "404 Not Found", "{}");
    roll();
    assert_contains(string_at(await_state(webhook, "disabled", 1), "/last_error"), "404");

    daemon_stop();
    daemon_start(.flags = LOOPBACK);
    const char *witness = add(channel_url(channel_open()));
    roll();
    await_state(witness, "active", 0);
    cr_assert_eq(json_array_size(channel_requests(channel)), 1);
}

/* Had the daemon waited for the silent target to time out, it would have recorded a failure. */
Test(webhooks, a_silent_target_holds_up_neither_rolls_nor_other_webhooks_nor_a_stop)
{
    struct channel *other = channel_open();
    channel_answers(channel, NULL, NULL);
    const char *silent = add(channel_url(channel));
    const char *lively = add(channel_url(other));
    const char *first = roll();
    channel_await(channel, 1);
    const char *second = roll();
    await_state(lively, "active", 0);
    cr_assert_str_eq(marks_taken(other), text_of("%s %s ", first, second));

    daemon_stop();
    daemon_start(.flags = LOOPBACK);
    assert_like(GET("olga", "%s", silent), "", "{'waiting':2,'last_error':null}");
}

Test(webhooks, a_removed_webhook_is_sent_nothing_more)
{
    const char *webhook = add(channel_url(channel));
    const char *witness = add(channel_url(channel_open()));
    assert_status(DELETE("olga", "%s", webhook), 204);
    assert_status(GET("olga", "%s", webhook), 404);
    roll();
    await_state(witness, "active", 0);
    cr_assert_eq(json_array_size(channel_requests(channel)), 0);
}

Test(webhooks, a_redirect_is_not_followed)
{
    struct channel *elsewhere = channel_open();
    const char *webhook = add(channel_url(channel));
    channel_answers(channel, text_of("307 Moved\r\nLocation: %s", channel_url(elsewhere)), "");
    roll();
    assert_contains(string_at(await_state(webhook, "failing", 1), "/last_error"), "redirect");
    cr_assert_eq(json_array_size(channel_requests(elsewhere)), 0);
}

Test(webhooks, a_proxy_in_the_environment_is_not_used)
{
    struct channel *proxy = channel_open();
    daemon_stop();
    daemon_start(.flags = LOOPBACK,
                 .environment = text_of("no_proxy= NO_PROXY= http_proxy=http://127.0.0.1:%u",
                                        channel_port(proxy)));
    const char *webhook = add(channel_url(channel));
    roll();
    await_state(webhook, "active", 0);
    cr_assert_eq(json_array_size(channel_requests(proxy)), 0);
    cr_assert_eq(json_array_size(channel_requests(channel)), 1);
}

Test(webhooks, a_host_that_is_no_longer_allowed_is_not_called)
{
    const char *webhook = add(channel_url(channel));
    daemon_stop();
    daemon_start(.flags = text_of("--webhook-hosts 127.0.0.1:%u", channel_port(channel_open())));
    roll();
    assert_contains(string_at(await_state(webhook, "failing", 1), "/last_error"),
                    "--webhook-hosts");
    cr_assert_eq(json_array_size(channel_requests(channel)), 0);
}

Test(webhooks, by_default_loopback_is_refused)
{
    daemon_stop();
    daemon_start(0);
    assert_invalid(try_adding(channel_url(channel)), "/url");
    assert_at(GET("olga", WAR "/webhooks"), "/items", "[]");
}

Test(webhooks, the_address_is_in_no_reply_entry_or_log_line)
{
    const char *url = channel_url(channel);
    channel_answers(channel, "400 Bad Request", url);
    struct client_call keyed = {"POST", "olga", WAR "/webhooks", json_text("{'url':'%s'}", url),
                                .headers = {"Idempotency-Key: once"}};
    const struct response *added = send_call(keyed);
    const struct response *again = send_call(keyed);
    assert_at(again, "/id", "'%s'", string_at(added, "/id"));
    roll();

    const struct response *replies[] = {
        added,
        again,
        await_state(header_of(added, "Location"), "failing", 1),
        GET("olga", WAR "/webhooks"),
        GET("olga", WAR "/log.jsonl"),
        try_adding(url),
        try_adding("ftp://127.0.0.1/" CHANNEL_SECRET),
        try_adding("http://" CHANNEL_SECRET "@127.0.0.1/"),
        try_adding(CHANNEL_SECRET),
        try_adding(text_of("%s%s", url, repeated("x", 2000))),
        POST("olga", WAR "/webhooks", "'%s'", url),
        POST("olga", WAR "/webhooks", "{'url':['%s']}", url),
        POST("olga", WAR "/webhooks", "{'address':'%s'}", url),
        POST("olga", WAR "/webhooks", "%s", url),
    };
    for (size_t index = 0; index < sizeof replies / sizeof(void *); index++) {
        assert_lacks(replies[index]->text, "/api/webhooks");
        assert_lacks(replies[index]->text, CHANNEL_SECRET);
        assert_lacks(replies[index]->head, CHANNEL_SECRET);
    }
    daemon_stop();
    assert_lacks(daemon_out(), CHANNEL_SECRET);
    assert_lacks(daemon_err(), CHANNEL_SECRET);
}

Test(webhooks, a_campaign_has_at_most_five_and_none_twice)
{
    add(channel_url(channel));
    assert_problem(try_adding(channel_url(channel)), 409, "taken");
    for (int number = 2; number <= 5; number++)
        add(text_of("%s%d", channel_url(channel), number));
    assert_problem(try_adding(text_of("%s6", channel_url(channel))), 409, "limit-reached");
}

Test(webhooks, another_campaigns_owner_cannot_reach_it)
{
    const char *id = strrchr(add(channel_url(channel)), '/') + 1;
    POST("oscar", "/v1/campaigns", "{'name':'Other','system':'world-story'}");
    assert_status(GET("oscar", "/v1/campaigns/other/webhooks/%s", id), 404);
    assert_status(DELETE("oscar", "/v1/campaigns/other/webhooks/%s", id), 404);
}

Test(webhooks, it_names_itself_as_discord_requires)
{
    add(channel_url(channel));
    roll();
    assert_contains(string_at(channel_await(channel, 1), "/0/head"),
                    text_of("User-Agent: DiscordBot (%s, " HERALD_VERSION ")\r\n", daemon_url()));
}

Test(webhooks, each_has_a_name_of_its_own)
{
    assert_at(try_adding(channel_url(channel)), "/name", "'Webhook 1'");
    assert_at(try_adding(text_of("%s2", channel_url(channel))), "/name", "'Webhook 2'");
    assert_at(
        POST("olga", WAR "/webhooks", "{'url':'%s3','name':'War room'}", channel_url(channel)),
        "/name", "'War room'");
}

Test(webhooks, it_posts_in_the_thread_that_it_was_given)
{
    const char *url = channel_url(channel);
    assert_invalid(POST("olga", WAR "/webhooks", "{'url':'%s','thread_id':'7&x=1'}", url),
                   "/thread_id");
    assert_invalid(POST("olga", WAR "/webhooks", "{'url':'%s?thread_id=7','thread_name':'A'}", url),
                   "/thread_name");
    assert_status(POST("olga", WAR "/webhooks", "{'url':'%s','thread_id':'7'}", url), 201);
    roll();
    assert_contains(string_at(channel_await(channel, 1), "/0/head"), "?thread_id=7&wait=true ");
}

static json_t *last_request(void)
{
    json_t *requests = channel_requests(channel);
    return json_array_get(requests, json_array_size(requests) - 1);
}

Test(webhooks, a_forum_channel_gets_one_thread_and_another_if_that_is_deleted)
{
    const char *webhook = add(channel_url(channel));
    const char *name = string_at(GET("olga", WAR), "/name");
    const char *const refusals[] = {"{\"code\":220001}", "{\"code\":10003}"};
    for (int thread = 0; thread < 2; thread++) {
        channel_answers(channel, "400 Bad Request", refusals[thread]);
        roll();
        await_state(webhook, "failing", 1);
        channel_answers(
            channel, "200 OK",
            text_of("{\"content\":\"%s\",\"channel_id\":\"9%d\"}", repeated("x", 2000), thread));
        await_state(webhook, "active", 0);
        cr_assert_str_eq(string_at(last_request(), "/body/thread_name"), name);

        roll();
        await_state(webhook, "active", 0);
        assert_contains(string_at(last_request(), "/head"), text_of("?thread_id=9%d&", thread));
        cr_assert_null(value_at(last_request(), "/body/thread_name"));
    }
}

Test(webhooks, a_post_that_is_refused_for_good_is_passed_over)
{
    const char *webhook = add(channel_url(channel));
    const char *const codes[] = {"200000", "240000", "160005"};
    for (int index = 0; index < 3; index++) {
        channel_answers(channel, "400 Bad Request", text_of("{\"code\":%s}", codes[index]));
        roll();
        assert_at(await_state(webhook, "active", 0), "/refused", "%d", index + 1);
    }
    channel_answers(channel, "200 OK", "{}");
    const char *mark = roll();
    await_state(webhook, "active", 0);
    cr_assert_str_eq(marks_taken(channel), text_of("%s ", mark));
    cr_assert_eq(json_array_size(channel_requests(channel)), 4);
}

Test(webhooks, any_other_400_is_passed_over_after_five_tries)
{
    const char *webhook = add(channel_url(channel));
    channel_answers(channel, "400 Bad Request", "{\"code\":50035}");
    roll();
    assert_at(await_state(webhook, "active", 0), "/refused", "1");
    cr_assert_eq(json_array_size(channel_requests(channel)), 5);
}

Test(webhooks, a_401_disables_it)
{
    const char *webhook = add(channel_url(channel));
    channel_answers(channel, "401 Unauthorized", "{\"code\":50027}");
    roll();
    assert_contains(string_at(await_state(webhook, "disabled", 1), "/last_error"), "401");
}

Test(webhooks, with_no_requests_remaining_it_waits_for_the_reset)
{
    add(channel_url(channel));
    channel_answers(channel, "200 OK\r\nx-ratelimit-remaining: 0\r\nX-RateLimit-Reset-After: 1.2",
                    "{}");
    roll();
    channel_await(channel, 1);
    roll();
    cr_assert_geq(seconds_between(channel_await(channel, 2), 0), 1.19);
}
