/* What waits for each user. */
#include "harness/harness.h"

#include <herald/log.h>
#include <unistd.h>

#define INBOX "/v1/me/inbox"
#define SECRET "5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e"

TestSuite(inbox, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *does(const char *user, const char *thing, const char *verb,
                                   const char *body)
{
    const struct response *reply = POST(user, text_of("%s/%s", thing, verb), "%s", body);
    cr_assert_lt(reply->status, 300, "%s: %s", reply->request, reply->text);
    return reply;
}

/* `expected` is the kinds of the user's items, with a space between. */
static void assert_kinds(const char *user, const char *expected)
{
    const struct response *page = GET(user, INBOX);
    const char *kinds = "";
    for (int i = 0; i < length_at(page, "/items"); i++)
        kinds = text_of(i ? "%s %s" : "%s%s", kinds, string_at(page, text_of("/items/%d/kind", i)));
    cr_assert_str_eq(kinds, expected, "%s gave \"%s\", not \"%s\"", page->request, kinds, expected);
}

Test(inbox, a_request_waits_for_neutral_directors_until_one_takes_it)
{
    does("olga", WAR, "directors", "{'user':'bob'}");
    const struct response *battle =
        does("alice", WAR, "battles", "{'title':'The Ford','sides':[['north'],['south']]}");
    assert_at(GET("dirk", INBOX), "",
              "{'items':[{'kind':'accept','campaign':'war','campaign_name':'The War','battle':1,"
              "'battle_title':'The Ford','attack':null,'action':null,'filed_by':null,'since':'%s',"
              "'verbs':['accept','decline']}],'next':null}",
              string_at(battle, "/requested_at"));
    assert_kinds("bob", "");
    assert_kinds("alice", "");
    does("dora", WAR "/battles/1", "accept", "{}");
    assert_kinds("dirk", "");
}

Test(inbox, an_attack_waits_for_its_director_and_its_defender)
{
    const char *attack = war_shot(war_battle());
    assert_like(GET("dora", INBOX), "/items",
                "[{'kind':'approve','attack':1,'action':'shot','filed_by':'alice','since':'%s',"
                "'verbs':['approve','roll','reject']}]",
                string_at(GET(NULL, "%s", attack), "/filed_at"));
    assert_kinds("bob", "answer");
    static const char *const others[] = {"alice", "carol", "dirk", "olga", "oscar", "admin"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_kinds(others[i], "");

    does("bob", attack, "answer", "{'note':'Smoke.'}");
    assert_kinds("bob", "");
    does("dora", attack, "approve", "{}");
    assert_kinds("dora", "roll");
    does("dora", attack, "roll", "{}");
    assert_kinds("dora", "");
}

Test(inbox, a_sealed_attack_waits_for_each_step_in_turn)
{
    char hash[HERALD_HEX_SIZE];
    herald_hash(SECRET, strlen(SECRET), hash);
    const char *attack = war_shot(war_sealed_battle());
    assert_kinds("alice", "seal");
    assert_kinds("bob", "seal");
    does("bob", attack, "seal", text_of("{'hash':'%s'}", hash));
    assert_kinds("bob", "answer");

    does("dora", attack, "approve", "{}");
    assert_kinds("alice", "");
    assert_kinds("dora", "");
    assert_kinds("bob", "reveal");
    does("bob", attack, "reveal", "{'secret':'" SECRET "'}");
    assert_kinds("bob", "");
    assert_kinds("dora", "roll");
}

Test(inbox, an_attack_that_can_no_longer_be_made_waits_to_be_rejected)
{
    war_shot(war_battle());
    assert_status(PATCH("dora", WAR "/units/north-tanks", "{'retired':true,'reason':'Sold.'}"),
                  200);
    assert_like(GET("dora", INBOX), "/items", "[{'kind':'approve','verbs':['reject']}]");
}

Test(inbox, an_undirected_battle_waits_from_when_it_lost_its_director)
{
    const char *released = war_battle();
    war_shot(war_battle());
    sleep(1);
    does("dora", released, "release", "{}");
    const char *release_time = string_at(GET(NULL, WAR), "/updated_at");
    sleep(1);
    does("olga", WAR "/directors/dora", "revoke", "{'reason':'Away.'}");
    assert_like(GET("dirk", INBOX), "/items",
                "[{'kind':'accept','battle':1,'since':'%s'},"
                " {'kind':'accept','battle':2,'since':'%s'}]",
                release_time, string_at(GET(NULL, WAR), "/updated_at"));
    assert_kinds("dora", "");
}

Test(inbox, a_campaign_that_the_user_has_left_is_gone_from_it)
{
    war_shot(war_sealed_battle());
    does("alice", WAR, "battles", "{'title':'Parley'}");
    assert_kinds("bob", "seal");
    assert_kinds("dora", "approve accept");
    assert_status(DELETE("bob", WAR "/members/bob"), 204);
    assert_status(DELETE("olga", WAR "/members/dora"), 204);
    assert_kinds("bob", "");
    assert_kinds("dora", "");
}

Test(inbox, pages_of_any_size_give_each_item_once_across_campaigns)
{
    const char *battle = war_battle();
    for (int i = 0; i < 3; i++)
        war_shot(battle);
    does("alice", WAR, "battles", "{'title':'Parley'}");
    war_shot(war_battle());
    does("dora", "/v1", "campaigns", "{'name':'Siege','system':'world-story'}");
    does("dora", "/v1/campaigns/siege", "directors", "{'user':'dora'}");
    for (int i = 0; i < 2; i++)
        does("dora", "/v1/campaigns/siege", "battles", "{'title':'Parley'}");
    assert_kinds("dora", "accept accept approve approve approve accept approve");

    json_t *whole = value_at(GET("dora", INBOX), "/items");
    for (int limit = 1; limit <= 8; limit++) {
        json_auto_t *gathered = json_array();
        for (const char *after = ""; after;) {
            const struct response *page = GET("dora", INBOX "?limit=%d&after=%s", limit, after);
            cr_assert(length_at(page, "/items") > 0 && length_at(page, "/items") <= limit);
            json_array_extend(gathered, value_at(page, "/items"));
            after = json_string_value(value_at(page, "/next"));
        }
        cr_assert(json_equal(gathered, whole), "in pages of %d", limit);
    }
}

Test(inbox, it_needs_a_token_and_a_cursor_of_its_own)
{
    assert_problem(GET(NULL, INBOX), 401, "unauthenticated");
    assert_invalid(GET("dora", INBOX "?after=war"), "/after");
}
