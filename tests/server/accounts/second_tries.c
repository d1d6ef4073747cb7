/* Joining twice: after a lost reply, after being removed, and when there is no room. */
#include "accounts/fixture.h"

TestSuite(second_tries, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *invite(const char *terms)
{
    return string_at(POST("olga", WAR "/invites", "%s", terms), "/code");
}

static const struct response *join(const char *code, const char *password)
{
    return POST(NULL, "/v1/users", "{'name':'nina','password':'%s','invite':'%s'}", password, code);
}

static const struct response *accept_as(const char *user, const char *code)
{
    return POST(user, "/v1/invites/accept", "{'invite':'%s'}", code);
}

Test(second_tries, a_join_that_is_sent_again_signs_in_and_writes_nothing)
{
    const char *code = invite("{'nation':'north'}");
    assert_status(join(code, PASSWORD), 201);
    int entries = number_at(GET(NULL, WAR), "/entries");
    assert_at(hold_token("nina", join(code, PASSWORD)), "/campaign", "'war'");
    assert_at(GET("nina", WAR), "/entries", "%d", entries);
    assert_problem(join(code, "another password"), 403, "forbidden");
    assert_problem(join(invite("{}"), PASSWORD), 409, "taken");
}

Test(second_tries, so_does_a_change_of_password_from_the_same_session)
{
    enrol_with_password("nina");
    const char *change = "{'current':'" PASSWORD "','password':'eight ships at dusk'}";
    assert_status(POST("nina", "/v1/me/password", "%s", change), 200);
    assert_status(POST("nina", "/v1/me/password", "%s", change), 200);
    assert_status(POST("nina", "/v1/me/password", "{'current':'x','password':'nine ships'}"), 403);
    hold_token("laptop", sign_in("nina", "eight ships at dusk"));
    assert_status(POST("laptop", "/v1/me/password", "%s", change), 403);
}

Test(second_tries, an_invite_does_not_bring_back_one_who_was_removed)
{
    const char *code = invite("{'nation':'north','uses':9}");
    assert_status(accept_as("oscar", code), 200);
    assert_status(DELETE("oscar", WAR "/members/oscar"), 204);
    assert_status(accept_as("oscar", code), 200);

    assert_status(PATCH("olga", WAR "/nations/north", "{'players':['alice']}"), 200);
    assert_problem(accept_as("oscar", code), 403, "forbidden");
    assert_status(DELETE("olga", WAR "/members/oscar"), 204);
    assert_problem(accept_as("oscar", code), 403, "forbidden");
    assert_status(accept_as("mia", code), 200);
    assert_status(accept_as("oscar", invite("{}")), 200);
}

Test(second_tries, an_invite_stops_at_100_players)
{
    const char *code = invite("{'nation':'north','uses':200}");
    for (int player = 2; player <= 100; player++)
        assert_status(POST(NULL, "/v1/users", "{'name':'p%d','invite':'%s'}", player, code), 201);
    assert_problem(accept_as("oscar", code), 409, "limit-reached");
    cr_assert_eq(length_at(GET(NULL, WAR "/nations/north"), "/players"), 100);
}
