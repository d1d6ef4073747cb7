/* Armies from and to a spreadsheet. */
#include "upload.h"

TestSuite(sheets, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *head(void)
{
    return string_at(GET(NULL, WAR), "/head");
}

static const char *const SAME_ARMY[] = {
    "name,nation,class,ready\nÉclair,north,main-battle-tank,1200\n",
    "\ufeffname,nation,class,ready\r\nÉclair,north,main-battle-tank,1200\r\n",
    "name;nation;class;ready\rÉclair;north;main-battle-tank;1,200",
    "name\tnation\tclass\tready\nÉclair\tnorth\tmain-battle-tank\t1 200\n",
    "\"Iron\" army; 1st, of the North\n\n,,\nName,NATION,Class,Ready\n\n,,,\n"
    "Éclair,North,Main Battle Tank,\"1,200\"\n,,,\n",
    "sep=;\nReady ; Class;Nation;Name;;\n1200.00; MAIN_BATTLE_TANK ;NORTH;Éclair\u00a0;;\n",
    "\"name\",\"nation\",\"class\",\"ready\"\n\"Éclair\",\"north\",\"main battle "
    "tank\",\"1200\",\n",
};

Test(sheets, each_way_of_saving_gives_what_a_clean_file_does)
{
    for (size_t index = 0; index < sizeof SAME_ARMY / sizeof *SAME_ARMY; index++)
        assert_like(upload("alice", "?dry_run=true", SAME_ARMY[index]), "",
                    "{'created':1,'rows':[{'id':'north-eclair','name':'Éclair','changes':["
                    "{'field':'class','to':'main-battle-tank'},{'field':'ready','to':1200}]}]}");
    assert_status(GET(NULL, WAR "/units/north-eclair"), 404);

    upload("alice", "", SAME_ARMY[0]);
    assert_like(GET(NULL, WAR "/units/north-eclair"), "/stats",
                "{'class':'main-battle-tank','ready':1200}");
    for (size_t index = 0; index < sizeof SAME_ARMY / sizeof *SAME_ARMY; index++)
        assert_like(upload("alice", "", SAME_ARMY[index]), "", "{'created':0,'unchanged':1}");
    assert_at(upload("alice", "?nation=north", "name,ready\néCLAIR,1200"), "/unchanged", "1");
}

Test(sheets, a_row_matches_by_id_or_else_by_nation_and_name)
{
    const char *sheet = "id,name,nation,ready\nNorth-Tanks,Guards,,\n,north infantry,North,11\n";
    const char *before = head();
    const struct response *preview = upload("alice", "?dry_run=true", sheet);
    assert_at(preview, "/rows/0/changes", "[{'field':'name','from':'North Tanks','to':'Guards'}]");
    assert_at(preview, "/rows/1/changes", "[{'field':'ready','from':10,'to':11}]");
    cr_assert_str_eq(head(), before);

    assert_at(upload("alice", "", sheet), "/updated", "2");
    assert_like(GET(NULL, WAR "/units/north-tanks"), "", "{'name':'Guards','stats':{'ready':12}}");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(sheets, every_fault_is_named_by_row_and_column_and_nothing_changes)
{
    const char *before = head();
    const struct response *refused = upload("olga", "",
                                            "My army\r\nname,nation,class,ready\r\n"
                                            "Good,north,frigate,1\r\n\r\n"
                                            "A,north,frigat,1.200\r\n"
                                            "B,nowhere,frigate,1\r\n"
                                            "C,north,,1\r\n"
                                            "D,north,frigate,1,200\r\n"
                                            "good,north,frigate,2\r\n"
                                            "E,north,frigate,-1\r\n"
                                            "\"F,north,frigate,1\r\n");
    assert_problem(refused, 422, "invalid");
    assert_like(
        refused, "/errors",
        "[{'row':5,'column':'class'},{'row':5,'column':'ready'},{'row':6,'column':'nation'},"
        "{'row':7,'column':'class'},{'row':8,'column':null},{'row':9,'column':null},"
        "{'row':10,'column':'ready'},{'row':11,'column':null}]");
    assert_contains(string_at(refused, "/errors/0/detail"), "\"frigate\"");
    assert_contains(string_at(refused, "/errors/5/detail"), "row 3");
    cr_assert_str_eq(head(), before);
}

static const struct response *upload_under(const char *system, const char *sheet)
{
    POST("olga", "/v1/campaigns", "{'name':'%s','system':'%s'}", system, system);
    POST("olga", text_of("/v1/campaigns/%s/nations", system), "{'name':'North'}");
    return CALL("POST", "olga", text_of("/v1/campaigns/%s/units?nation=north", system),
                .body = sheet, .headers = {"Content-Type: text/csv"});
}

Test(sheets, a_row_of_the_tables_is_known_by_its_title)
{
    assert_like(upload_under("skirmish", "name,type\nAldric,Heavy Cavalry"), "/rows/0/changes",
                "[{'field':'type','to':'hc'}]");
}

Test(sheets, every_stat_that_a_new_unit_lacks_is_named_at_once)
{
    const struct response *refused = upload_under("advantage", "name,martial\nPikes,12");
    assert_like(refused, "/errors",
                "[{'row':2,'column':'attack'},{'column':'defense'},{'column':'strength'}]");
}

Test(sheets, a_nested_stat_without_its_group_is_offered_whole)
{
    assert_contains(string_at(upload_under("mass-combat", "name,count,War\nA,1,3"), "/detail"),
                    "\"commander.war\"");
}

Test(sheets, a_number_with_two_readings_is_refused)
{
    static const char *const NUMBERS[] = {
        "1.200", "1.000", "1,2", "12,34", "0,120", "1e3", "1.5", "--1", "99999999999999999999"};
    for (size_t index = 0; index < sizeof NUMBERS / sizeof *NUMBERS; index++)
        assert_invalid(upload("olga", "", text_of("id;ready\nnorth-tanks;%s", NUMBERS[index])),
                       "/2/ready");
    assert_invalid(upload("olga", "", "id,ready,out\nnorth-tanks,1,200,"), "/2");
    assert_invalid(upload("olga", "", "id,ready,damaged,out\nnorth-tanks,1,200"), "/2");
}

Test(sheets, a_file_that_cannot_be_read_says_why)
{
    assert_contains(upload("olga", "", "name,nation\n\xc9\x63lair,north")->text, "UTF-8");
    assert_contains(CALL("POST", "olga", WAR "/units", .body = "i\0d\0,\0", .size = 6,
                         .headers = {"Content-Type: text/csv"})
                        ->text,
                    "UTF-8");
    assert_contains(POST("olga", WAR "/units", "name,nation")->text, "text/csv");
    assert_contains(upload("olga", "", "")->text, "header");
    assert_contains(upload("olga", "", "Tanks,north,frigate,3")->text, "header");
    assert_contains(upload("olga", "", "id,name,redy\nnorth-tanks,T,3")->text, "\\\"ready\\\"");
    assert_contains(upload("olga", "", "id,ready,Ready\nnorth-tanks,3,4")->text, "twice");
}

Test(sheets, a_name_that_two_share_is_refused)
{
    PATCH("olga", WAR "/nations/east", "{'name':'Realm'}");
    PATCH("olga", WAR "/nations/south", "{'name':'realm'}");
    PATCH("olga", WAR "/units/north-infantry", "{'name':'North Tanks'}");
    assert_like(upload("olga", "", "name,nation,class\nX,Realm,frigate\nNorth Tanks,north,frigate"),
                "/errors", "[{'column':'nation'},{'column':'name'}]");
}

Test(sheets, the_rights_are_those_of_single_edits)
{
    const char *both = "id,ready\nnorth-tanks,20\nsouth-tanks,20";
    assert_status(upload("oscar", "", "id,ready\nnorth-tanks,12"), 403);
    assert_like(upload("alice", "", both), "", "{'status':403,'errors':[{'row':3}]}");
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/stats/ready", "12");

    war_battle();
    assert_status(upload("olga", "?reason=r", both), 403);
    assert_problem(upload("dora", "", both), 422, "reason-required");
    assert_at(upload("dora", "?reason=New%20drafts", both), "/updated", "2");
    assert_at(GET(NULL, WAR "/log?order=desc&limit=1"), "/items/0/text/body", "'New drafts'");
}

Test(sheets, an_export_has_no_formula_and_imports_unchanged)
{
    static const char *const NAMES[] = {"=1+1",  "+1",        "-1",      "@SUM(A1)",   " =2 ",
                                        "a;=B1", "\\u0027=3", "大和, 🚀", "12\\\" guns"};
    for (size_t index = 0; index < sizeof NAMES / sizeof *NAMES; index++)
        assert_status(POST("olga", WAR "/units",
                           "{'id':'u%zu','nation':'north','name':'%s','stats':{'class':'frigate'}}",
                           index, NAMES[index]),
                      201);
    PATCH("olga", WAR "/units/u0", "{'retired':true}");

    const char *sheet = GET(NULL, WAR "/units.csv")->text;
    workspace_write("units.csv", sheet);
    assert_contains(sheet, "\ufeffid,name,nation,technology,retired,class,ready,");
    assert_status(shell("grep -E '(^|[,;])\"? *[=+@-]' units.csv"), 1);

    const char *before = head();
    assert_like(upload("mia", "", sheet), "", "{'created':0,'updated':0,'unchanged':14}");
    cr_assert_str_eq(head(), before);
    assert_lacks(GET(NULL, WAR "/units.csv?nation=south")->text, "north");
}

Test(sheets, five_thousand_rows_are_taken_and_one_more_is_not)
{
    workspace_write("army.csv",
                    shell("echo name,nation,class; seq -f '%%g,north,frigate' 5000")->out);
    const char *army = workspace_read("army.csv");
    assert_problem(upload("olga", "", text_of("%sX,north,frigate", army)), 413, "too-large");
    assert_problem(upload("olga", "", repeated("0123456789abcdef", (2 << 16) + 1)), 413,
                   "too-large");
    assert_at(upload("olga", "", army), "/created", "5000");
    assert_at(upload("olga", "", GET(NULL, WAR "/units.csv?nation=east")->text), "/unchanged", "1");
}

/* Work that grew with the square of a cell's length would outlast the client's patience here. */
Test(sheets, a_cell_as_long_as_a_whole_sheet_is_refused)
{
    const char *apostrophes = repeated("'", 2000000);
    assert_invalid(upload("alice", "?nation=north", text_of("name,class\n%s,frigate", apostrophes)),
                   "/2/name");
    assert_invalid(upload("alice", "?nation=north",
                          text_of("name,class\nA,%sfrigate", repeated("-", 2000000))),
                   "/2/class");
}
