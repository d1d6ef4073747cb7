/* House rules in a live campaign, and the odds under them. */
#include "harness/harness.h"

TestSuite(house_rules, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define MECHS "{'classes':{'mech':{'title':'Mech','chart':'vehicle','attacking':-3,'defending':3}}}"
#define KEEN_TANKS "{'classes':{'main-battle-tank':{'attacking':-9}}}"

static const struct response *put_rules(const char *rules)
{
    return PUT("olga", WAR "/rules", "{'rules':%s,'reason':'By vote.'}", rules);
}

static double chance(const struct response *odds, const char *outcome)
{
    assert_at(odds, "/method", "'exact'");
    return json_number_value(value_at(odds, text_of("/outcomes/%s", outcome)));
}

Test(house_rules, a_new_class_can_be_raised_and_then_cannot_be_dropped)
{
    const char *mech = "{'nation':'north','name':'Walkers','stats':{'class':'mech'}}";
    assert_invalid(POST("alice", WAR "/units", "%s", mech), "/stats/class");
    assert_like(put_rules(MECHS), "",
                "{'rules':" MECHS ",'reason':'By vote.','tables':{'classes':{'frigate':{}}}}");
    assert_status(POST("alice", WAR "/units", "%s", mech), 201);

    const struct response *refused = put_rules("{}");
    assert_invalid(refused, "/rules");
    assert_contains(refused->text, "north-walkers");
    assert_at(GET(NULL, WAR "/rules"), "/rules", MECHS);
}

Test(house_rules, an_unused_technology_does_not_keep_a_class_from_being_dropped)
{
    put_rules(MECHS);
    POST("mia", WAR "/technologies", "{'name':'Legs','grants':{'class':'mech'}}");
    assert_status(POST("alice", WAR "/nations/north/technologies", "{'technology':'legs'}"), 201);
    assert_status(put_rules("{}"), 200);
    assert_invalid(PATCH("alice", WAR "/units/north-tanks", "{'technology':'legs'}"),
                   "/stats/class");
}

Test(house_rules, a_unit_whose_class_is_dropped_within_a_round_fights_as_it_now_is)
{
    put_rules(MECHS);
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'stats':{'class':'mech'}}"), 200);
    const char *battle = war_battle();
    assert_status(POST("dora", text_of("%s/rounds", battle), "{}"), 201);
    PATCH("dora", WAR "/units/north-tanks",
          "{'stats':{'class':'light-tank'},'reason':'No mechs.'}");
    assert_status(put_rules("{}"), 200);

    assert_at(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"),
              "/input/attackers/0/stats/class", "'light-tank'");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(house_rules, a_refusal_names_the_place)
{
    assert_invalid(put_rules("{'classes':{'frigate':{'chart':'boat'}}}"),
                   "/rules/classes/frigate/chart");
    assert_invalid(put_rules("{'classes':{'frigate':{'attacking':9999999}}}"),
                   "/rules/classes/frigate/attacking");
    assert_invalid(PUT("olga", WAR "/rules", "{'rules':{},'reason':'r','rules_version':99}"),
                   "/rules_version");
    assert_at(GET(NULL, WAR), "/rules_entry", "0");
}

Test(house_rules, an_approved_attack_keeps_its_rules_and_all_rolls_replay)
{
    const char *battle = war_battle();
    const char *approved = war_shot(battle);
    const char *pending = war_shot(battle);
    POST("dora", text_of("%s/approve", approved), "{}");
    int entry = number_at(put_rules(KEEN_TANKS), "/entry");

    cr_assert_float_eq(chance(GET(NULL, "%s/odds", approved), "destroyed"), 10 / 36.0, 1e-9);
    cr_assert_float_eq(chance(GET(NULL, "%s/odds", pending), "destroyed"), 1, 1e-9);

    const char *modifier = "/result/exchanges/0/values/modifier";
    assert_at(POST("dora", text_of("%s/roll", approved), "{}"), modifier, "0");
    const struct response *later = POST("dora", text_of("%s/roll", pending), "{}");
    assert_at(later, modifier, "-7");
    assert_at(later, "/approval/rules_entry", "%d", entry);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(house_rules, odds_before_filing_use_the_stored_units_and_store_nothing)
{
    const char *battle = war_battle();
    const struct response *odds =
        POST(NULL, text_of("%s/odds", battle),
             "{'action':'shot','attackers':['north-tanks'],'defenders':['south-infantry']}");
    cr_assert_float_eq(chance(odds, "destroyed"), 21 / 36.0, 1e-9);
    assert_at(odds, "/after/south-infantry/ready/0/value", "9");
    assert_at(GET(NULL, "%s", battle), "/attack_count", "0");
}
