/* Invites: who may make them, and whom they let in. */
#include "accounts/fixture.h"

#include <pthread.h>

TestSuite(invites, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *invite(const char *owner, const char *terms)
{
    return string_at(POST(owner, WAR "/invites", "%s", terms), "/code");
}

static const struct response *join(const char *name, const char *code)
{
    return POST(NULL, "/v1/users", "{'name':'%s','invite':'%s'}", name, code);
}

static const struct response *accept_as(const char *user, const char *code)
{
    return POST(user, "/v1/invites/accept", "{'invite':'%s'}", code);
}

static void assert_dead(const char *code)
{
    const char *unknown = join("nina", "guess")->text;
    assert_problem(join("nina", code), 403, "forbidden");
    cr_assert_str_eq(join("nina", code)->text, unknown);
    cr_assert_str_eq(accept_as("oscar", code)->text, unknown);
    cr_assert_str_eq(POST(NULL, "/v1/invites/preview", "{'invite':'%s'}", code)->text, unknown);
    assert_at(GET("olga", WAR "/invites"), "/items", "[]");
}

Test(invites, a_newcomer_joins_a_private_campaign_as_a_nations_player)
{
    assert_status(PATCH("olga", WAR, "{'visibility':'private'}"), 200);
    const struct response *made = POST("olga", WAR "/invites", "{'nation':'north'}");
    const char *code = string_at(made, "/code");
    assert_at(made, "/url", "'%s/#/join/%s'", daemon_url(), code);
    assert_like(
        POST(NULL, "/v1/invites/preview", "{'invite':'%s'}", code), "",
        "{'campaign':{'id':'war','name':'The War'},'nation':{'id':'north','name':'North'}}");

    const struct response *joined =
        hold_token("nina", POST(NULL, "/v1/users",
                                "{'name':'nina','password':'" PASSWORD "','invite':'%s'}", code));
    assert_like(joined, "", "{'admin':false,'campaign':'war'}");
    assert_like(GET("nina", WAR), "", "{'head':'%s','me':{'owner':false,'nations':['north']}}",
                header_of(joined, "Herald-Entry"));
    assert_like(GET("nina", WAR "/log?type=member.joined"), "/items/0/entry",
                "{'actor':'nina','data':{'invited_by':'olga','nation':'north'}}");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(invites, a_user_accepts_one_and_a_member_does_not_use_it_up)
{
    const char *code = invite("olga", "{}");
    assert_problem(accept_as(NULL, code), 401, "unauthenticated");
    assert_problem(accept_as("mia", code), 409, "taken");
    assert_like(accept_as("oscar", code), "", "{'id':'war','me':{'user':'oscar'}}");
    assert_dead(code);
}

Test(invites, a_stranger_cannot_learn_which_names_are_taken)
{
    cr_assert_str_eq(join("alice", "guess")->text, join("nina", "guess")->text);
    assert_problem(POST(NULL, "/v1/users", "{'name':'alice'}"), 401, "unauthenticated");
    assert_problem(POST("mia", "/v1/users", "{'name':'alice'}"), 403, "forbidden");
}

Test(invites, a_taken_name_does_not_use_it_up)
{
    const char *code = invite("olga", "{}");
    assert_problem(join("alice", code), 409, "taken");
    assert_problem(join("herald", code), 409, "taken");
    assert_status(join("nina", code), 201);
}

static void *join_with(void *name_and_code)
{
    const char **pair = name_and_code;
    return (void *)POST(NULL, "/v1/users", "{'name':'%s','password':'" PASSWORD "','invite':'%s'}",
                        pair[0], pair[1]);
}

Test(invites, six_at_once_get_no_more_than_its_uses)
{
    const char *code = invite("olga", "{'uses':3}");
    int users = length_at(GET("admin", "/v1/users"), "/items");
    pthread_t threads[6];
    const char *pairs[6][2];
    for (size_t index = 0; index < 6; index++) {
        pairs[index][0] = text_of("newcomer-%zu", index);
        pairs[index][1] = code;
        pthread_create(&threads[index], NULL, join_with, pairs[index]);
    }
    int joined = 0;
    for (size_t index = 0; index < 6; index++) {
        const struct response *reply;
        pthread_join(threads[index], (void **)&reply);
        joined += reply->status == 201;
    }
    cr_assert_eq(joined, 3);
    cr_assert_eq(length_at(GET("admin", "/v1/users"), "/items"), users + 3);
}

Test(invites, one_expires_and_is_swept)
{
    const char *code = invite("olga", "{'expires_in':60}");
    cr_assert_eq(while_stopped("SELECT unixepoch(expires_at) - unixepoch(created_at) FROM invites"),
                 60);
    while_stopped("UPDATE invites SET expires_at = created_at");
    assert_dead(code);
    invite("olga", "{}");
    cr_assert_eq(while_stopped("SELECT count(*) FROM invites"), 1);
}

Test(invites, one_is_revoked_in_its_own_campaign_alone)
{
    const struct response *made = POST("olga", WAR "/invites", "{}");
    assert_status(POST("mia", "/v1/campaigns", "{'name':'Other','system':'world-story'}"), 201);
    assert_problem(DELETE("mia", "/v1/campaigns/other/invites/%s", string_at(made, "/id")), 404,
                   "not-found");
    assert_status(DELETE("olga", "%s", header_of(made, "Location")), 204);
    assert_dead(string_at(made, "/code"));
}

Test(invites, they_end_for_good_when_their_maker_stops_being_an_owner)
{
    assert_status(POST("olga", WAR "/members", "{'user':'mia','owner':true}"), 201);
    const char *before_demotion = invite("mia", "{}");
    assert_status(POST("olga", WAR "/members", "{'user':'mia','owner':false}"), 201);
    assert_status(POST("olga", WAR "/members", "{'user':'mia','owner':true}"), 201);
    assert_dead(before_demotion);

    const char *before_leaving = invite("mia", "{}");
    assert_status(DELETE("mia", WAR "/members/mia"), 204);
    assert_dead(before_leaving);
}

Test(invites, owners_alone_see_them_and_never_the_code_again)
{
    const struct response *made = POST("olga", WAR "/invites", "{'uses':2}");
    const char *path = header_of(made, "Location");
    assert_status(join("nina", string_at(made, "/code")), 201);
    assert_like(GET("olga", "%s", path), "", "{'nation':null,'uses_left':1,'created_by':'olga'}");
    assert_lacks(GET("olga", WAR "/invites")->text, string_at(made, "/code"));

    static const char *const OTHERS[] = {"dora", "alice", "mia", "oscar", "admin"};
    for (size_t index = 0; index < sizeof OTHERS / sizeof *OTHERS; index++) {
        assert_status(GET(OTHERS[index], WAR "/invites"), 403);
        assert_status(GET(OTHERS[index], "%s", path), 403);
        assert_status(DELETE(OTHERS[index], "%s", path), 403);
        assert_status(POST(OTHERS[index], WAR "/invites", "{}"), 403);
    }
}

Test(invites, the_nation_must_exist_and_not_be_one_that_the_user_is_directing)
{
    assert_invalid(POST("olga", WAR "/invites", "{'nation':'west'}"), "/nation");
    war_battle();
    assert_problem(accept_as("dora", invite("olga", "{'nation':'north'}")), 409,
                   "conflict-of-interest");
}

Test(invites, a_retry_gets_the_same_code_though_it_is_not_stored)
{
    struct client_call call = {"POST", "olga", WAR "/invites", "{}",
                               .headers = {"Idempotency-Key: first-try-7c1d"}};
    const struct response *first = send_call(call);
    cr_assert(data_holds(string_at(first, "/id")));
    cr_assert_not(data_holds(string_at(first, "/code")));
    cr_assert_not(data_holds("first-try-7c1d"));

    daemon_kill();
    daemon_start(0);
    const struct response *again = send_call(call);
    assert_status(again, 201);
    cr_assert_str_eq(again->text, first->text);
    cr_assert_eq(length_at(GET("olga", WAR "/invites"), "/items"), 1);
}

Test(invites, a_retried_acceptance_is_answered_again)
{
    struct client_call call = {"POST", "oscar", "/v1/invites/accept",
                               json_text("{'invite':'%s'}", invite("olga", "{}")),
                               .headers = {"Idempotency-Key: k"}};
    const struct response *first = send_call(call);
    assert_status(first, 200);
    cr_assert_str_eq(send_call(call)->text, first->text);
}

Test(invites, a_campaign_has_at_most_two_hundred_open)
{
    daemon_stop();
    daemon_start(.flags = "--rate-limit 100000");
    for (int count = 0; count < 200; count++)
        invite("olga", "{}");
    assert_problem(POST("olga", WAR "/invites", "{}"), 409, "limit-reached");
}
