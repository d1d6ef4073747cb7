/* The words of each system's situations, and of a ruleset's. */
#include "orders/posts.h"

TestSuite(order_situations, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

/* Alice's Red and Rose against bob's Blue and Navy, which all have those stats. Gives the battle.
 */
static const char *stage(const char *rules, const char *stats)
{
    static const char *const UNITS[][2] = {
        {"a", "Red"}, {"a", "Rose"}, {"b", "Blue"}, {"b", "Navy"}};
    assert_status(POST("olga", "/v1/campaigns", "{'id':'c','name':'C',%s}", rules), 201);
    assert_status(POST("olga", "/v1/campaigns/c/directors", "{'user':'dora'}"), 201);
    assert_status(
        POST("olga", "/v1/campaigns/c/nations", "{'id':'a','name':'A','players':['alice']}"), 201);
    assert_status(
        POST("olga", "/v1/campaigns/c/nations", "{'id':'b','name':'B','players':['bob']}"), 201);
    for (size_t index = 0; index < sizeof UNITS / sizeof *UNITS; index++)
        assert_status(POST("dora", "/v1/campaigns/c/units",
                           "{'nation':'%s','name':'%s','stats':%s}", UNITS[index][0],
                           UNITS[index][1], stats),
                      201);
    assert_status(POST("alice", "/v1/campaigns/c/battles", "{'title':'T','sides':[['a'],['b']]}"),
                  201);
    assert_status(POST("dora", "/v1/campaigns/c/battles/1/accept", "{}"), 200);
    return "/v1/campaigns/c/battles/1";
}

/* With the stats of one of the system's demo units. */
static const char *stage_system(const char *system, const char *name)
{
    const json_t *units = value_at(GET(NULL, "/v1/systems/%s/demo", system), "/units");
    const json_t *unit = json_array_get(units, 0);
    for (size_t index = 1; strcmp(string_at(unit, "/name"), name) != 0; index++)
        unit = json_array_get(units, index);
    char *stats = json_dumps(value_at(unit, "/stats"), 0);
    const char *battle = stage(text_of("'system':'%s'", system), stats);
    free(stats);
    return battle;
}

static void assert_reads(const char *battle, const char *text, const char *action,
                         const char *situation)
{
    const struct response *read = preview("alice", battle, text);
    cr_assert_eq(read->status, 200, "%s\n%s", text, read->text);
    assert_at(read, "/attacks/0/action", "'%s'", action);
    assert_at(read, "/attacks/0/situation", "%s", situation);
}

Test(order_situations, world_story)
{
    const char *battle = stage("'system':'world-story'", "{'class':'infantry','ready':5}");
    assert_reads(battle, "Red -> Blue", "shot", "{}");
    assert_reads(battle, "Red -> Blue: Dug in, night attack, defender night, +1 (rain, and mud)",
                 "firefight",
                 "{'defender':['dug-in','night'],'attacker':['night'],"
                 "'modifiers':[{'label':'rain, and mud','value':1}]}");
    assert_reads(battle, "-> dice, count 2, sides=6", "dice", "{'count':2,'sides':6}");
    assert_reads(battle, "-> : roll, formula max(d6, d8) + 1", "roll",
                 "{'formula':'max(d6, d8) + 1'}");
}

Test(order_situations, advantage)
{
    const char *battle = stage_system("advantage", "Greenwood Company");
    assert_reads(battle, "Red, Rose -> Blue: flank, terror, max odds 2:1", "clash",
                 "{'position':'flank','fear':'terror','max_odds':'2:1'}");
    assert_reads(battle, "Red -> Blue: height, fortification 2, no special circumstances", "volley",
                 "{'height':true,'fortification':2,'special_circumstances':false}");
    assert_reads(battle, "Red and Rose -> rest", "rest", "{}");
    refused(preview("alice", battle, "Red -> Blue: flank, rear"), 1, "contradicts");
    refused(preview("alice", battle, "Red -> Blue: max odds 12:1"), 1, "no part");
    refused(preview("alice", battle, "Red -> rest, +1 tents"), 1, "takes no modifiers");
}

Test(order_situations, brigade)
{
    const char *battle = stage_system("brigade", "Fenland Fusiliers");
    assert_reads(
        battle,
        "Red, Rose -> Blue: battle, hills, defensive rating 2, fortifications facing n level 3, "
        "fortifications e 1, from ne, Rose line second, Blue moved, flanks turned defender 1, +10% "
        "surprise",
        "battle",
        "{'terrain':['hills'],'defensive_rating':2,'flanks_turned':{'defender':1},"
        "'fortifications':[{'facing':'n','level':3},{'facing':'e','level':1}],"
        "'units':{'a-red':{'from':'ne'},'a-rose':{'from':'ne','line':'second'},'b-blue':{'moved':"
        "true}},"
        "'modifiers':[{'label':'surprise','value':10}]}");
    refused(preview("alice", battle, "Red -> Blue: battle, Navy moved"), 1, "no part");
}

Test(order_situations, mass_combat)
{
    const char *battle = stage_system("mass-combat", "The Heron Bows");
    assert_reads(battle, "Red -> Blue: ranged, cover +1", "attack", "{'mode':'ranged','cover':1}");
    assert_reads(battle, "Red -> : Change formation, relaxed, engaged", "change-formation",
                 "{'formation':'relaxed','engaged':true}");
}

Test(order_situations, skirmish)
{
    const char *battle = stage_system("skirmish", "Wenna Quarrel");
    assert_reads(battle, "Red, Rose -> Blue: charging, uphill Blue, hit locations", "melee",
                 "{'charging':['a-red','a-rose'],'uphill':['b-blue'],'hit_locations':true}");
    assert_reads(battle, "Red -> Blue: return fire", "missile", "{'return_fire':true}");
    assert_reads(battle, "Red, Rose -> Blue, Navy: engage Red Navy, shoot Rose Blue", "period",
                 "{'engage':{'a-red':'b-navy'},'shoot':{'a-rose':'b-blue'}}");

    assert_status(PATCH("dora", "/v1/campaigns/c/units/b-navy", "{'retired':true,'reason':'r'}"),
                  200);
    refused(preview("alice", battle, "Red -> Navy"), 1, "retired");
}

Test(order_situations, a_ruleset_has_its_asks_and_its_first_action_that_can_be_taken)
{
    const char *battle =
        stage("'ruleset':'ruleset \\'R\\'\\nunit\\n men: 0 to 99, changing\\n"
              "action Bomb: 1 attacker, 1 defender\\n require attacker.men > 50, \\'Too few.\\'\\n"
              "action Storm \\'All-out storm\\': 1 to 5 attackers, 1 defender\\n"
              " ask dug_in: yes or no, default no\\n ask range: 0 to 9, default 0\\n"
              " ask sky: one of \\'Clear\\', \\'Heavy rain\\', default \\'Clear\\'\\n"
              " defender.men -= d6 + modifiers + range\\n'",
              "{'men':10}");
    assert_reads(battle, "Red -> Blue", "Storm", "{}");
    assert_reads(battle, "Red -> Blue: all-out storm, dug in, range 3, heavy rain", "Storm",
                 "{'dug_in':true,'range':3,'sky':'Heavy rain'}");
    assert_like(preview("alice", battle, "Red -> Blue: +2 zeal"), "/attacks/0/modifiers",
                "[{'helps':null}]");
    refused(preview("alice", battle, "Red -> Blue: bomb"), 1, "Too few.");
}
