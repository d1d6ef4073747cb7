/* What a director is told deserves a look. */
#include "orders/posts.h"

TestSuite(warnings, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void direct(const char *path, const char *verb, const char *body)
{
    const struct response *response = POST("dora", text_of("%s/%s", path, verb), "%s", body);
    cr_assert_lt(response->status, 300, "%s", response->text);
}

static void assert_warns(const char *attack, const char *warnings)
{
    assert_like(GET(NULL, "%s", attack), "/warnings", "%s", warnings);
}

Test(warnings, a_unit_has_fired_until_the_next_round)
{
    const char *battle = war_battle();
    direct(battle, "rounds", "{}");
    const char *first = war_shot(battle);
    const char *second = war_shot(battle);
    const char *reply = war_attack(
        "bob", battle, "{'action':'shot','attackers':['south-tanks'],'defenders':['north-tanks']}");
    assert_warns(first, "[]");
    assert_warns(second, "[{'code':'already-fired'}]");

    direct(first, "reject", "{'reason':'r'}");
    assert_warns(second, "[]");
    direct(second, "roll", "{}");
    assert_warns(reply, "[]");
    const char *third = war_shot(battle);
    assert_contains(string_at(GET(NULL, "%s", third), "/warnings/0/detail"), "attack 2");

    direct(battle, "rounds", "{}");
    assert_warns(third, "[]");
}

Test(warnings, a_target_can_be_gone)
{
    const char *attack = war_shot(war_battle());
    assert_status(PATCH("dora", WAR "/units/south-tanks", "{'stats':{'ready':0},'reason':'r'}"),
                  200);
    assert_warns(attack, "[{'code':'target-gone'}]");
    direct(attack, "reject", "{'reason':'r'}");
    assert_warns(attack, "[]");
}

Test(warnings, lateness_follows_the_deadline_as_it_is_moved)
{
    const char *battle = war_battle();
    direct(battle, "rounds", "{'deadline':'2999-01-01T00:00:00Z'}");
    const char *attack = war_shot(battle);
    assert_warns(attack, "[]");
    assert_status(
        PATCH("dora", text_of("%s/rounds/1", battle), "{'deadline':'2001-01-01T00:00:00Z'}"), 200);
    assert_warns(attack, "[{'code':'late'}]");
    assert_like(preview("bob", battle, "South Tanks -> North Tanks"), "/attacks/0/warnings",
                "[{'code':'late'}]");
}

Test(warnings, a_preview_knows_nothing_of_secret_orders)
{
    const char *battle = war_battle();
    assert_status(POST("alice", text_of("%s/orders", battle),
                       "{'text':'North Tanks -> South Tanks','secret':true}"),
                  201);
    assert_at(preview("dora", battle, "North Tanks -> South Tanks"), "/attacks/0/warnings", "[]");
}

Test(warnings, the_posts_say_whom_a_modifier_helps)
{
    const char *battle = war_battle();
    direct(battle, "rounds", "{}");
    const char *attack =
        war_attack("alice", battle,
                   "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks'],"
                   "'situation':{'modifiers':[{'label':'smoke','value':3}]}}");
    static const char WORDS[] = "smoke +3 (helps the defenders)";
    assert_contains(GET(NULL, "%s/report?format=text", attack)->text, WORDS);
    direct(attack, "roll", "{}");
    assert_contains(GET(NULL, "%s/report?format=text", attack)->text, WORDS);
    assert_contains(GET(NULL, "%s/rounds/1/report?format=text", battle)->text, WORDS);
    assert_at(GET(NULL, "%s", attack), "/modifiers",
              "[{'label':'smoke','value':3,'helps':'defenders'}]");
}
