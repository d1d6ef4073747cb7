/* Actions that a nation takes outside any battle. */
#include "economy/treasuries.h"

#define ACTIONS NORTH "/actions"

TestSuite(actions, .init = start_treasuries, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *file(const char *user, const char *action, const char *unit)
{
    return POST(user, ACTIONS, "{'action':'%s','attackers':['%s'],'nonce':'ab'}", action, unit);
}

static void damage(const char *unit, int damaged)
{
    assert_status(PATCH("dirk", text_of(WAR "/units/%s", unit),
                        "{'stats':{'ready':2,'damaged':%d},'reason':'Wear.'}", damaged),
                  200);
}

Test(actions, a_repair_shows_its_before_and_after_and_is_rolled_by_a_neutral_director)
{
    damage("north-tanks", 7);
    const struct response *filed = file("alice", "repair", "north-tanks");
    assert_status(filed, 201);
    assert_like(filed, "", "{'id':1,'status':'pending','by_chance':false,'verbs':['withdraw']}");
    assert_at(filed, "/effects/nations/0/changes/0/after", "93");
    cr_assert_eq(gold_of("north"), 100);

    PATCH("olga", NORTH, "{'players':['alice','dirk']}");
    assert_status(POST("alice", ACTIONS "/1/roll", "{}"), 403);
    assert_problem(POST("dirk", ACTIONS "/1/roll", "{}"), 403, "not-neutral");
    const struct response *rolled = POST("dora", ACTIONS "/1/roll", "{}");
    assert_like(rolled, "", "{'status':'rolled','assurance':'committed'}");
    cr_assert(json_equal(value_at(rolled, "/effects"), value_at(filed, "/effects")));
    cr_assert_str_eq(POST("dora", ACTIONS "/1/roll", "{}")->text, rolled->text);
    cr_assert_eq(gold_of("north"), 93);
    assert_like(GET(NULL, WAR "/units/north-tanks"), "/stats", "{'ready':9,'damaged':0}");

    const char *post = GET(NULL, ACTIONS "/1/report")->text;
    assert_contains(post, "Filed by alice, rolled by dora.");
    assert_contains(post, "gold 100 → 93");
    assert_log_verifies();
}

Test(actions, a_filing_is_of_the_nations_own_units_and_has_no_defenders)
{
    assert_status(file("bob", "scavenge", "north-tanks"), 403);
    assert_invalid(file("alice", "scavenge", "south-tanks"), "/attackers/0");
    assert_invalid(file("alice", "shot", "north-tanks"), "/action");
    assert_problem(file("alice", "repair", "north-tanks"), 422, "cannot-act");
    assert_status(POST("alice", WAR "/nations/west/actions", "{'action':'repair'}"), 404);
    assert_status(GET(NULL, ACTIONS "/1"), 404);
}

Test(actions, dice_come_from_the_commitment_that_the_filing_took)
{
    const char *commitment = string_at(GET(NULL, WAR), "/next_commitment");
    const struct response *filed = file("alice", "scavenge", "north-tanks");
    assert_like(filed, "", "{'commitment':'%s','by_chance':true,'effects':null}", commitment);
    cr_assert_str_neq(string_at(GET(NULL, WAR), "/next_commitment"), commitment);
    assert_problem(POST("alice", ACTIONS,
                        "{'action':'scavenge','attackers':['north-tanks'],'commitment':'%s'}",
                        commitment),
                   409, "stale-commitment");
    cr_assert_eq(length_at(GET(NULL, ACTIONS "/1/odds"), "/nations_after/north/gold"), 1000);

    int found =
        number_at(POST("dora", ACTIONS "/1/roll", "{}"), "/result/exchanges/0/throws/0/faces/0");
    cr_assert_eq(gold_of("north"), 100 + found);
    const struct response *audit = GET(NULL, WAR "/audit");
    assert_like(audit, "/directors/1", "{'rolls':1,'dice':[{'sides':1000,'thrown':1}]}");
    assert_like(audit, "/nations/1", "{'nation':'north','rolls':1}");
    assert_log_verifies();
}

Test(actions, many_are_filed_and_rolled_together_and_each_is_judged_again)
{
    damage("north-tanks", 70);
    damage("north-infantry", 60);
    static const char both[] = "{'actions':[{'action':'repair','attackers':['north-tanks']},"
                               "{'action':'repair','attackers':['%s']}]}";
    assert_invalid(POST("alice", ACTIONS "/preview", both, "north-infantry"), "/actions/1");
    assert_invalid(POST("alice", ACTIONS "/batch", both, "nobody"), "/actions/1/attackers/0");
    assert_at(POST("alice", ACTIONS "/batch", both, "north-infantry"), "/filed", "[1,2]");

    assert_like(POST("dora", ACTIONS "/roll", "{}"), "",
                "{'rolled':[1],'left':[{'id':2,'code':'wrong-state'}]}");
    assert_like(GET(NULL, WAR "/actions?status=pending"), "/items",
                "[{'nation':'north','id':2,'effects':null,'blocked':{}}]");
    set_gold("north", 60);
    assert_at(POST("dora", ACTIONS "/roll", "{'actions':[2]}"), "/rolled", "[2]");
    cr_assert_eq(gold_of("north"), 0);
    assert_log_verifies();
}

Test(actions, one_waits_for_what_an_attack_holds_and_can_be_rejected_or_withdrawn)
{
    hold_souths_gold();
    assert_status(file("alice", "scavenge", "north-tanks"), 201);
    assert_status(file("alice", "scavenge", "north-infantry"), 201);
    assert_problem(POST("dirk", ACTIONS "/1/roll", "{}"), 409, "unit-held");
    assert_problem(POST("dirk", ACTIONS "/2/roll", "{}"), 409, "unit-held");

    const struct response *rejected = POST("dirk", ACTIONS "/1/reject", "{'reason':'Not now.'}");
    assert_like(rejected, "", "{'status':'rejected','reason':'Not now.'}");
    cr_assert(value_at(rejected, "/seed"));
    assert_status(POST("bob", ACTIONS "/2/withdraw", "{'reason':'Ha.'}"), 403);
    assert_status(POST("alice", ACTIONS "/2/withdraw", "{'reason':'Later.'}"), 200);
    assert_problem(POST("dirk", ACTIONS "/2/roll", "{}"), 409, "wrong-state");
    assert_log_verifies();
}

Test(actions, a_built_in_system_rests_its_units_with_no_ruleset)
{
    POST("olga", "/v1/campaigns", "{'id':'host','name':'Host','system':'advantage'}");
    POST("olga", "/v1/campaigns/host/directors", "{'user':'dora'}");
    POST("olga", "/v1/campaigns/host/nations", "{'name':'Vale','players':['alice']}");
    json_t *stats = value_at(GET(NULL, "/v1/systems/advantage/demo"), "/units/0/stats");
    const char *levy = text_of("{\"nation\":\"vale\",\"name\":\"Levy\",\"stats\":%s}",
                               (char *)keep(json_dumps(stats, 0), free));
    assert_status(CALL("POST", "alice", "/v1/campaigns/host/units", .body = levy), 201);
    assert_status(POST("alice", "/v1/campaigns/host/nations/vale/actions",
                       "{'action':'rest','attackers':['vale-levy']}"),
                  201);
    assert_at(POST("dora", "/v1/campaigns/host/nations/vale/actions/1/roll", "{}"), "/status",
              "'rolled'");
}
