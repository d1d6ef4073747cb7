/* A unit's location and details, in the API and in sheets. */
#include "sheets/upload.h"
#include "verify/forger.h"

#define TANKS WAR "/units/north-tanks"

TestSuite(descriptions, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *export(void)
{
    return GET(NULL, WAR "/units.csv")->text;
}

Test(descriptions, are_merged_listed_remembered_and_verified)
{
    const struct response *plain = GET(NULL, TANKS);
    assert_at(plain, "/location", "null");
    assert_at(plain, "/details", "{}");
    const struct response *edited =
        PATCH("alice", TANKS, "{'location':'Åby','details':{'Командир':'Vik','Motto':'On'}}");
    assert_like(edited, "", "{'location':'Åby','details':{'Командир':'Vik','Motto':'On'}}");
    cr_assert_str_neq(string_at(edited, "/revision"), string_at(plain, "/revision"));
    assert_at(PATCH("alice", TANKS, "{'details':{'Motto':null,'Flag':'red'}}"), "/details",
              "{'Командир':'Vik','Flag':'red'}");
    assert_at(GET(NULL, TANKS "/history"), "/items/0/changes",
              "[{'field':'details/Flag','before':null,'after':'red'},"
              " {'field':'details/Motto','before':'On','after':null}]");

    const struct response *there = GET(NULL, WAR "/units?location=%%C3%%85by");
    cr_assert_eq(length_at(there, "/items"), 1);
    assert_at(there, "/items/0/id", "'north-tanks'");
    assert_at(GET(NULL, WAR "/locations"), "/items", "[{'name':'Åby','units':1,'strength':12}]");
    assert_sound(shell("herald verify --json %s", war_save_log()));

    daemon_stop();
    daemon_start(0);
    assert_at(PATCH("alice", TANKS, "{'location':null}"), "/details/Flag", "'red'");
    assert_at(PATCH("alice", TANKS, "{'details':null}"), "/details", "{}");
    assert_at(GET(NULL, TANKS), "/location", "null");
}

Test(descriptions, a_unit_keeps_twenty_details_and_no_more)
{
    const char *twenty = "'d0':'x'";
    for (int number = 1; number < 20; number++)
        twenty = text_of("%s,'d%d':'x'", twenty, number);
    assert_status(PATCH("alice", TANKS, "{'details':{%s}}", twenty), 200);
    assert_invalid(PATCH("alice", TANKS, "{'location':'Åby','details':{'more':'x'}}"), "/details");
    assert_at(GET(NULL, TANKS), "/location", "null");
    assert_status(PATCH("alice", TANKS, "{'details':{'more':'x','d0':null}}"), 200);
    assert_invalid(PATCH("alice", TANKS, "{'details':{'d1':7}}"), "/details/d1");
    assert_problem(PATCH("bob", TANKS, "{'location':'Here'}"), 403, "forbidden");
}

Test(descriptions, a_sheet_keeps_further_columns_only_when_asked)
{
    assert_lacks(export(), "location");
    const char *sheet = "name,nation,class,ready,Location,Chef d’état,\"Notes, old\"\n"
                        "Guards,north,infantry,5,Cape,=Vik,\"two\nlines\"\n";
    assert_like(upload("alice", "", sheet), "/errors/0", "{'kind':'unknown-column'}");
    assert_at(upload("alice", "?details=true", sheet), "/created", "1");
    assert_like(GET(NULL, WAR "/units/north-guards"), "",
                "{'location':'Cape','details':{'Chef d’état':'=Vik','Notes, old':'two\\nlines'}}");

    assert_contains(export(), ",location,");
    assert_contains(export(), "details.Chef d’état");
    assert_contains(export(), "'=Vik");
    assert_like(upload("mia", "", export()), "", "{'created':0,'updated':0,'unchanged':6}");
    assert_at(upload("alice", "", sheet), "/unchanged", "1");
    assert_lacks(GET(NULL, WAR "/units.csv?location=Cape")->text, "north-tanks");

    assert_at(upload("alice", "?columns=Motto:details,Junk:",
                     "id,Motto,Junk,details.Flag\nnorth-tanks,On,x,red\n"),
              "/updated", "1");
    assert_at(GET(NULL, TANKS), "/details", "{'Motto':'On','Flag':'red'}");
}

Test(descriptions, a_misspelt_stat_that_is_kept_as_text_earns_a_warning)
{
    const struct response *tried =
        upload("alice", "?details=true&dry_run=true", "id,redy\nnorth-tanks,5\n");
    assert_contains(string_at(tried, "/warnings/0/detail"), "ready");
}

Test(descriptions, an_old_export_does_not_undo_a_move)
{
    assert_status(PATCH("alice", TANKS, "{'location':'Cape','details':{'Flag':'red'}}"), 200);
    const char *old = export();
    assert_status(PATCH("alice", TANKS, "{'location':'Ford','details':null}"), 200);
    assert_at(upload("alice", "", old), "/updated", "0");
    assert_like(GET(NULL, TANKS), "", "{'location':'Ford'}");
    assert_at(GET(NULL, TANKS), "/details", "{}");
}
