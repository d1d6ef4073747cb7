/* What a page on another origin, and a cache, need from every reply. */
#include "harness/harness.h"

TestSuite(headers, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void assert_readable_by_any_page(const struct response *response, int status)
{
    assert_status(response, status);
    const char *origin = header_of(response, "Access-Control-Allow-Origin");
    cr_assert(origin && strcmp(origin, "*") == 0, "%s\n%s", response->request, response->head);
    cr_assert_null(header_of(response, "Access-Control-Allow-Credentials"));
    cr_assert_null(header_of(response, "Set-Cookie"));
    static const char *const exposed[] = {"ETag", "Herald-Entry", "Location", "Retry-After"};
    for (size_t i = 0; i < sizeof exposed / sizeof *exposed; i++)
        assert_contains(header_of(response, "Access-Control-Expose-Headers"), exposed[i]);
}

static const struct response *get_unless(const char *user, const char *path, const char *etag)
{
    return CALL("GET", user, path, .headers = {text_of("If-None-Match: %s", etag)});
}

Test(headers, a_preflight_needs_no_token_and_allows_all_that_the_api_uses)
{
    const struct response *preflight = CALL(
        "OPTIONS", NULL, WAR "/units/north-tanks",
        .headers = {"Origin: https://front.example.org", "Access-Control-Request-Method: PATCH",
                    "Access-Control-Request-Headers: authorization, content-type"});
    assert_readable_by_any_page(preflight, 204);
    static const char *const methods[] = {"GET", "POST", "PUT", "PATCH", "DELETE"};
    static const char *const names[] = {"Authorization", "Content-Type", "Idempotency-Key",
                                        "If-None-Match", "Last-Event-ID"};
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++)
        assert_contains(header_of(preflight, "Access-Control-Allow-Methods"), methods[i]);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_contains(header_of(preflight, "Access-Control-Allow-Headers"), names[i]);
}

Test(headers, any_page_can_read_a_success)
{
    assert_readable_by_any_page(GET(NULL, WAR), 200);
    assert_readable_by_any_page(GET(NULL, WAR "/log.jsonl"), 200);
    assert_readable_by_any_page(GET(NULL, "/openapi.json"), 200);
    assert_readable_by_any_page(get_unless(NULL, WAR, "*"), 304);
    assert_readable_by_any_page(POST("mia", WAR "/battles", "{'title':'Parley'}"), 201);
    assert_readable_by_any_page(DELETE("olga", WAR "/members/mia"), 204);
}

Test(headers, any_page_can_read_a_refusal)
{
    assert_readable_by_any_page(POST("olga", WAR "/nations", "{"), 400);
    assert_readable_by_any_page(POST(NULL, WAR "/nations", "{}"), 401);
    assert_readable_by_any_page(POST("mia", WAR "/nations", "{'name':'West'}"), 403);
    assert_readable_by_any_page(GET(NULL, "/v1/nothing"), 404);
    assert_readable_by_any_page(DELETE("olga", WAR), 405);
    assert_readable_by_any_page(POST("olga", WAR "/nations", "{'id':'north','name':'N'}"), 409);
    assert_readable_by_any_page(POST("olga", WAR "/nations", "%s", repeated(" ", 300000)), 413);
    assert_readable_by_any_page(POST("olga", WAR "/nations", "{}"), 422);
}

Test(headers, any_page_can_read_how_long_to_wait)
{
    daemon_stop();
    daemon_start(.flags = "--rate-limit 2");
    const struct response *reply = GET("mia", WAR);
    for (int tries = 0; tries < 10 && reply->status == 200; tries++)
        reply = GET("mia", WAR);
    assert_readable_by_any_page(reply, 429);
    cr_assert_not_null(header_of(reply, "Retry-After"));
}

Test(headers, an_etag_holds_until_the_thing_changes)
{
    const char *unit = WAR "/units/north-tanks";
    const char *etag = header_of(GET(NULL, "%s", unit), "ETag");
    assert_status(PATCH("bob", WAR "/units/south-tanks", "{'name':'Other'}"), 200);
    const struct response *unchanged = get_unless(NULL, unit, etag);
    assert_status(unchanged, 304);
    cr_assert_eq(unchanged->size, 0);
    cr_assert_str_eq(header_of(unchanged, "ETag"), etag);

    assert_status(PATCH("alice", unit, "{'name':'Guards'}"), 200);
    const struct response *changed = get_unless(NULL, unit, etag);
    assert_at(changed, "/name", "'Guards'");
    cr_assert_str_neq(header_of(changed, "ETag"), etag);
}

Test(headers, an_etag_is_found_in_a_list_and_after_a_proxy_has_weakened_it)
{
    const char *etag = header_of(GET(NULL, WAR), "ETag");
    assert_status(get_unless(NULL, WAR, text_of("\"other\", W/%s", etag)), 304);
    assert_status(get_unless(NULL, WAR, "\"other\""), 200);
}

Test(headers, one_readers_etag_does_not_hide_anothers_verbs)
{
    const char *battle = war_battle();
    const struct response *players = GET("alice", "%s", battle);
    assert_contains(header_of(players, "Cache-Control"), "private");
    assert_status(get_unless("dora", battle, header_of(players, "ETag")), 200);
}

Test(headers, an_etag_does_not_outlast_access)
{
    const char *etag = header_of(GET("oscar", WAR "/units"), "ETag");
    assert_status(PATCH("olga", WAR, "{'visibility':'private'}"), 200);
    assert_problem(get_unless("oscar", WAR "/units", etag), 404, "not-found");
}

Test(headers, the_export_is_sent_again_only_once_the_log_has_moved)
{
    const char *etag = header_of(GET(NULL, WAR "/log.jsonl"), "ETag");
    assert_status(get_unless(NULL, WAR "/log.jsonl", etag), 304);
    assert_status(POST("olga", WAR "/nations", "{'name':'Latecomer'}"), 201);
    assert_contains(get_unless(NULL, WAR "/log.jsonl", etag)->text, "Latecomer");
}

Test(headers, erasing_a_note_changes_the_etag_of_its_line)
{
    const char *attack = war_attack("alice", war_battle(),
                                    "{'action':'dice','situation':{'count':1,'sides':6},"
                                    "'note':'A home address'}");
    const char *line = text_of(WAR "/log/%d", number_at(GET(NULL, "%s", attack), "/note_entry"));
    const char *etag = header_of(GET(NULL, "%s", line), "ETag");
    assert_status(POST("olga", text_of("%s/redact", line), "{}"), 200);
    assert_status(get_unless(NULL, line, etag), 200);
}
