/* What every route shares: bodies, problems, pages, and writes that are sent twice. */
#include "harness/harness.h"

TestSuite(conventions, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *post_raw(const char *body)
{
    return CALL("POST", "olga", WAR "/nations", .body = body);
}

Test(conventions, bad_bodies_are_named_and_change_nothing)
{
    const char *head = string_at(GET(NULL, WAR), "/head");
    assert_problem(post_raw("{\"name\":"), 400, "unreadable");
    assert_problem(post_raw("{\"name\":\"a\",\"name\":\"b\"}"), 400, "unreadable");
    assert_problem(post_raw("{\"name\":\"a\\u0000\"}"), 400, "unreadable");
    assert_problem(post_raw("{\"name\":\"\xff\"}"), 400, "unreadable");
    assert_problem(post_raw(text_of("%s%s", repeated("[", 17), repeated("]", 17))), 400,
                   "unreadable");
    assert_problem(post_raw(repeated(" ", (256 << 10) + 1)), 413, "too-large");
    assert_status(post_raw("[]"), 422);
    assert_invalid(post_raw(""), "/name");
    assert_invalid(POST("olga", WAR "/nations", "{'name':'%s'}", repeated("é", 121)), "/name");

    const struct response *several =
        POST("olga", WAR "/nations", "{'name':7,'player':[],'science_adjustment':1001}");
    assert_invalid(several, "/name");
    assert_invalid(several, "/player");
    assert_invalid(several, "/science_adjustment");
    assert_at(GET(NULL, WAR), "/head", "'%s'", head);
}

Test(conventions, a_body_is_json_whatever_it_is_called_and_may_have_a_byte_order_mark)
{
    assert_status(CALL("POST", "olga", WAR "/nations", .body = "\xef\xbb\xbf{\"name\":\"West\"}",
                       .headers = {"Content-Type: application/x-www-form-urlencoded"}),
                  201);
}

Test(conventions, not_found_comes_before_forbidden_and_that_before_wrong_state)
{
    const char *battle = war_battle();
    assert_status(POST("oscar", WAR "/battles/2/accept", "{'junk':1}"), 404);
    assert_status(POST("oscar", WAR "/battles/1x/accept", "{}"), 404);
    assert_status(PATCH("oscar", WAR "/nations/west", "{}"), 404);
    assert_status(PATCH("oscar", WAR "/units/navy", "{'junk':1}"), 404);
    assert_status(POST("oscar", WAR "/nations/west/technologies", "{}"), 404);
    assert_status(PATCH("oscar", WAR "/technologies/radar", "{'junk':1}"), 404);
    assert_status(POST("oscar", WAR "/webhooks", "{}"), 403);
    assert_status(POST("oscar", text_of("%s/accept", battle), "{'junk':1}"), 403);
    assert_status(POST("dirk", text_of("%s/reject", war_shot(battle)), "{}"), 403);
    assert_status(POST("dirk", text_of("%s/accept", battle), "{}"), 409);
}

Test(conventions, a_wrong_token_is_refused_even_on_an_open_route_and_is_never_logged)
{
    remember_token("stranger", "herald_0123");
    assert_problem(GET("stranger", WAR), 401, "unauthenticated");
    assert_at(GET("alice", "/v1/me"), "/name", "'alice'");
    daemon_stop();
    assert_contains(daemon_err(), "GET /v1/me 200");
    assert_lacks(daemon_err(), "herald_");
    assert_status(shell("grep -rq %s data", token_of("alice")), 1);
}

Test(conventions, a_write_with_a_query_that_it_would_ignore_is_refused)
{
    const struct response *refused =
        POST("olga", WAR "/units?dry_run=true",
             "{'nation':'north','name':'Dry','stats':{'class':'fighter'}}");
    assert_problem(refused, 422, "invalid");
    assert_contains(string_at(refused, "/detail"), "unless its body is text/csv");
    assert_status(GET(NULL, WAR "/units/north-dry"), 404);
    assert_status(POST("dora", text_of("%s/roll?dry_run=true", war_shot(war_battle())), "{}"), 422);
}

Test(conventions, a_mistyped_type_of_entry_is_named_with_the_nearest)
{
    const struct response *refused = GET(NULL, WAR "/log?type=attack.roled");
    assert_invalid(refused, "/type");
    assert_contains(string_at(refused, "/detail"), "\"attack.rolled\"");
}

Test(conventions, members_and_technologies_are_listed_by_nation)
{
    POST("olga", WAR "/technologies", "{'name':'Radar'}");
    POST("olga", WAR "/technologies", "{'name':'Sonar'}");
    POST("bob", WAR "/nations/south/technologies", "{'technology':'sonar'}");
    assert_like(GET(NULL, WAR "/technologies?nation=south"), "/items", "[{'id':'sonar'}]");
    assert_like(GET(NULL, WAR "/members?nation=south"), "/items", "[{'user':'bob'}]");
}

Test(conventions, a_wrong_method_lists_the_right_ones)
{
    const struct response *refused = PUT("olga", WAR "/nations", "{}");
    assert_problem(refused, 405, "wrong-method");
    cr_assert_str_eq(header_of(refused, "Allow"), "GET, HEAD, POST");
}

Test(conventions, a_write_names_its_entry_and_what_it_made)
{
    const struct response *made = POST("olga", WAR "/nations", "{'name':'West'}");
    cr_assert_str_eq(header_of(made, "Location"), WAR "/nations/west");
    assert_at(GET(NULL, WAR), "/head", "'%s'", header_of(made, "Herald-Entry"));
    assert_status(
        shell("herald verify %s --receipt %s", war_save_log(), header_of(made, "Herald-Entry")), 0);
}

/* The field of every item, joined by spaces, read two items at a time. */
static const char *walk(const char *list, const char *field)
{
    const char *seen = "";
    for (const char *after = ""; after;) {
        const struct response *page = GET(NULL, "%slimit=2&after=%s", list, after);
        cr_assert_leq(length_at(page, "/items"), 2);
        for (int index = 0; index < length_at(page, "/items"); index++) {
            const json_t *value = value_at(page, text_of("/items/%d%s", index, field));
            seen = json_is_string(value) ? text_of("%s %s", seen, json_string_value(value))
                                         : text_of("%s %lld", seen, json_integer_value(value));
        }
        after = json_string_value(value_at(page, "/next"));
    }
    return seen;
}

Test(conventions, lists_are_paged_and_filtered)
{
    const char *battle = war_battle();
    for (int filed = 0; filed < 3; filed++)
        war_shot(battle);
    POST("dora", WAR "/battles/1/attacks/2/roll", "{}");

    cr_assert_str_eq(walk(WAR "/nations?", "/id"), " east north south");
    cr_assert_str_eq(walk(WAR "/units?nation=north&", "/id"), " north-infantry north-tanks");
    cr_assert_str_eq(walk(WAR "/battles?status=open&nation=south&", "/id"), " 1");
    cr_assert_str_eq(walk(WAR "/battles?nation=east&", "/id"), "");
    cr_assert_str_eq(walk(WAR "/battles/1/attacks?order=desc&", "/id"), " 3 2 1");
    cr_assert_str_eq(walk(WAR "/battles/1/attacks?status=pending&nation=south&", "/id"), " 1 3");
    cr_assert_str_eq(walk(WAR "/battles/1/attacks?status=rolled&", "/id"), " 2");
    cr_assert_str_eq(walk(WAR "/battles/1/attacks?nation=east&", "/id"), "");

    cr_assert_str_eq(walk(WAR "/log?battle=1&order=desc&", "/entry/seq"), " 19 18 17 16 15 14 13");
    cr_assert_str_eq(walk(WAR "/log?unit=south-tanks&", "/entry/seq"), " 8 15 16 17 18 19");
    cr_assert_str_eq(walk(WAR "/log?actor=dora&", "/entry/seq"), " 14 18 19");
    cr_assert_str_eq(walk(WAR "/log?type=unit.raised&actor=bob&", "/entry/seq"), " 8 12");

    POST("dora", WAR "/battles/1/nations", "{'nation':'east','side':0}");
    cr_assert_str_eq(walk(WAR "/battles/1/nations?", "/nation"), " north east south");

    assert_invalid(GET(NULL, WAR "/units?limit=1001"), "/limit");
    assert_invalid(GET(NULL, WAR "/log?after=x"), "/after");
    assert_contains(GET(NULL, WAR "/battles?status=opn")->text, "open");
}

static const struct response *post_once(const char *user, const char *body)
{
    return CALL("POST", user, WAR "/battles", .body = json_text("%s", body),
                .headers = {"Idempotency-Key: k1"});
}

Test(conventions, an_idempotency_key_gives_the_first_success_again_across_a_restart)
{
    assert_status(post_once("alice", "{'title':'T','sides':[['north'],['west']]}"), 422);
    const struct response *first = post_once("alice", "{'title':'T','sealed':true}");
    daemon_kill();
    daemon_start(0);
    POST("dora", WAR "/battles/1/accept", "{}");

    const struct response *again = post_once("alice", "{ 'sealed': true, 'title': 'T' }");
    assert_status(again, 201);
    cr_assert_str_eq(again->text, first->text);
    cr_assert_str_eq(header_of(again, "Location"), header_of(first, "Location"));
    cr_assert_str_eq(header_of(again, "Herald-Entry"), header_of(first, "Herald-Entry"));

    assert_problem(post_once("alice", "{'title':'Another'}"), 422, "key-reused");
    assert_at(post_once("bob", "{'title':'T','sealed':true}"), "/id", "2");
}

Test(conventions, an_unofficial_result_says_so_and_stores_nothing)
{
    const char *head = string_at(GET(NULL, WAR), "/head");
    const struct response *result =
        POST(NULL, "/v1/systems/world-story/resolve",
             "{'action':'dice','situation':{'count':2,'sides':6},'dice':[3,4]}");
    assert_at(result, "/official", "false");
    assert_at(result, "/exchanges/0/values/total", "7");
    assert_contains(POST(NULL, "/v1/systems/world-stroy/resolve", "{'action':'dice'}")->text,
                    "world-story");
    assert_at(GET(NULL, WAR), "/head", "'%s'", head);
}
