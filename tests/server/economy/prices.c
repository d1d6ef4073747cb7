/* Nations' stats, what raising and research cost, and taking back what was given by mistake. */
#include "economy/treasuries.h"

TestSuite(prices, .init = start_treasuries, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *acquire_radar(const char *user, const char *nation, const char *more)
{
    POST("mia", WAR "/technologies", "{'name':'radar'}");
    return POST(user, text_of(WAR "/nations/%s/technologies", nation), "{'technology':'radar'%s}",
                more);
}

static const struct response *revoke_radar(const char *user, const char *nation)
{
    return POST(user, text_of(WAR "/nations/%s/technologies/radar/revoke", nation),
                "{'reason':'A slip.'}");
}

Test(prices, raising_and_research_are_paid_for_and_a_purchase_is_not)
{
    assert_status(raise_tanks("alice", "Second", 10), 201);
    cr_assert_eq(gold_of("north"), 50);
    assert_status(acquire_radar("alice", "north", ""), 201);
    cr_assert_eq(gold_of("north"), 10);

    const struct response *refused = raise_tanks("alice", "Third", 3);
    assert_problem(refused, 422, "cannot-act");
    assert_contains(refused->text, "Too poor.");
    assert_status(GET(NULL, WAR "/units/north-third"), 404);
    assert_problem(raise_tanks("olga", "Third", 3), 422, "cannot-act");

    assert_status(acquire_radar("alice", "south", ",'from':'north'"), 201);
    cr_assert_eq(gold_of("south"), 100);
    cr_assert_eq(gold_of("north"), 10);
    assert_log_verifies();
}

Test(prices, only_one_who_does_not_play_the_nation_waives_a_price)
{
    assert_problem(acquire_radar("alice", "north", ",'free':true"), 403, "forbidden");
    assert_status(acquire_radar("dora", "north", ",'free':true"), 201);
    cr_assert_eq(gold_of("north"), 100);
    PATCH("olga", WAR "/nations/east", "{'players':['olga']}");
    assert_problem(acquire_radar("olga", "east", ",'free':true"), 403, "not-neutral");
    assert_like(GET(NULL, WAR "/audit"), "/directors/1", "{'user':'dora','waivers':1}");
}

Test(prices, a_block_can_change_the_unit_and_a_fault_in_it_refuses)
{
    adopt_ruleset("ruleset \"Green troops\"\nbased on world-story\n"
                  "nation\n gold: 0 to 999, default 100, changing\n income: 0 to 99, default 10\n"
                  "on raise\n unit.damaged = 12 / (unit.ready - 1)\n nation.gold -= 1\n");
    assert_at(raise_tanks("alice", "Green", 5), "/stats/damaged", "3");
    const struct response *refused = raise_tanks("alice", "Lone", 1);
    assert_problem(refused, 422, "cannot-act");
    assert_contains(refused->text, "zero");
    cr_assert_eq(gold_of("north"), 99);
    assert_log_verifies();
}

Test(prices, a_preview_tells_the_cost_of_many_and_they_are_all_or_none)
{
    static const char two[] =
        "{'raise':[{'name':'A','stats':{'class':'main-battle-tank','ready':8}},"
        "{'name':'B','stats':{'class':'main-battle-tank','ready':%d}}]}";
    int entries = number_at(GET(NULL, WAR), "/entries");
    const struct response *preview = POST("alice", NORTH "/upkeep/preview", two, 4);
    assert_at(preview, "/effects/nations/0/changes",
              "[{'field':'stats/gold','before':100,'after':40}]");
    assert_invalid(POST("alice", NORTH "/upkeep/preview", two, 13), "/raise/1");
    assert_invalid(POST("alice", NORTH "/upkeep", two, 13), "/raise/1");
    assert_status(POST("bob", NORTH "/upkeep", two, 4), 403);
    cr_assert_eq(number_at(GET(NULL, WAR), "/entries"), entries);

    const struct response *done = POST("alice", NORTH "/upkeep", two, 4);
    cr_assert(json_equal(value_at(done, "/effects"), value_at(preview, "/effects")), "%s",
              done->text);
    cr_assert_eq(gold_of("north"), 40);
}

Test(prices, stats_are_set_with_a_reason_by_one_who_does_not_play_the_nation)
{
    static const char patch[] = "{'stats':{'income':25},'reason':'A new mine.'%s}";
    assert_problem(PATCH("alice", NORTH, patch, ""), 403, "forbidden");
    assert_problem(PATCH("dora", NORTH, "{'stats':{'income':25}}"), 422, "reason-required");
    assert_invalid(PATCH("dora", NORTH, "{'stats':{'gold':-1},'reason':'Debt.'}"), "/stats/gold");
    assert_problem(PATCH("dora", NORTH, patch, ",'name':'Doria'"), 403, "forbidden");
    assert_problem(PATCH("olga", NORTH, patch, ",'players':['olga']"), 403, "not-neutral");
    assert_at(PATCH("dora", NORTH, patch, ""), "/stats", "{'gold':100,'income':25}");

    static const char west[] = "{'name':'West','stats':{'gold':999},'players':['%s']}";
    assert_problem(POST("olga", WAR "/nations", west, "olga"), 403, "not-neutral");
    assert_at(POST("olga", WAR "/nations", west, "mia"), "/stats/gold", "999");

    set_gold("east", 1);
    const struct response *audit = GET(NULL, WAR "/audit");
    assert_like(audit, "/directors/1", "{'user':'dora','stat_edits':1}");
    assert_like(audit, "/directors/2", "{'user':'olga','stat_edits':1}");
    assert_log_verifies();
}

Test(prices, a_stat_that_an_attack_holds_is_neither_set_nor_spent)
{
    const char *raid = hold_souths_gold();
    const char *south = WAR "/nations/south";
    assert_problem(PATCH("dirk", south, "{'stats':{'gold':1},'reason':'x'}"), 409, "unit-held");
    assert_status(PATCH("dirk", south, "{'stats':{'income':1},'reason':'x'}"), 200);
    assert_problem(acquire_radar("dirk", "south", ""), 409, "unit-held");
    POST("dora", text_of("%s/roll", raid), "{}");
    assert_status(acquire_radar("dirk", "south", ""), 201);
}

Test(prices, research_is_revoked_once_nothing_rests_on_it)
{
    acquire_radar("alice", "north", "");
    acquire_radar("alice", "south", ",'from':'north'");
    PATCH("olga", WAR "/units/north-tanks", "{'technology':'radar'}");
    assert_problem(revoke_radar("alice", "north"), 403, "forbidden");
    assert_contains(revoke_radar("dora", "north")->text, "Revoke that purchase first");
    assert_at(revoke_radar("dora", "south"), "/science", "0");
    assert_contains(revoke_radar("dora", "north")->text, "is built on this technology");
    PATCH("olga", WAR "/units/north-tanks", "{'technology':null}");

    assert_like(revoke_radar("dora", "north"), "", "{'science':0,'stats':{'gold':60}}");
    assert_status(GET(NULL, NORTH "/technologies/radar"), 404);
    assert_status(revoke_radar("dora", "north"), 404);
    assert_status(acquire_radar("alice", "north", ""), 201);
    assert_log_verifies();
}

Test(prices, a_unit_passes_between_nations_that_its_giver_does_not_play)
{
    const char *tanks = WAR "/units/north-tanks";
    const char *gift = "{'nation':'east','reason':'A gift.'}";
    assert_problem(PATCH("alice", tanks, "%s", gift), 403, "forbidden");
    assert_problem(PATCH("dora", tanks, "{'nation':'east'}"), 422, "reason-required");
    PATCH("olga", WAR "/nations/east", "{'players':['dirk']}");
    assert_problem(PATCH("dirk", tanks, "%s", gift), 403, "not-neutral");

    assert_at(PATCH("dora", tanks, "%s", gift), "/nation", "'east'");
    assert_at(GET(NULL, WAR "/nations/east"), "/strength", "24");
    assert_at(GET(NULL, "%s/history", tanks), "/items/0/changes",
              "[{'field':'nation','before':'north','after':'east'}]");
    assert_status(PATCH("alice", tanks, "{'name':'Mine'}"), 403);
    assert_log_verifies();
}
