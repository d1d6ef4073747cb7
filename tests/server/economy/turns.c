/* Ending a turn: who may, what it brings, and what delays it. */
#include "economy/treasuries.h"

#define TURNS WAR "/turns"

TestSuite(turns, .init = start_treasuries, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *end_turn(const char *user)
{
    return POST(user, TURNS, "{}");
}

Test(turns, a_director_ends_the_turn_and_every_nation_has_its_income)
{
    assert_like(GET(NULL, TURNS "/current"), "", "{'number':1,'deadline':null,'ready':[]}");
    assert_status(end_turn("olga"), 403);
    assert_invalid(POST("dora", TURNS, "{'deadline':'2031-02-30T18:00:00Z'}"), "/deadline");
    const struct response *begun =
        POST("dora", TURNS, "{'turn':1,'deadline':'2031-03-08T18:00:00Z','note':'Spring.'}");
    assert_status(begun, 201);
    assert_like(begun, "", "{'number':2,'deadline':'2031-03-08T18:00:00Z','ended':{'number':1}}");
    assert_problem(POST("dora", TURNS, "{'turn':1}"), 409, "wrong-state");
    cr_assert_eq(gold_of("east"), 110);

    set_gold("north", 7);
    end_turn("dirk");
    assert_like(GET(NULL, TURNS "/stats?nation=north"), "/items",
                "[{'turn':1,'nations':{'north':{'gold':110}}},"
                " {'turn':2,'nations':{'north':{'gold':17}}},{'turn':3}]");
    assert_like(GET(NULL, TURNS "?order=desc&limit=2"), "",
                "{'items':[{'status':'current'},{'ended_by':'dirk'}],'next':'2'}");
    const char *post = GET(NULL, TURNS "/1/report")->text;
    assert_contains(post, "Turn 2 is due by 2031-03-08 at 18:00 UTC.");
    assert_contains(post, "Spring.");
    assert_contains(post, "gold 100 → 110 (+10)");
    assert_status(GET(NULL, TURNS "/4"), 404);
    assert_log_verifies();
}

Test(turns, a_campaign_without_a_ruleset_still_counts_its_turns)
{
    POST("olga", "/v1/campaigns", "{'id':'plain','name':'Plain','system':'skirmish'}");
    POST("olga", "/v1/campaigns/plain/directors", "{'user':'dora'}");
    assert_like(POST("dora", "/v1/campaigns/plain/turns", "{}"), "",
                "{'number':2,'ended':{'results':[]}}");
}

Test(turns, players_say_that_they_are_ready_for_one_turn)
{
    const char *ready = TURNS "/current/ready";
    assert_status(POST("bob", ready, "{'nation':'north'}"), 403);
    assert_like(POST("alice", ready, "{'nation':'north'}"), "",
                "{'ready':['north'],'not_ready':['east','south']}");
    assert_status(POST("alice", ready, "{'nation':'north'}"), 200);
    POST("bob", ready, "{'nation':'south'}");
    assert_at(POST("bob", ready, "{'nation':'south','ready':false}"), "/ready", "['north']");
    assert_contains(GET(NULL, TURNS "/1/report")->text, "Not yet ready: ");
    assert_at(end_turn("dora"), "/ready", "[]");
    assert_at(GET(NULL, TURNS "/1"), "/ready", "['north']");
    assert_log_verifies();
}

Test(turns, a_preview_without_dice_is_what_the_turn_then_does)
{
    adopt_treasuries("for u in units\n u.ready += turn\n nation.gold -= 1\n end");
    PATCH("olga", WAR "/units/north-infantry", "{'retired':true}");
    const struct response *preview = GET(NULL, TURNS "/current/preview");
    assert_at(preview, "/by_chance", "false");
    assert_like(GET(NULL, TURNS "/current/preview?nation=north"), "",
                "{'results':[{'stats':{'gold':99}}],'effects':{'units':[{'id':'north-tanks'}]}}");
    cr_assert_eq(gold_of("north"), 100);

    end_turn("dora");
    const struct response *ended = GET(NULL, TURNS "/1");
    cr_assert(json_equal(value_at(ended, "/effects"), value_at(preview, "/effects")));
    cr_assert(json_equal(value_at(ended, "/results"), value_at(preview, "/results")));
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/strength", "13");
    assert_at(GET(NULL, WAR "/units/north-infantry"), "/strength", "10");
    assert_log_verifies();
}

Test(turns, dice_need_a_director_with_no_nation_and_no_preview_foretells_them)
{
    PATCH("olga", WAR "/nations/east", "{'players':['dirk']}");
    assert_status(end_turn("dirk"), 201);
    adopt_treasuries("nation.gold = d1000000 - d2");
    assert_problem(end_turn("dirk"), 403, "not-neutral");

    const char *commitment = string_at(GET(NULL, WAR), "/next_commitment");
    const struct response *preview = GET("dora", TURNS "/current/preview");
    assert_at(preview, "/by_chance", "true");
    const struct response *begun = end_turn("dora");
    cr_assert(!json_equal(value_at(begun, "/ended/results"), value_at(preview, "/results")));
    cr_assert_str_neq(string_at(GET(NULL, WAR), "/next_commitment"), commitment);
    assert_contains(GET(NULL, TURNS "/2/report")->text, "Dice: d1000000: ");
    assert_like(GET(NULL, WAR "/audit"), "/directors/1", "{'rolls':1,'dice':[{'thrown':3}]}");
    assert_status(end_turn("dora"), 201);
    assert_log_verifies();
}

Test(turns, a_fault_leaves_its_nation_as_it_was_and_the_others_go_on)
{
    adopt_treasuries("for u in units\n u.ready += 1\n end\n nation.gold += 100 / nation.income");
    PATCH("olga", NORTH, "{'stats':{'income':0},'reason':'Famine.'}");
    assert_like(end_turn("dora"), "/ended/results",
                "[{'stats':{'gold':110}},{'outcome':'fault','stats':{'gold':100}},"
                " {'stats':{'gold':110}}]");
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/stats/ready", "12");
    assert_at(GET(NULL, WAR "/units/south-tanks"), "/stats/ready", "13");
    assert_contains(GET(NULL, TURNS "/1/report")->text, "The rules failed, so it stays as it was.");
    assert_log_verifies();
}

Test(turns, only_an_attack_that_holds_what_the_turn_could_change_delays_it)
{
    const char *raid = hold_souths_gold();
    const struct response *refused = end_turn("dirk");
    assert_problem(refused, 409, "unit-held");
    assert_contains(refused->text, "ttack 1 of battle 1");
    assert_at(GET(NULL, TURNS "/current/preview"), "/blocked/code", "'unit-held'");
    POST("dora", text_of("%s/roll", raid), "{}");

    assert_status(POST("dora", text_of("%s/approve", war_shot(WAR "/battles/1")), "{}"), 200);
    assert_status(end_turn("dirk"), 201);
    adopt_treasuries("for u in units\n u.damaged = 0\n end");
    assert_contains(end_turn("dirk")->text, "attack 2 of battle 1");
}

Test(turns, an_entry_leaves_out_dice_that_would_not_fit_in_a_line)
{
    adopt_treasuries("for i in 1 to 12000\n nation.gold += d2\n end");
    const struct response *begun = end_turn("dora");
    cr_assert_eq(length_at(begun, "/ended/results/0/throws"), 12000);
    assert_at(begun, "/ended/results/1/throws", "[]");
    cr_assert_gt(gold_of("north"), 12000);
    assert_log_verifies();
}
