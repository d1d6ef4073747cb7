/* A battle's life, and what may be filed in it. */
#include "harness/harness.h"

TestSuite(battles, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *file_shot(const char *user, const char *attackers,
                                        const char *defenders)
{
    return POST(user, WAR "/battles/1/attacks",
                "{'action':'shot','attackers':[%s],'defenders':[%s]}", attackers, defenders);
}

Test(battles, the_roster_has_each_nations_rating_and_modifiers)
{
    PATCH("olga", WAR "/nations/north", "{'science_adjustment':210}");
    const struct response *battle = GET(NULL, "%s", war_battle());
    assert_like(battle, "", "{'status':'open','director':'dora','sides':[['north'],['south']]}");
    assert_like(battle, "/roster/0",
                "{'nation':'north','side':0,'science':210,'strength':22,"
                "'modifiers':{'attacking':-2,'defending':2}}");
}

Test(battles, a_closed_battle_keeps_the_roster_that_it_ended_with)
{
    POST("dora", text_of("%s/close", war_battle()), "{}");
    PATCH("olga", WAR "/nations/north", "{'science_adjustment':210}");
    assert_like(GET(NULL, WAR "/battles/1"), "", "{'status':'closed','next_commitment':null}");
    assert_at(GET(NULL, WAR "/battles/1"), "/roster/0/science", "0");
}

Test(battles, a_nation_must_exist_and_have_one_side)
{
#define SIDES_WITH "{'title':'T','sides':[['north'],['south',%s]]}"
    assert_invalid(POST("dora", WAR "/battles", SIDES_WITH, "'west'"), "/sides/1/1");
    assert_invalid(POST("dora", WAR "/battles", SIDES_WITH, "'north'"), "/sides/1/1");
    assert_at(GET(NULL, WAR "/battles"), "/items", "[]");
}

Test(battles, nothing_is_filed_before_acceptance_or_after_declining)
{
    POST("alice", WAR "/battles", "{'title':'T','sides':[['north'],['south']]}");
    assert_problem(file_shot("alice", "'north-tanks'", "'south-tanks'"), 409, "wrong-state");
    assert_at(POST("alice", WAR "/battles/1/decline", "{}"), "/status", "'declined'");
    assert_problem(POST("dora", WAR "/battles/1/accept", "{}"), 409, "wrong-state");
}

Test(battles, each_bad_unit_is_named_by_its_place)
{
    PATCH("bob", WAR "/units/south-infantry", "{'retired':true}");
    war_battle();
    assert_invalid(file_shot("alice", "'north-tanks'", "'south-tank'"), "/defenders/0");
    assert_invalid(file_shot("alice", "'north-tanks'", "'east-tanks'"), "/defenders/0");
    assert_invalid(file_shot("alice", "'north-tanks'", "'north-infantry'"), "/defenders/0");
    assert_invalid(file_shot("alice", "'north-tanks'", "'south-infantry'"), "/defenders/0");
    assert_invalid(file_shot("dora", "'north-tanks','south-tanks'", ""), "/attackers/1");
    assert_status(file_shot("alice", "'south-tanks'", "'north-tanks'"), 403);
    assert_at(GET(NULL, WAR "/battles/1"), "/attack_count", "0");
}

Test(battles, a_mistyped_order_is_named_with_the_right_word)
{
    const struct response *refused =
        POST("alice", text_of("%s/attacks", war_battle()),
             "{'action':'firefight','attackers':['north-infantry'],'defenders':['south-infantry'],"
             "'situation':{'attacker':['ambsh']}}");
    assert_invalid(refused, "/situation/attacker/0");
    assert_contains(string_at(refused, "/detail"), "\"ambsh\"");
    assert_contains(string_at(refused, "/detail"), "\"ambush\"");
}

Test(battles, a_nation_joins_a_side_or_begins_one)
{
    const char *nations = text_of("%s/nations", war_battle());
    assert_invalid(POST("dora", nations, "{'nation':'east','side':3}"), "/side");
    assert_problem(POST("dora", nations, "{'nation':'south','side':0}"), 409, "taken");
    assert_like(POST("dora", nations, "{'nation':'east','side':2}"), "", "{'side':2}");
    assert_status(file_shot("carol", "'east-tanks'", "'south-tanks'"), 201);
}

Test(battles, a_director_cannot_get_into_their_own_battle)
{
    const char *battle = war_battle();
    assert_problem(PATCH("olga", WAR "/nations/south", "{'players':['bob','dora']}"), 409,
                   "conflict-of-interest");
    assert_at(GET(NULL, WAR "/nations/south"), "/players", "['bob']");

    assert_status(PATCH("olga", WAR "/nations/east", "{'players':['dora']}"), 200);
    assert_problem(POST("dora", text_of("%s/nations", battle), "{'nation':'east','side':0}"), 409,
                   "conflict-of-interest");
}

Test(battles, an_owner_closes_only_an_undirected_battle_and_that_rejects_what_waits)
{
    const char *battle = war_battle();
    const char *attack = war_shot(battle);
    POST("dora", text_of("%s/approve", attack), "{}");
    assert_status(POST("olga", text_of("%s/close", battle), "{}"), 403);
    assert_like(POST("olga", text_of("%s/release", battle), "{}"), "",
                "{'status':'open','director':null}");
    assert_status(POST("olga", text_of("%s/reject", attack), "{'reason':'r'}"), 403);
    assert_status(POST("dora", text_of("%s/roll", attack), "{}"), 403);

    assert_at(POST("olga", text_of("%s/close", battle), "{}"), "/status", "'closed'");
    assert_at(GET(NULL, "%s", attack), "/status", "'rejected'");
    cr_assert_eq(strlen(string_at(GET(NULL, "%s", attack), "/seed")), 64);
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'stats':{'ready':20}}"), 200);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(battles, a_scene_takes_plain_dice_from_any_member)
{
    POST("mia", WAR "/battles", "{'title':'Peace talks'}");
    POST("dirk", WAR "/battles/1/accept", "{}");
    assert_invalid(file_shot("alice", "'north-tanks'", "'south-tanks'"), "/attackers/0");

    const char *dice = "{'action':'dice','situation':{'count':3,'sides':20}}";
    assert_status(POST("oscar", WAR "/battles/1/attacks", "%s", dice), 403);
    const char *attack = war_attack("mia", WAR "/battles/1", "%s", dice);
    const struct response *rolled = POST("dirk", text_of("%s/roll", attack), "{}");
    cr_assert_eq(length_at(rolled, "/result/exchanges/0/throws/0/faces"), 3);
}

Test(battles, an_answer_is_checked_and_shown_but_changes_no_term)
{
    const char *answer = text_of("%s/answer", war_shot(war_battle()));
    assert_invalid(POST("bob", answer, "{'situation':{'cover':1}}"), "/situation/cover");
    const struct response *answered = POST(
        "bob", answer, "{'situation':{'modifiers':[{'label':'fog','value':2}]},'note':'Fog!'}");
    assert_at(answered, "/situation", "{}");
    assert_like(answered, "/answers/0", "{'by':'bob','note':'Fog!'}");
}

Test(battles, at_most_two_hundred_attacks_wait)
{
    const char *battle = war_battle();
    for (int filed = 0; filed < 200; filed++)
        war_shot(battle);
    assert_problem(file_shot("alice", "'north-tanks'", "'south-tanks'"), 409, "limit-reached");
    POST("alice", WAR "/battles/1/attacks/7/withdraw", "{'reason':'r'}");
    assert_status(file_shot("alice", "'north-tanks'", "'south-tanks'"), 201);
}
