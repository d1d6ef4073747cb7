/* The links that `serve` prints when there are no users. */
#include "accounts/fixture.h"

TestSuite(first_run, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *set_up(const char *name, const char *code)
{
    return POST(NULL, "/v1/users", "{'name':'%s','password':'" PASSWORD "','invite':'%s'}", name,
                code);
}

Test(first_run, the_link_creates_one_admin)
{
    daemon_start(.flags = "--public-url https://herald.example/");
    const char *code = printed_code("https://herald.example/#/setup/");
    assert_contains(strstr(daemon_out(), code), "Herald is listening");
    cr_assert_not(data_holds(code));

    assert_problem(set_up("ada", "guess"), 403, "forbidden");
    assert_like(hold_token("ada", set_up("ada", code)), "", "{'admin':true,'has_password':true}");
    assert_problem(set_up("eve", code), 403, "forbidden");
    assert_status(POST("ada", "/v1/users", "{'name':'bob'}"), 201);
}

Test(first_run, a_restart_replaces_the_link)
{
    daemon_start(0);
    const char *first = printed_code("/#/setup/");
    daemon_stop();
    daemon_start(0);
    assert_problem(set_up("ada", first), 403, "forbidden");
    assert_status(set_up("ada", printed_code("/#/setup/")), 201);
}

Test(first_run, the_link_dies_once_any_user_exists)
{
    daemon_start(0);
    const char *code = printed_code("/#/setup/");
    daemon_stop();
    assert_status(shell("herald user add bob --data data"), 0);
    daemon_start(0);
    assert_lacks(daemon_out(), "setup");
    assert_problem(set_up("eve", code), 403, "forbidden");
}

Test(first_run, each_link_of_the_demo_signs_its_role_in_once)
{
    static const char *const ROLES[] = {"owner", "director", "player-one", "player-two"};
    daemon_start(.flags = "--demo");
    assert_lacks(daemon_out(), "/#/setup/");
    for (size_t index = 0; index < 4; index++) {
        const char *code = printed_code(text_of("  as %s ", ROLES[index]));
        assert_problem(
            POST(NULL, "/v1/password-resets", "{'code':'%s','password':'" PASSWORD "'}", code), 403,
            "forbidden");
        hold_token("visitor", POST(NULL, "/v1/sessions", "{'code':'%s'}", code));
        assert_at(GET("visitor", "/v1/me"), "/name", "'%s'", ROLES[index]);
        assert_problem(POST(NULL, "/v1/sessions", "{'code':'%s'}", code), 401, "unauthenticated");
    }
}
