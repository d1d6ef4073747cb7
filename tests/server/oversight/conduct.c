/* The audit's list of amendments, and its count of units that a director raises mid-battle. */
#include "harness/harness.h"

TestSuite(conduct, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define DORA "/directors/1"

static void raise_for(const char *user, const char *nation)
{
    static int raised;
    assert_status(POST(user, WAR "/units",
                       "{'nation':'%s','name':'U%d','stats':{'class':'infantry'}}", nation,
                       ++raised),
                  201);
}

Test(conduct, only_units_raised_in_a_battle_of_their_own_count)
{
    raise_for("dora", "north");
    const char *battle = war_battle();
    raise_for("dora", "north");
    raise_for("dora", "east");
    raise_for("dirk", "north");
    assert_status(POST("dora", text_of("%s/nations", battle), "{'nation':'east','side':1}"), 201);
    raise_for("dora", "east");
    assert_status(POST("dora", text_of("%s/release", battle), "{}"), 200);
    raise_for("dora", "north");
    assert_like(GET(NULL, WAR "/audit"), "/directors",
                "[{'user':'dirk','units_raised':0},{'user':'dora','units_raised':2}]");
}

Test(conduct, an_amendment_shows_its_filer_its_reason_and_its_change)
{
    const char *battle = war_battle();
    assert_status(POST("dora", text_of("%s/roll", war_shot(battle)), "{}"), 200);
    const char *attack =
        war_attack("alice", battle, "{'action':'dice','situation':{'count':1,'sides':6}}");
    assert_status(POST("dora", text_of("%s/approve", attack), "{'repeat':2,'reason':'Twice.'}"),
                  200);
    const struct response *audit = GET(NULL, WAR "/audit");
    assert_like(audit, DORA "/amended",
                "[{'attack':2,'filed_by':'alice','reason':'Twice.','filed':{'repeat':1},"
                "'approved':{'repeat':2,'situation':{'sides':6}}}]");

    int entry = number_at(audit, DORA "/amended/0/reason_entry");
    assert_status(POST("olga", text_of(WAR "/log/%d/redact", entry), "{}"), 200);
    assert_at(GET(NULL, WAR "/audit"), DORA "/amended/0/reason", "null");
}
