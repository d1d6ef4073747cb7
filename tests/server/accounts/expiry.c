/* How long links and sessions last, and what a wrong clock does. */
#include "accounts/fixture.h"
#include "host/clock_guard.h"

TestSuite(expiry, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

enum {
    DAY = 24 * 60 * 60,
    YEAR = 365 * DAY,
};

static void shift(const char *table, const char *column, const char *by)
{
    while_stopped(text_of("UPDATE %s SET %s = strftime('%%Y-%%m-%%dT%%H:%%M:%%SZ', %s, '%s')",
                          table, column, column, by));
}

static const struct response *preview(const char *code)
{
    return POST(NULL, "/v1/links/preview", "{'code':'%s'}", code);
}

Test(expiry, a_user_without_a_token_gets_a_link_that_lasts_a_day)
{
    const struct response *made = POST("admin", "/v1/users", "{'name':'nina','token':false}");
    cr_assert_null(value_at(made, "/token"));
    cr_assert_eq(while_stopped("SELECT count(*) FROM tokens WHERE user = 'nina'"), 0);
    const char *code = strrchr(string_at(made, "/reset_url"), '/') + 1;

    shift("links", "expires_at", "-23 hours");
    assert_at(preview(code), "/user", "'nina'");
    shift("links", "expires_at", "-1 hours");
    assert_status(preview(code), 403);
    assert_status(
        POST(NULL, "/v1/password-resets", "{'code':'%s','password':'" PASSWORD "'}", code), 403);
}

Test(expiry, a_session_lasts_30_days_and_ends_in_plain_words)
{
    enrol_with_password("nina");
    shift("tokens", "expires_at", "-29 days");
    assert_status(GET("nina", "/v1/me"), 200);
    shift("tokens", "expires_at", "-1 days");
    const struct response *ended = GET("nina", "/v1/me");
    assert_problem(ended, 401, "unauthenticated");
    assert_lacks(ended->text, "Bearer");
    assert_status(GET("olga", "/v1/me"), 200);
}

static void pretend_last_write_was(const char *ago)
{
    shift("campaigns", "time", ago);
    shift("users", "created_at", ago);
    shift("tokens", "created_at", ago);
}

Test(expiry, a_clock_years_past_the_last_write_must_be_trusted)
{
    pretend_last_write_was("-18 months");
    assert_at(GET(NULL, "/healthz"), "/status", "'ok'");

    pretend_last_write_was("-9 years");
    assert_problem(PATCH("olga", WAR, "{'name':'N'}"), 503, "clock-wrong");
    assert_problem(GET(NULL, "/healthz"), 503, "clock-wrong");
    assert_contains(daemon_err(), "--trust-clock");
    assert_status(GET(NULL, WAR), 200);

    daemon_stop();
    daemon_start(.flags = "--trust-clock");
    assert_status(PATCH("olga", WAR, "{'name':'N'}"), 200);
}

Test(expiry, a_log_that_is_dated_ahead_goes_on_with_a_warning)
{
    shift("campaigns", "time", "+10 years");
    assert_like(GET(NULL, "/healthz"), "", "{'status':'warning','code':'clock-wrong'}");
    assert_status(PATCH("olga", WAR, "{'name':'N'}"), 200);
}

Test(expiry, a_leap_while_running_is_refused_until_it_is_undone)
{
    const int64_t start = 1800000000;
    struct clock_guard guard;
    struct herald_error error;
    clock_guard_start(&guard, (struct clock_reading){start, 5}, start - DAY, false);
    cr_assert_not(
        clock_guard_allows_write(&guard, (struct clock_reading){start + 10L * YEAR, 6}, &error));
    cr_assert(clock_guard_allows_write(&guard, (struct clock_reading){start + 2, 7}, &error));
    cr_assert_not(clock_guard_is_behind(&guard, (struct clock_reading){start + 2, 7}, &error));

    /* Paused for a week at a time, and then running for years. */
    for (int64_t week = 1; week < 20; week++)
        cr_assert(clock_guard_believes(&guard, (struct clock_reading){start + week * 7 * DAY, 8},
                                       &error));
    cr_assert(
        clock_guard_believes(&guard, (struct clock_reading){start + 9L * YEAR, 9L * YEAR}, &error));

    /* Started in 1970, and then set. */
    clock_guard_start(&guard, (struct clock_reading){5, 5}, start - YEAR, false);
    cr_assert(clock_guard_believes(&guard, (struct clock_reading){start, 9}, &error));
}
