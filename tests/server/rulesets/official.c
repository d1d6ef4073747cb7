/* Official play under a ruleset, from the filing to the audit. */
#include "rulesets/fixture.h"

#include <herald/log.h>

TestSuite(ruleset_play, .init = start_raids, .fini = finish_test, .timeout = TEST_SECONDS);

static void assert_gold(int north, int south)
{
    assert_at(GET(NULL, WAR "/nations/north"), "/stats/gold", "%d", north);
    assert_at(GET(NULL, WAR "/nations/south"), "/stats/gold", "%d", south);
}

Test(ruleset_play, an_amended_and_sealed_roll_changes_units_and_nations)
{
    const char *attack = war_attack("alice", war_sealed_battle(), RAID);
    const char *secret = text_of("%064d", 7);
    char hash[HERALD_HEX_SIZE];
    herald_hash(secret, strlen(secret), hash);
    assert_status(POST("bob", text_of("%s/seal", attack), "{'hash':'%s'}", hash), 200);
    assert_status(POST("dora", text_of("%s/approve", attack),
                       "{'situation':{'night':true,'modifiers':[{'label':'Fog','value':3}]},"
                       "'reason':'It is dark.'}"),
                  200);
    assert_status(POST("bob", text_of("%s/reveal", attack), "{'secret':'%s'}", secret), 200);

    int blow = 2 * (first_face(direct_attack(attack, "roll")) + 3);
    assert_like(GET(NULL, WAR "/units/south-foot"), "", "{'stats':{'men':%d},'strength':%d}",
                100 - blow, 100 - blow);
    assert_at(GET(NULL, WAR "/units/north-foot"), "/stats/veteran", "true");
    assert_gold(55, 45);
    assert_like(GET(NULL, WAR "/audit"), "/directors/0",
                "{'rolls':1,'amendments':1,'dice':[{'sides':6,'thrown':1}]}");
    assert_log_sound();
}

Test(ruleset_play, a_filing_is_held_to_the_rulesets_own_terms)
{
    const char *attacks = text_of("%s/attacks", war_battle());
    const char *misspelt = edited(RAID, "}", ",'situation':{'nite':true}}");
    assert_invalid(POST("alice", attacks, "%s", misspelt), "/situation/nite");
    assert_status(PATCH("dora", WAR "/units/south-foot", "{'stats':{'men':0},'reason':'Plague.'}"),
                  200);
    const struct response *refused = POST("alice", attacks, RAID);
    assert_problem(refused, 422, "cannot-act");
    assert_contains(refused->text, "Nobody is left to raid.");
}

Test(ruleset_play, an_approved_attack_holds_just_the_nation_stats_that_it_could_change)
{
    const char *battle = war_battle();
    const char *raid = war_attack("alice", battle, RAID);
    const char *feast =
        war_attack("alice", battle, "{'action':'feast','attackers':['north-horse']}");
    const char *parade =
        war_attack("alice", battle, "{'action':'parade','attackers':['north-horse']}");
    direct_attack(raid, "approve");
    assert_problem(POST("dora", text_of("%s/roll", feast), "{}"), 409, "unit-held");
    assert_at(GET("dora", "%s", feast), "/blocked/code", "'unit-held'");
    direct_attack(parade, "roll");

    direct_attack(raid, "roll");
    direct_attack(feast, "roll");
    assert_at(GET(NULL, WAR "/nations/north"), "/stats", "{'gold':45,'fame':1}");
    assert_log_sound();
}

Test(ruleset_play, a_hold_outlasts_a_restart_and_ends_with_a_rejection)
{
    const char *battle = war_battle();
    const char *raid = war_attack("alice", battle, RAID);
    const char *feast =
        war_attack("alice", battle, "{'action':'feast','attackers':['north-horse']}");
    direct_attack(raid, "approve");
    daemon_stop();
    daemon_start(0);
    assert_problem(POST("dora", text_of("%s/roll", feast), "{}"), 409, "unit-held");
    assert_status(POST("dora", text_of("%s/reject", raid), "{'reason':'Out of range.'}"), 200);
    direct_attack(feast, "roll");
    assert_gold(40, 50);
}

Test(ruleset_play, a_fault_is_a_lawful_result_that_changes_nothing)
{
    assert_status(change_ruleset(edited(RAIDS, "veteran = yes", "men = 1 / (d1 - 1)")), 200);
    const struct response *rolled = direct_attack(war_attack("alice", war_battle(), RAID), "roll");
    assert_at(rolled, "/result/exchanges/0/outcome", "'fault'");
    assert_contains(string_at(rolled, "/result/exchanges/0/summary"), "ine 17");
    assert_at(GET(NULL, WAR "/units/south-foot"), "/stats/men", "100");
    assert_gold(50, 50);
    assert_log_sound();
}

Test(ruleset_play, old_rolls_replay_under_the_old_text_here_and_after_a_move)
{
    const char *battle = war_battle();
    const char *before = war_attack("alice", battle, RAID);
    int first = first_face(direct_attack(before, "roll"));
    const char *harsher = edited(RAIDS, "d6 +", "d4 + 20 +");
    assert_status(change_ruleset(harsher), 200);
    int second = first_face(direct_attack(war_attack("alice", battle, RAID), "roll")) + 20;
    assert_at(GET(NULL, "%s/odds", before), "/after/south-foot/men/0/value", "94");
    assert_log_sound();

    const char *log = war_save_log();
    daemon_stop();
    assert_status(shell("herald user add nina --data moved"), 0);
    assert_status(shell("herald import %s --data moved --owner nina", log), 0);
    daemon_start(.data = "moved");
    assert_at(GET(NULL, WAR "/units/south-foot"), "/stats/men", "%d", 100 - first - second);
    assert_gold(60, 40);
    cr_assert_str_eq(string_at(GET(NULL, WAR "/rules"), "/ruleset"), harsher);
    assert_contains(GET(NULL, "%s/report", before)->text, "[d6]");
}

Test(ruleset_play, a_new_text_must_be_sound_and_fit_what_is_stored)
{
    assert_like(change_ruleset(edited(RAIDS, "defender.men -=", "defender.mem -=")), "/errors/0",
                "{'line':14}");
    const struct response *unfit =
        change_ruleset(edited(RAIDS, "1000, default 100", "50, default 9"));
    assert_status(unfit, 422);
    assert_contains(unfit->text, "north-foot");
    assert_status(change_ruleset(edited(RAIDS, "1000, default 50", "20, default 9")), 422);

    assert_status(
        change_ruleset(edited(RAIDS, "  strength", "  zeal: 0 to 5, default 2\n  strength")), 200);
    assert_at(GET(NULL, WAR "/units/south-foot"), "/stats/zeal", "2");
    direct_attack(war_attack("alice", war_battle(), RAID), "roll");
    assert_log_sound();
}

static const struct response *upload(const char *sheet)
{
    return CALL("POST", "olga", WAR "/units", .body = sheet, .headers = {"Content-Type: text/csv"});
}

Test(ruleset_play, a_sheet_has_a_column_for_each_stat)
{
    assert_at(upload("Nation,Name,Men,Arm,Veteran\nNorth,Scouts,\"1,000\",light horse,yes\n"),
              "/created", "1");
    assert_at(GET(NULL, WAR "/units/north-scouts"), "/stats",
              "{'men':1000,'arm':'Light horse','veteran':true}");
    assert_at(upload(GET(NULL, WAR "/units.csv")->text), "/unchanged", "4");
    assert_like(upload("nation,name,men\nnorth,Horde,1001\n"), "/errors/0", "{'row':2}");
}
