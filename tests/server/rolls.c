/* A roll happens once, is final, and changes the stored units. */
#include "harness/harness.h"

#include <pthread.h>

TestSuite(rolls, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

/* The modifier puts any dice at the chart's low end. */
#define SURE_HIT "'situation':{'modifiers':[{'label':'point blank','value':-50}]}"

static const struct response *act_on(const char *user, const char *path, const char *verb)
{
    return POST(user, text_of("%s/%s", path, verb), "{}");
}

static const char *salvo(const char *user, const char *battle, const char *attacker,
                         const char *defender, int shots)
{
    return war_attack(user, battle,
                      "{'action':'shot','attackers':['%s'],'defenders':['%s'],'repeat':%d,%s}",
                      attacker, defender, shots, SURE_HIT);
}

static int rolls_in_log(void)
{
    return length_at(GET(NULL, WAR "/log?type=attack.rolled"), "/items");
}

Test(rolls, losses_are_applied_to_the_stored_unit)
{
    const char *attack = salvo("alice", war_battle(), "north-tanks", "south-tanks", 5);
    const struct response *rolled = act_on("dora", attack, "roll");
    assert_like(rolled, "", "{'status':'rolled','assurance':'signed'}");
    assert_like(rolled, "/result/after/south-tanks", "{'ready':7,'destroyed':5}");
    assert_like(GET(NULL, WAR "/units/south-tanks"), "",
                "{'stats':{'ready':7,'destroyed':5},'strength':7,'held_by':null}");
    assert_like(GET(NULL, WAR "/log/%d", number_at(rolled, "/entry")), "/entry",
                "{'type':'attack.rolled','actor':'dora'}");
}

static void *roll_as_dora(void *attack)
{
    return (void *)act_on("dora", attack, "roll");
}

Test(rolls, twenty_at_once_make_one_entry_and_twenty_equal_answers)
{
    enum {
        ROLLERS = 20
    };
    const char *attack = war_shot(war_battle());
    pthread_t threads[ROLLERS];
    for (size_t index = 0; index < ROLLERS; index++)
        pthread_create(&threads[index], NULL, roll_as_dora, (void *)attack);
    const struct response *replies[ROLLERS];
    for (size_t index = 0; index < ROLLERS; index++)
        pthread_join(threads[index], (void **)&replies[index]);

    for (size_t index = 0; index < ROLLERS; index++) {
        assert_status(replies[index], 200);
        cr_assert_str_eq(replies[index]->text, replies[0]->text);
    }
    cr_assert_eq(rolls_in_log(), 1);
}

Test(rolls, a_roll_survives_sigkill_and_is_answered_the_same)
{
    const char *battle = war_battle();
    const char *attack = war_shot(battle);
    const struct response *first = act_on("dora", attack, "roll");
    daemon_kill();
    daemon_start(0);
    war_shot(battle);

    const struct response *again = act_on("dora", attack, "roll");
    cr_assert_str_eq(again->text, first->text);
    cr_assert_str_eq(header_of(again, "Herald-Entry"), header_of(first, "Herald-Entry"));
    cr_assert_eq(rolls_in_log(), 1);
}

Test(rolls, a_result_cannot_be_undone)
{
    const char *attack = war_shot(war_battle());
    act_on("dora", attack, "roll");
    assert_problem(act_on("dora", attack, "approve"), 409, "wrong-state");
    assert_status(POST("dora", text_of("%s/reject", attack), "{'reason':'r'}"), 409);
    assert_status(POST("alice", text_of("%s/withdraw", attack), "{'reason':'r'}"), 409);
    assert_status(DELETE("olga", "%s", attack), 405);
}

Test(rolls, an_attack_takes_the_commitment_published_before_it)
{
    const char *battle = war_battle();
    const char *commitment = string_at(GET(NULL, "%s", battle), "/next_commitment");
    const char *body = text_of("{'action':'dice','situation':{'count':1,'sides':6},"
                               "'commitment':'%s','nonce':'c0ffee'}",
                               commitment);
    const char *attack = war_attack("alice", battle, "%s", body);
    assert_problem(POST("alice", text_of("%s/attacks", battle), "%s", body), 409,
                   "stale-commitment");

    const char *before = workspace_read(war_save_log());
    const struct response *rolled = act_on("dora", attack, "roll");
    const char *seed = string_at(rolled, "/seed");
    assert_at(rolled, "/assurance", "'committed'");
    assert_lacks(before, seed);
    assert_lacks(daemon_err(), seed);
    assert_contains(shell("printf %s | tr a-f A-F | basenc -d --base16 | sha256sum", seed)->out,
                    commitment);
}

Test(rolls, approval_holds_its_units_until_the_roll)
{
    const char *battle = war_battle();
    const char *first = war_shot(battle);
    const char *second = war_shot(battle);
    assert_at(act_on("dora", first, "approve"), "/status", "'approved'");

    assert_problem(act_on("dora", second, "approve"), 409, "unit-held");
    assert_problem(PATCH("dirk", WAR "/units/south-tanks", "{'stats':{'ready':1},'reason':'r'}"),
                   409, "unit-held");
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/held_by", "{'battle':1,'attack':1}");

    assert_status(POST("dora", text_of("%s/reject", first), "{'reason':'Out of range.'}"), 200);
    assert_status(act_on("dora", second, "approve"), 200);
}

Test(rolls, an_amendment_needs_a_reason_and_keeps_both_versions)
{
    const char *approve = text_of("%s/approve", war_shot(war_battle()));
    assert_invalid(POST("dora", approve, "{'repeat':2}"), "/reason");
    assert_invalid(POST("dora", approve, "{'repeat':101,'reason':'r'}"), "/repeat");
    assert_like(POST("dora", approve, "{'repeat':2,'reason':'Two are in range.'}"), "",
                "{'repeat':2,'approval':{'reason':'Two are in range.',"
                "'amended_from':{'repeat':1,'situation':{}}}}");
}

Test(rolls, repeating_the_filed_terms_is_no_amendment)
{
    const char *approve = text_of("%s/approve", war_shot(war_battle()));
    assert_at(POST("dora", approve, "{'repeat':1,'situation':{}}"), "/approval/amended_from",
              "null");
}

Test(rolls, roll_all_takes_the_approved_first_and_rejects_what_cannot_be_made)
{
    const char *battle = war_battle();
    const char *too_late = salvo("bob", battle, "south-tanks", "north-tanks", 1);
    salvo("alice", battle, "north-tanks", "south-infantry", 1);
    act_on("dora", salvo("alice", battle, "north-tanks", "south-tanks", 12), "approve");

    assert_like(act_on("dora", battle, "roll"), "",
                "{'rolled':[3,2],'rejected':[1],'left':[],'unrolled_count':0}");
    assert_contains(string_at(GET(NULL, "%s", too_late), "/reason"), "South Tanks");
}

Test(rolls, fire_within_a_round_is_simultaneous)
{
    const char *battle = war_battle();
    assert_status(act_on("dora", battle, "rounds"), 201);
    act_on("dora", salvo("alice", battle, "north-tanks", "south-tanks", 12), "roll");
    const char *reply = salvo("bob", battle, "south-tanks", "north-tanks", 9);
    assert_at(act_on("dora", reply, "roll"), "/input/attackers/0/stats/ready", "12");
    assert_like(GET(NULL, WAR "/units/south-tanks"), "/stats", "{'ready':0,'destroyed':12}");
    assert_at(GET(NULL, WAR "/units/north-tanks"), "/stats/ready", "3");

    assert_like(act_on("dora", battle, "rounds"), "", "{'id':2,'strength':[13,10]}");
    assert_problem(
        POST("bob", text_of("%s/attacks", battle),
             "{'action':'shot','attackers':['south-tanks'],'defenders':['north-tanks']}"),
        422, "cannot-act");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(rolls, a_reclassified_unit_still_returns_fire_from_before_its_losses)
{
    PATCH("olga", WAR "/units/north-tanks", "{'stats':{'ready':1}}");
    const char *battle = war_battle();
    act_on("dora", battle, "rounds");
    const char *sure_hit =
        war_attack("bob", battle,
                   "{'action':'shot','attackers':['south-tanks'],'defenders':['north-tanks'],"
                   "'situation':{'modifiers':[{'label':'Point blank','value':-20}]}}");
    assert_at(act_on("dora", sure_hit, "roll"), "/result/after/north-tanks/ready", "0");

    assert_status(POST("dirk", WAR "/units/north-tanks/reviews",
                       "{'verdict':'reclassified','stats':{'class':'light-tank'},'reason':'r'}"),
                  201);
    assert_like(act_on("dora", war_shot(battle), "roll"), "/input/attackers/0/stats",
                "{'class':'light-tank','ready':1,'destroyed':0}");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(rolls, a_unit_that_began_the_round_spent_is_told_that_the_round_is_why)
{
    const char *unit = WAR "/units/north-tanks";
    PATCH("olga", unit, "{'stats':{'ready':0,'out':1}}");
    const char *battle = war_battle();
    act_on("dora", battle, "rounds");
    PATCH("dora", unit, "{'stats':{'ready':1,'out':0},'reason':'Repaired.'}");
    const struct response *refused =
        POST("alice", text_of("%s/attacks", battle),
             "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']}");
    assert_contains(string_at(refused, "/detail"), "as they stood when round 1 began");
}

Test(rolls, an_edit_counts_within_a_round_only_if_it_mends_what_came_before)
{
    const char *battle = war_battle();
    const char *unit = WAR "/units/north-tanks";
    const char *attackers = "/input/attackers/0/stats";
    int round = number_at(act_on("dora", battle, "rounds"), "/entry");

    PATCH("dora", unit, "{'stats':{'ready':30,'class':'bomber'},'reason':'r'}");
    PATCH("dora", unit, "{'stats':{'ready':20},'reason':'r','corrects':%d}", round + 1);
    assert_like(act_on("dora", war_shot(battle), "roll"), attackers,
                "{'class':'main-battle-tank','ready':12}");

    PATCH("dora", unit, "{'stats':{'ready':5},'reason':'r','corrects':%d}", round - 1);
    assert_like(act_on("dora", war_shot(battle), "roll"), attackers,
                "{'class':'main-battle-tank','ready':5}");

    POST("dirk", text_of("%s/reviews", unit),
         "{'verdict':'reclassified','stats':{'class':'artillery'},'reason':'r'}");
    assert_like(act_on("dora", war_shot(battle), "roll"), attackers, "{'class':'artillery'}");
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(rolls, a_mistake_is_mended_by_an_edit_that_names_it)
{
    const char *attack = salvo("alice", war_battle(), "north-tanks", "south-tanks", 1);
    int entry = number_at(act_on("dora", attack, "roll"), "/entry");
    const char *unit = WAR "/units/south-tanks";
    assert_invalid(PATCH("dora", unit, "{'stats':{'ready':12},'corrects':%d}", entry), "/reason");
    assert_invalid(PATCH("dora", unit, "{'reason':'r','corrects':999}"), "/corrects");
    assert_at(PATCH("dora", unit, "{'stats':{'ready':12},'reason':'r','corrects':%d}", entry),
              "/stats/ready", "12");
    assert_at(GET(NULL, "%s", attack), "/result/after/south-tanks/ready", "11");
}
