/* What a campaign that began under a built-in system can take on. */
#include "rulesets/fixture.h"

TestSuite(ruleset_under_way, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static int last_version(void)
{
    return number_at(shell("tail -n 1 %s", war_save_log()), "/entry/v");
}

Test(ruleset_under_way, it_takes_an_economy_and_plays_on)
{
    const char *battle = war_battle();
    direct_attack(war_shot(battle), "roll");
    const char *waiting = war_shot(battle);
    assert_status(PATCH("dora", WAR "/units/north-tanks",
                        "{'stats':{'ready':7,'damaged':2,'out':3},'reason':'Mines.'}"),
                  200);
    cr_assert_eq(last_version(), 1);

    const struct response *template = GET(NULL, "/v1/rulesets/world-story-economy");
    assert_status(change_ruleset(string_at(template, "/ruleset")), 200);
    cr_assert_eq(last_version(), 2);
    assert_at(GET(NULL, WAR), "/system", "'world-story'");
    assert_at(GET(NULL, WAR "/nations/east"), "/stats", "{'treasury':1000,'income':200}");

    direct_attack(waiting, "roll");
    direct_attack(war_attack("alice", battle, "{'action':'repair','attackers':['north-tanks']}"),
                  "roll");
    assert_like(GET(NULL, WAR "/units/north-tanks"), "/stats", "{'ready':12,'damaged':0,'out':0}");
    assert_at(GET(NULL, WAR "/nations/north"), "/stats/treasury", "%d", 1000 - 5 * 3);
    assert_log_sound();
}

Test(ruleset_under_way, house_rules_and_a_ruleset_each_outlast_a_change_of_the_other)
{
    const char *ruleset = string_at(GET(NULL, "/v1/rulesets/world-story-economy"), "/ruleset");
    assert_status(PUT("olga", WAR "/rules", "{'rules':{'technology_worth':9},'reason':'A.'}"), 200);
    assert_at(change_ruleset(ruleset), "/tables/technology_worth", "9");
    const struct response *rules = PUT("olga", WAR "/rules", "{'rules':{},'reason':'B.'}");
    assert_at(rules, "/tables/technology_worth", "7");
    cr_assert_str_eq(string_at(rules, "/ruleset"), ruleset);
    assert_log_sound();
}

Test(ruleset_under_way, it_cannot_change_its_system)
{
    assert_status(change_ruleset(RAIDS), 422);
    assert_status(change_ruleset("ruleset \"Other\"\nbased on brigade"), 422);
    cr_assert_eq(last_version(), 1);
}

Test(ruleset_under_way, the_action_roll_brings_in_version_2_and_the_action_dice_does_not)
{
    const char *battle = war_battle();
    direct_attack(
        war_attack("alice", battle, "{'action':'dice','situation':{'count':2,'sides':6}}"), "roll");
    const char *attacks = text_of("%s/attacks", battle);
    assert_invalid(POST("alice", attacks, "{'action':'roll','situation':{'formula':'9999999d6'}}"),
                   "/situation/formula");
    cr_assert_eq(last_version(), 1);

    const struct response *rolled = direct_attack(
        war_attack("alice", battle, "{'action':'roll','situation':{'formula':'d1000000000 + d1'}}"),
        "roll");
    assert_at(rolled, "/result/exchanges/0/values/total", "%d", first_face(rolled) + 1);
    cr_assert_eq(last_version(), 2);
    assert_status(GET(NULL, WAR "/audit"), 200);
    assert_log_sound();
}
