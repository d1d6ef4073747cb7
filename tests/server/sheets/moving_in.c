/* Sheets of nations and of technologies. */
#include "verify/forger.h"

#define RULESET                                                                                    \
    "ruleset \\'Coin\\'\\nbased on world-story\\n"                                                 \
    "nation\\n  gold: 0 to 1000000, default 100, changing\\n  debt: -99 to 99, default 0\\n"       \
    "on raise\\n  require nation.gold >= 60, \\'Too poor.\\'\\n  nation.gold -= 60\\n"             \
    "on research\\n  require nation.gold >= 60, \\'Too poor.\\'\\n  nation.gold -= 60\\n"

TestSuite(moving_in, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *send_sheet(const char *user, const char *path, const char *sheet)
{
    return CALL("POST", user, text_of(WAR "%s", path), .body = sheet,
                .headers = {"Content-Type: text/csv"});
}

static int entries(void)
{
    return number_at(GET(NULL, WAR), "/entries");
}

static void assert_export_comes_back(const char *list, int rows)
{
    const char *sheet = GET(NULL, WAR "%s.csv", list)->text;
    assert_like(send_sheet("mia", list, sheet), "",
                "{'created':0,'updated':0,'unchanged':%d,'warnings':[],'skipped':[]}", rows);
}

static void give_nations_stats(void)
{
    assert_status(PUT("olga", WAR "/rules", "{'ruleset':'" RULESET "','reason':'r'}"), 200);
}

Test(moving_in, nations_come_with_their_players_and_stats)
{
    give_nations_stats();
    const char *sheet = "The powers\n\nNation;Player;Gold;Debt\nAllies;;;\n"
                        "Côte Ouest;@Mia & oscar;1 200;-5\n=Free Cities;;;3\nTotal;;1300;-2\n";
    int before = entries();
    const struct response *tried = send_sheet("olga", "/nations?dry_run=true", sheet);
    assert_like(tried, "", "{'created':2,'skipped':[{'reason':'heading'},{'reason':'total'}]}");
    assert_at(tried, "/rows/1/defaults", "{'gold':100}");
    cr_assert_eq(entries(), before);
    assert_status(send_sheet("alice", "/nations", sheet), 403);

    const struct response *recorded = send_sheet("olga", "/nations", sheet);
    cr_assert(json_equal(value_at(recorded, "/rows"), value_at(tried, "/rows")));
    assert_like(GET(NULL, WAR "/nations/cote-ouest"), "",
                "{'players':['mia','oscar'],'stats':{'gold':1200,'debt':-5}}");
    assert_at(send_sheet("olga", "/nations", sheet), "/unchanged", "2");
    assert_contains(GET(NULL, WAR "/nations.csv")->text, "'=Free Cities");
    assert_export_comes_back("/nations", 5);
    assert_sound(shell("herald verify --json %s", war_save_log()));
}

Test(moving_in, every_fault_among_nations_is_named_and_nothing_is_stored)
{
    give_nations_stats();
    int before = entries();
    const struct response *refused =
        send_sheet("olga", "/nations",
                   "name,players,gold\nA,nobody,1\nB,,-1\nC,mia,lots\nD,,1\nd,,2\nE,!,1\n");
    assert_like(refused, "/errors",
                "[{'row':2,'column':'players'},{'row':3,'column':'gold'},{'row':4,'column':'gold'},"
                " {'row':6},{'row':7,'column':'players'}]");
    cr_assert_eq(entries(), before);
}

Test(moving_in, an_old_export_of_nations_undoes_nothing)
{
    const char *old = GET(NULL, WAR "/nations.csv")->text;
    assert_status(PATCH("olga", WAR "/nations/north", "{'name':'Norden','players':['mia']}"), 200);
    assert_at(send_sheet("olga", "/nations", old), "/updated", "0");
    assert_at(send_sheet("olga", "/nations", "id,players\nnorth,alice mia\n"), "/updated", "1");
    assert_like(GET(NULL, WAR "/nations/north"), "", "{'name':'Norden','players':['alice','mia']}");
}

Test(moving_in, a_director_sets_stats_and_a_player_does_not)
{
    give_nations_stats();
    assert_status(send_sheet("alice", "/nations", "name,gold\nNorth,999\n"), 403);
    assert_status(send_sheet("dora", "/nations", "id,name\nnorth,Mine\n"), 403);
    assert_at(send_sheet("dora", "/nations", "name,gold,debt\nNorth,+50,-5\n"), "/updated", "1");
    assert_at(GET(NULL, WAR "/nations/north"), "/stats", "{'gold':150,'debt':-5}");

    assert_invalid(
        PATCH("dora", WAR "/nations/north", "{'stats':{'gold':1},'reason':'r','corrects':999}"),
        "/corrects");
    assert_status(PATCH("dora", WAR "/nations/north",
                        "{'stats':{'gold':1},'reason':'r','corrects':%d}", entries()),
                  200);
    assert_sound(shell("herald verify --json %s", war_save_log()));
}

Test(moving_in, rows_are_paid_for_unless_the_price_is_waived)
{
    give_nations_stats();
    const char *research = "name,nation\nRadar,North\nJets,North\n";
    const char *raising = "name,nation,class\nA,North,frigate\nB,North,frigate\n";
    assert_contains(send_sheet("dora", "/technologies", research)->text, "Row 3: Too poor.");
    assert_contains(send_sheet("dora", "/units", raising)->text, "Row 3: Too poor.");
    assert_status(send_sheet("alice", "/units?free=true", raising), 403);
    assert_at(send_sheet("dora", "/technologies?free=true", research), "/created", "2");
    assert_at(send_sheet("dora", "/units?free=true", raising), "/created", "2");
    assert_at(GET(NULL, WAR "/nations/north"), "/stats/gold", "100");
    assert_sound(shell("herald verify --json %s", war_save_log()));
}

Test(moving_in, technologies_come_with_their_holders_in_any_order)
{
    const char *sheet = "Technology,Military,Held by,Bought from,Class\n"
                        "Radar,,East,South,\nradar,,south,North,\nRADAR,,North,,\n"
                        "Canning,no,North,,\nJets,,,,\nHulls,yes,South,,Frigate\n";
    int before = entries();
    const struct response *tried = send_sheet("olga", "/technologies?dry_run=true", sheet);
    assert_like(tried, "", "{'created':4,'updated':2,'warnings':[{'row':6}]}");
    cr_assert_eq(entries(), before);
    assert_status(send_sheet("alice", "/technologies", sheet), 403);
    cr_assert_eq(entries(), before);

    const struct response *recorded = send_sheet("olga", "/technologies", sheet);
    cr_assert(json_equal(value_at(recorded, "/rows"), value_at(tried, "/rows")));
    assert_like(GET(NULL, WAR "/nations/east/technologies/radar"), "",
                "{'from':'south','origin':'north'}");
    assert_at(GET(NULL, WAR "/technologies/canning"), "/military", "false");
    assert_at(GET(NULL, WAR "/technologies/hulls"), "/grants", "{'class':'frigate'}");
    assert_at(send_sheet("olga", "/technologies", sheet), "/unchanged", "6");
    assert_export_comes_back("/technologies", 6);
    assert_sound(shell("herald verify --json %s", war_save_log()));
}

Test(moving_in, every_fault_among_technologies_is_named)
{
    const struct response *refused =
        send_sheet("olga", "/technologies",
                   "name,military,nation,from\nRadar,yes,North,South\nRadar,yes,South,North\n"
                   "Jets,yes,North,\nJets,no,South,\nJets,yes,North,\nSonar,yes,Atlantis,\n"
                   "Mines,yes,,North\n,,East,\n");
    assert_like(
        refused, "/errors",
        "[{'row':2,'column':'from'},{'row':3,'column':'from'},{'row':5,'column':'military'},"
        " {'row':6},{'row':7,'kind':'unknown-word'},{'row':8},{'row':9,'column':'name'}]");
    assert_at(GET(NULL, WAR "/technologies"), "/items", "[]");
}

Test(moving_in, the_three_exports_found_the_same_war_again)
{
    assert_status(send_sheet("olga", "/technologies",
                             "name,nation,from\nRadar,north,\nRadar,east,north\nJets,,\n"),
                  200);
    assert_status(PATCH("carol", WAR "/units/east-tanks",
                        "{'technology':'radar','location':'Cape','details':{'Flag':'red'}}"),
                  200);
    assert_status(POST("olga", "/v1/campaigns", "{'name':'Twin','system':'world-story'}"), 201);
    static const char *const LISTS[] = {"nations", "technologies", "units"};
    for (size_t index = 0; index < sizeof LISTS / sizeof *LISTS; index++)
        assert_status(CALL("POST", "olga", text_of("/v1/campaigns/twin/%s", LISTS[index]),
                           .body = GET(NULL, WAR "/%s.csv", LISTS[index])->text,
                           .headers = {"Content-Type: text/csv"}),
                      200);
    for (size_t index = 0; index < sizeof LISTS / sizeof *LISTS; index++)
        cr_assert_str_eq(GET(NULL, "/v1/campaigns/twin/%s", LISTS[index])->text,
                         GET(NULL, WAR "/%s", LISTS[index])->text);
}
