/* An export that comes back after the campaign has moved on. */
#include "upload.h"

TestSuite(sheets_round_trip, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void export_units(void)
{
    workspace_write("units.csv", GET(NULL, WAR "/units.csv")->text);
}

static const char *edited(const char *sed_script)
{
    return shell("sed -E '%s' units.csv", sed_script)->out;
}

static void lose_three_tanks(void)
{
    assert_status(PATCH("olga", WAR "/units/north-tanks", "{'stats':{'ready':9,'destroyed':3}}"),
                  200);
}

Test(sheets_round_trip, the_losses_of_a_roll_stand)
{
    export_units();
    const char *battle = war_battle();
    while (number_at(GET(NULL, WAR "/units/south-tanks"), "/stats/ready") == 12)
        assert_status(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"), 200);

    const char *sheet = edited("$a,Reserve,north,,infantry,10,100,0,0");
    assert_like(upload("dora", "", sheet), "", "{'created':1,'updated':0}");
    cr_assert_lt(number_at(GET(NULL, WAR "/units/south-tanks"), "/stats/ready"), 12);
}

Test(sheets_round_trip, what_the_sender_changed_is_applied_beside_them)
{
    export_units();
    lose_three_tanks();
    assert_like(
        upload("olga", "", edited("1b;/north-tanks/!d;s/North Tanks/Guards/")), "/rows",
        "[{'changes':[{'to':'Guards'}],'kept':[{'sheet':12,'value':9},{'field':'destroyed'}]}]");
    assert_like(upload("olga", "", edited("1b;/north-tanks/!d;s/,12,/,+2,/")), "/rows",
                "[{'name':'Guards','changes':[{'from':9,'to':11}]}]");
}

Test(sheets_round_trip, a_cell_that_both_changed_is_a_conflict)
{
    export_units();
    lose_three_tanks();
    const char *sheet = edited("/north-tanks/s/,12,/,20,/");
    assert_like(upload("olga", "", sheet), "",
                "{'status':409,'errors':[{'column':'ready','kind':'conflict'}]}");
    assert_at(upload("olga", "?conflicts=campaign", sheet), "/updated", "0");
    assert_at(upload("olga", "?conflicts=sheet", sheet), "/updated", "1");
    assert_like(GET(NULL, WAR "/units/north-tanks"), "/stats", "{'ready':20,'destroyed':3}");
    assert_at(upload("olga", "", sheet), "/updated", "0");
}

Test(sheets_round_trip, rows_may_be_sorted_copied_or_lose_their_ids)
{
    export_units();
    lose_three_tanks();
    const char *sorted = shell("head -1 units.csv; tail -n +2 units.csv | sort -r")->out;
    assert_at(upload("olga", "", sorted), "/unchanged", "5");
    assert_at(upload("olga", "", shell("cut -d, -f2- units.csv")->out), "/unchanged", "5");
    assert_status(upload("olga", "", edited("/north-tanks/{p;s/North Tanks/Copy/}")), 422);
    assert_like(upload("olga", "", edited("/north-tanks/{p;s/^[^,]*//;s/North Tanks/Copy/}")), "",
                "{'created':1,'updated':0}");
    assert_at(GET(NULL, WAR "/units/north-copy"), "/stats/ready", "12");
}

Test(sheets_round_trip, a_sheet_without_stamps_sets_every_cell)
{
    export_units();
    lose_three_tanks();
    assert_invalid(upload("olga", "", edited("2s/v1/v/")), "/2/export_stamp");
    assert_at(upload("olga", "", edited("s/,[^,]*$//")), "/updated", "1");
}

Test(sheets_round_trip, an_export_survives_libreoffice)
{
    upload("olga", "?nation=north",
           "name,class,retired\n=1+1,frigate,\n\"Côte \"\"d’Or\"\", 大和\",frigate,yes\n");
    export_units();
    lose_three_tanks();
    const char *convert = "soffice -env:UserInstallation=\"file://$PWD/profile\" --headless";
    assert_status(shell("%s --infilter=CSV:44,34,76 --convert-to xlsx units.csv", convert), 0);
    assert_status(shell("%s --convert-to 'csv:Text - txt - csv (StarCalc):59,34,76' --outdir back "
                        "units.xlsx",
                        convert),
                  0);
    assert_like(upload("olga", "", workspace_read("back/units.csv")), "",
                "{'created':0,'updated':0,'unchanged':7}");
}
