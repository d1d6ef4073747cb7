/* GET /audit, against the log that it sums up. */
#include "harness/harness.h"

#include <stdlib.h>

TestSuite(audit, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define SHOT "'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']"
#define SURE_HIT "'situation':{'modifiers':[{'label':'point blank','value':-50}]}"
#define SURE_MISS "'situation':{'modifiers':[{'label':'fog','value':50}]}"
#define DIRK "/directors/0"
#define DORA "/directors/1"
#define NORTH "/nations/1"
#define SOUTH "/nations/2"

static const struct response *audit(void)
{
    const struct response *reply = GET(NULL, WAR "/audit");
    assert_status(reply, 200);
    return reply;
}

static const struct response *direct(const char *path, const char *verb, const char *body)
{
    const struct response *reply = POST("dora", text_of("%s/%s", path, verb), "%s", body);
    assert_status(reply, 200);
    return reply;
}

static const struct response *reject(const char *attack)
{
    return direct(attack, "reject", "{'reason':'Out of range.'}");
}

static const char *dice(const char *user, const char *battle, int count, int sides)
{
    return war_attack(user, battle, "{'action':'dice','situation':{'count':%d,'sides':%d}}", count,
                      sides);
}

/* The count of each face of a d6 in the log, among the throws that jq's `filter` picks. */
static const char *faces_in_log(const char *filter)
{
    const struct run *run =
        shell("jq -cs '[.[].entry.data.result.exchanges[]?.throws[] | select(.sides == 6 and (%s))"
              " | .faces[]] as $all | [range(1; 7) as $face | $all | map(select(. == $face)) | "
              "length]' %s",
              filter, war_save_log());
    assert_status(run, 0);
    return run->out;
}

Test(audit, a_new_campaign_has_too_few_rolls_to_tell)
{
    assert_like(audit(), "",
                "{'comparisons':0,'directors':[{'user':'dirk','status':'active','rolls':0,"
                "'rejected':[],'dice':[]},{'user':'dora'}],"
                "'nations':[{'nation':'east','name':'East','rolls':0,'dice':[]},{},{}]}");
    assert_contains(string_at(audit(), "/summary"), "too few");
}

Test(audit, each_directors_acts_are_counted_once)
{
    const char *battle = war_battle();
    const char *amended = war_shot(battle);
    direct(amended, "approve", "{'repeat':2,'reason':'Two can fire.'}");
    direct(amended, "roll", "{}");
    direct(amended, "roll", "{}");
    direct(war_shot(battle), "roll", "{}");
    reject(war_shot(battle));
    assert_status(POST("alice", text_of("%s/withdraw", war_shot(battle)), "{'reason':'No.'}"), 200);

    const char *reviews = WAR "/units/south-tanks/reviews";
    assert_status(PATCH("dirk", WAR "/units/north-tanks", "{'name':'Tanks'}"), 422);
    assert_status(PATCH("dirk", WAR "/units/north-tanks", "{'name':'T','reason':'Typo.'}"), 200);
    assert_status(POST("dirk", reviews, "{'verdict':'upheld','reason':'Fair.'}"), 201);
    assert_status(POST("dirk", reviews,
                       "{'verdict':'reclassified','stats':{'class':'infantry'},'reason':'Thin.'}"),
                  201);

    assert_like(audit(), DORA, "{'rolls':2,'amendments':1,'rejections':1,'unit_edits':0}");
    assert_like(audit(), DIRK, "{'rolls':0,'amendments':0,'rejections':0,'unit_edits':2}");
}

Test(audit, faces_are_those_of_the_log_and_go_to_the_nation_that_threw)
{
    const char *battle = war_battle();
    war_attack("bob", battle,
               "{'action':'shot','attackers':['south-tanks'],'defenders':['north-infantry']}");
    war_attack("alice", battle, "{" SHOT ",'repeat':12,%s}", SURE_MISS);
    war_attack("alice", battle, "{" SHOT ",'repeat':12,%s}", SURE_MISS);
    direct(battle, "roll", "{}");

    const struct response *reply = audit();
    assert_like(reply, DORA "/dice", "[{'sides':6,'faces':%s}]", faces_in_log("true"));
    assert_like(reply, NORTH, "{'rolls':2,'dice':[{'faces':%s,'bands':6}]}",
                faces_in_log(".unit != \"south-tanks\""));
    assert_like(reply, SOUTH, "{'rolls':1,'dice':[{'faces':%s,'verdict':'too-few'}]}",
                faces_in_log(".unit == \"south-tanks\""));
    assert_at(reply, "/comparisons", "2");
}

Test(audit, plain_dice_are_the_filers_nations_if_they_have_just_one_in_the_battle)
{
    assert_status(PATCH("olga", WAR "/nations/east", "{'players':['alice','bob']}"), 200);
    assert_status(PATCH("olga", WAR "/nations/south", "{'players':['bob','carol']}"), 200);
    assert_status(PATCH("olga", WAR "/nations/north", "{'players':['alice','carol']}"), 200);
    const char *battle = war_battle();
    dice("alice", battle, 3, 20);
    dice("alice", battle, 60, 1000);
    dice("carol", battle, 4, 20);
    dice("dora", battle, 5, 20);
    direct(battle, "roll", "{}");

    assert_like(audit(), DORA "/dice", "[{'sides':20,'thrown':12},{'sides':1000,'thrown':60}]");
    assert_like(audit(), "/nations",
                "[{'dice':[]},{'rolls':2,'dice':[{'thrown':3},{'bands':11}]},{'dice':[]}]");
}

/* The first face of a battle's first attack, by the recipe in the manual. */
static int first_face(const struct response *rejected)
{
    const struct run *run =
        shell("{ printf '[\"herald-dice-1\",\"war\",1,1,\"\",[]]'; head -c 4 /dev/zero; }"
              " | openssl dgst -sha256 -mac HMAC -macopt hexkey:%s -r | cut -c 1-8",
              string_at(rejected, "/seed"));
    return (int)(strtoul(run->out, NULL, 16) % 1000 + 1);
}

Test(audit, a_rejection_shows_the_dice_that_its_seed_gives)
{
    const struct response *rejected = reject(dice("alice", war_battle(), 1, 1000));
    assert_like(audit(), DORA,
                "{'dice':[],'rejected':[{'battle':1,'attack':1,'entry':%d,'reason':'Out of range.',"
                "'would_have_rolled':{'outcomes':['rolled'],'throws':[{'faces':[%d]}]}}]}",
                number_at(rejected, "/entry"), first_face(rejected));
}

Test(audit, a_rejection_is_of_the_attack_as_it_stood)
{
    const char *battle = war_battle();
    reject(war_attack("alice", battle, "{" SHOT "," SURE_HIT "}"));
    const char *amended = war_attack("alice", battle, "{" SHOT "," SURE_HIT "}");
    direct(amended, "approve", "{'repeat':2,'reason':'Two can fire.'}");
    reject(amended);
    assert_status(PATCH("dora", WAR "/units/south-tanks", "{'retired':true,'reason':'x'}"), 200);

    assert_like(audit(), DORA "/rejected",
                "[{'would_have_rolled':{'outcomes':['destroyed','destroyed']}},"
                "{'would_have_rolled':{'outcomes':['destroyed']}}]");
    assert_at(GET(NULL, WAR "/units/south-tanks"), "/stats/ready", "12");
}

Test(audit, an_attack_that_could_no_longer_be_made_is_unknown_with_the_cause)
{
    const char *battle = war_battle();
    war_shot(battle);
    assert_status(PATCH("dora", WAR "/units/south-tanks", "{'retired':true,'reason':'x'}"), 200);
    direct(battle, "roll", "{}");
    assert_at(audit(), DORA "/rejected/0/would_have_rolled", "'unknown'");
    assert_contains(string_at(audit(), DORA "/rejected/0/cause"), "South Tanks is retired");
}

Test(audit, an_owner_who_rejects_by_closing_is_listed)
{
    const char *battle = war_battle();
    war_shot(battle);
    direct(battle, "release", "{}");
    assert_status(POST("olga", text_of("%s/close", battle), "{}"), 200);
    assert_like(audit(), "/directors/2",
                "{'user':'olga','status':'never','rejected':[{'closing':true}]}");
}

Test(audit, the_last_hundred_rejections_are_kept_and_a_huge_one_is_cut)
{
    const char *battle = war_battle();
    for (int count = 0; count < 101; count++)
        dice("alice", battle, 1, 6);
    war_attack("alice", battle, "{'action':'dice','situation':{'count':200,'sides':6},'repeat':5}");
    direct(battle, "close", "{}");

    const struct response *reply = audit();
    assert_at(reply, DORA "/rejections", "102");
    cr_assert_eq(length_at(reply, DORA "/rejected"), 100);
    assert_at(reply, DORA "/rejected/99/attack", "3");
    assert_like(reply, DORA "/rejected/0/would_have_rolled",
                "{'throws':[{},{}],'throws_omitted':3}");
}

Test(audit, it_is_the_same_after_an_import)
{
    const char *battle = war_battle();
    const char *amended = war_shot(battle);
    direct(amended, "approve", "{'repeat':3,'reason':'Three can fire.'}");
    reject(amended);
    const char *waiting = war_shot(battle);
    direct(war_attack("alice", battle, "{" SHOT ",'repeat':8}"), "roll", "{}");
    assert_status(
        POST("olga", text_of(WAR "/log/%d/redact", number_at(reject(waiting), "/entry")), "{}"),
        200);
    direct(dice("bob", battle, 100, 10), "roll", "{}");
    assert_status(PATCH("dirk", WAR "/units/north-tanks", "{'name':'T','reason':'Typo.'}"), 200);
    /* A move ends every role, so these end first. */
    assert_status(POST("olga", WAR "/directors/dirk/revoke", "{'reason':'x'}"), 200);
    assert_status(POST("olga", WAR "/directors/dora/revoke", "{'reason':'x','dishonesty':true}"),
                  200);
    const char *before = audit()->text;

    assert_status(
        shell("herald user add new --data other && herald import %s --data other --owner new",
              war_save_log()),
        0);
    daemon_stop();
    daemon_start(.data = "other");
    cr_assert_str_eq(audit()->text, before);
}
