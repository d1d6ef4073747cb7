/* Upkeep that a player asks for, and a director approves. */
#include "economy/treasuries.h"

static void start_asking(void)
{
    start_treasuries();
    assert_status(PATCH("olga", WAR, "{'upkeep':'requests'}"), 200);
}

TestSuite(requests, .init = start_asking, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *settle(const char *user, int request, const char *verb)
{
    return POST(user, text_of(WAR "/requests/%d/%s", request, verb), "{}");
}

static const struct response *upload(const char *user, const char *path, const char *sheet)
{
    return CALL("POST", user, path, .body = sheet, .headers = {"Content-Type: text/csv"});
}

Test(requests, a_request_changes_nothing_until_a_director_approves_it)
{
    const struct response *asked = raise_tanks("alice", "Second", 10);
    assert_status(asked, 202);
    cr_assert_str_eq(header_of(asked, "Location"), WAR "/requests/1");
    assert_like(asked, "", "{'status':'pending','summary':'Raise Second','verbs':['withdraw']}");
    assert_at(asked, "/effects/nations/0/changes",
              "[{'field':'stats/gold','before':100,'after':50}]");
    assert_like(asked, "/effects/units/0", "{'id':'north-second','raised':true}");
    assert_status(GET(NULL, WAR "/units/north-second"), 404);
    assert_at(GET("alice", NORTH), "/rights", "['request','act']");

    assert_status(settle("alice", 1, "approve"), 403);
    assert_status(settle("olga", 1, "approve"), 403);
    const struct response *approved = settle("dora", 1, "approve");
    assert_like(approved, "", "{'status':'approved','ended_by':'dora','verbs':[]}");
    cr_assert(json_equal(value_at(approved, "/effects"), value_at(asked, "/effects")));
    cr_assert_eq(gold_of("north"), 50);
    assert_problem(settle("dirk", 1, "approve"), 409, "wrong-state");
    assert_status(settle("dirk", 2, "approve"), 404);
    assert_log_verifies();
}

Test(requests, what_could_not_be_done_is_not_taken_as_a_request)
{
    assert_status(raise_tanks("bob", "Theirs", 1), 403);
    assert_problem(raise_tanks("alice", "Vast", 99), 422, "cannot-act");
    assert_invalid(PATCH("alice", WAR "/units/north-tanks", "{'stats':{'ready':-1}}"),
                   "/stats/ready");
    assert_invalid(PATCH("alice", WAR "/units/north-tanks", "{'retired':7}"), "/retired");
    assert_status(raise_tanks("olga", "Direct", 1), 201);
    assert_at(GET(NULL, WAR "/requests"), "/items", "[]");
}

Test(requests, two_cannot_spend_the_same_gold)
{
    raise_tanks("alice", "Second", 15);
    raise_tanks("alice", "Third", 15);
    raise_tanks("alice", "Fourth", 5);
    assert_like(POST("dora", WAR "/requests/approve", "{'requests':[1,2,3]}"), "",
                "{'approved':[1,3],'left':[{'id':2,'code':'wrong-state'}]}");
    cr_assert_eq(gold_of("north"), 0);
    const struct response *waiting = GET(NULL, WAR "/requests?status=pending&nation=north");
    assert_like(waiting, "/items", "[{'id':2,'effects':null,'blocked':{'code':'wrong-state'}}]");
    assert_contains(settle("dora", 2, "approve")->text, "Too poor.");

    set_gold("north", 75);
    assert_status(settle("dora", 2, "approve"), 200);
    assert_at(GET(NULL, WAR "/requests?nation=south"), "/items", "[]");
    assert_log_verifies();
}

Test(requests, research_sales_and_edits_are_asked_for_in_a_battle_too)
{
    POST("mia", WAR "/technologies", "{'name':'radar'}");
    war_battle();
    assert_status(POST("alice", NORTH "/technologies", "{'technology':'radar'}"), 202);
    assert_status(settle("dora", 1, "approve"), 200);
    const char *sale = "{'technology':'radar','from':'north'}";
    assert_status(POST("carol", WAR "/nations/east/technologies", "%s", sale), 403);
    assert_like(POST("alice", WAR "/nations/east/technologies", "%s", sale), "",
                "{'nations':['east','north'],'effects':{'technologies':[{'from':'north'}]}}");
    assert_like(PATCH("bob", WAR "/units/south-tanks",
                      "{'stats':{'ready':13},'details':{'Chef':'Zoë','Été':'x'},'reason':'Late.'}"),
                "", "{'id':3,'note':'Late.'}");

    PATCH("olga", WAR "/nations/east", "{'players':['carol','dirk']}");
    assert_status(settle("dirk", 2, "approve"), 403);
    assert_at(POST("dora", WAR "/requests/approve", "{'requests':[2,3]}"), "/approved", "[2,3]");
    assert_like(GET(NULL, WAR "/units/south-tanks"), "",
                "{'stats':{'ready':13},'details':{'Été':'x'}}");
    assert_log_verifies();
}

Test(requests, one_is_rejected_or_withdrawn_and_does_not_outlast_its_filers_place)
{
    raise_tanks("alice", "Second", 1);
    raise_tanks("alice", "Third", 1);
    PATCH("alice", WAR "/units/north-tanks", "{'retired':true}");
    assert_like(POST("dora", WAR "/requests/1/reject", "{'reason':'No.'}"), "",
                "{'status':'rejected','reason':'No.','effects':null}");
    assert_status(settle("bob", 2, "withdraw"), 403);
    assert_at(settle("alice", 2, "withdraw"), "/status", "'withdrawn'");

    PATCH("dora", WAR "/units/north-tanks", "{'nation':'south','reason':'Captured.'}");
    assert_contains(settle("dora", 3, "approve")->text, "which alice does not play");
    assert_log_verifies();
}

Test(requests, a_sheet_is_one_request_and_is_approved_whole_or_not_at_all)
{
    const char *sheet = "name,class,ready,retired\n"
                        "Second,main-battle-tank,10,\n"
                        "Third,main-battle-tank,6,yes\n";
    assert_like(upload("alice", WAR "/units?nation=north&dry_run=true", sheet), "",
                "{'created':2,'needs_approval':true}");
    assert_status(upload("bob", WAR "/units?nation=north", sheet), 403);
    const struct response *asked = upload("alice", WAR "/units?nation=north&reason=Spring", sheet);
    assert_status(asked, 202);
    assert_at(asked, "/note", "'Spring'");
    cr_assert_eq(length_at(asked, "/effects/units"), 2);

    set_gold("north", 60);
    assert_contains(settle("dora", 1, "approve")->text, "Change 2 of 3: ");
    assert_status(GET(NULL, WAR "/units/north-second"), 404);
    set_gold("north", 80);
    assert_status(settle("dora", 1, "approve"), 200);
    assert_at(GET(NULL, WAR "/units/north-third"), "/retired", "true");
    assert_log_verifies();
}

Test(requests, where_units_have_a_price_a_players_edit_is_always_asked_for)
{
    PATCH("olga", WAR, "{'upkeep':'players'}");
    const char *tanks = WAR "/units/north-tanks";
    assert_status(raise_tanks("alice", "Second", 1), 201);
    assert_status(PATCH("alice", tanks, "{'name':'Guards','location':'Home'}"), 200);
    assert_status(PATCH("alice", tanks, "{'stats':{'ready':900}}"), 202);
    assert_status(PATCH("alice", tanks, "{'technology':null}"), 202);
    assert_status(PATCH("alice", tanks, "{'retired':true}"), 202);
    assert_status(PATCH("olga", tanks, "{'stats':{'ready':11}}"), 200);

    PATCH("olga", NORTH, "{'players':['alice','olga']}");
    POST("olga", WAR "/directors", "{'user':'olga'}");
    assert_at(PATCH("olga", tanks, "{'stats':{'ready':900}}"), "/id", "4");
    assert_status(settle("olga", 4, "approve"), 403);
    assert_status(settle("olga", 1, "approve"), 403);
    assert_at(GET(NULL, "%s", tanks), "/stats/ready", "11");
}

Test(requests, only_so_many_wait_for_one_player)
{
    for (int count = 0; count < 100; count++)
        assert_status(PATCH("alice", WAR "/units/north-tanks", "{'name':'Guards'}"), 202);
    assert_problem(raise_tanks("alice", "Second", 1), 409, "limit-reached");
    assert_status(PATCH("bob", WAR "/units/south-tanks", "{'name':'Guards'}"), 202);
    settle("alice", 1, "withdraw");
    assert_status(raise_tanks("alice", "Second", 1), 202);
}
