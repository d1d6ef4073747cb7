/* A round's post leads with what it cost, and is true to each attack. */
#include "dialects.h"
#include "harness/harness.h"

TestSuite(round_posts, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define SHOT "'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks']"
#define SURE_SHOT SHOT ",'situation':{'modifiers':[{'label':'Sure','value':-30}]}"

static const struct response *direct(const char *path, const char *verb, const char *body)
{
    const struct response *response = POST("dora", text_of("%s/%s", path, verb), "%s", body);
    cr_assert_lt(response->status, 300, "%s: %s", response->request, response->text);
    return response;
}

static const char *first_round(void)
{
    const char *battle = war_battle();
    direct(battle, "rounds", "{}");
    return battle;
}

static const char *post_of(const char *path)
{
    const struct response *report = GET(NULL, "%s/report", path);
    assert_status(report, 200);
    return report->text;
}

Test(round_posts, reinforcements_do_not_hide_losses)
{
    const char *battle = first_round();
    direct(war_attack("alice", battle, "{" SURE_SHOT ",'repeat':8}"), "roll", "{}");
    assert_status(
        POST("dora", WAR "/units",
             "{'nation':'south','name':'Fresh','stats':{'class':'artillery','ready':1500}}"),
        201);
    const char *post = post_of(text_of("%s/rounds/1", battle));
    assert_contains(post,
                    "The Ford\n\n- South — Kind: Main battle tank. Losses: 8 (destroyed +8)\n\n"
                    "Reinforcements and other changes: South +1,500\n\n"
                    "Strength: North 22 → 22; South 22 → 1,514, with 8 lost here\n");
    assert_contains(post, "Destroyed ×8. Losses: 0 against 8.");
    assert_at(GET(NULL, "%s/losses?round=1", battle), "/nations/1/kinds",
              "[{'kind':'Main battle tank','lost':8,'regained':0,'casualties':{'destroyed':8}}]");
    assert_status(GET(NULL, "%s/losses?round=2", battle), 404);
    assert_status(GET(NULL, "%s/rounds/0/report", battle), 404);
}

Test(round_posts, a_battle_has_the_losses_of_every_round_and_of_attacks_that_it_does_not_list)
{
    const char *battle = first_round();
    direct(war_attack("alice", battle, "{" SURE_SHOT ",'repeat':2}"), "roll", "{}");
    direct(battle, "rounds", "{}");
    direct(war_attack("alice", battle, "{" SURE_SHOT "}"), "roll", "{}");
    for (int count = 0; count < 50; count++)
        war_attack("alice", battle, "{'action':'dice','situation':{'count':1,'sides':6}}");
    assert_lacks(post_of(battle), "Attack 2,");
    assert_contains(post_of(battle), "Losses: 3 (destroyed +3)");
    assert_contains(GET(NULL, "%s/report?limit=60000", battle)->text, "Attack 1,");
    assert_at(GET(NULL, "%s/losses?round=2", battle), "/nations/1/lost", "1");
}

Test(round_posts, a_roll_that_falls_in_the_next_round_is_no_reinforcement)
{
    const char *battle = first_round();
    const char *attack = war_attack("alice", battle, "{" SURE_SHOT "}");
    direct(attack, "approve", "{}");
    direct(battle, "rounds", "{}");
    direct(attack, "roll", "{}");
    assert_like(GET(NULL, "%s/losses?round=1", battle), "/sides/1", "{'lost':0,'other_changes':0}");
    assert_like(GET(NULL, "%s/losses?round=2", battle), "/sides/1", "{'lost':1,'other_changes':0}");
    assert_at(GET(NULL, "%s/losses?round=1", battle), "/nations/1/lost", "1");
}

Test(round_posts, each_exchange_has_its_own_total)
{
    const char *battle = first_round();
    const struct response *rolled =
        direct(war_attack("alice", battle, "{" SHOT ",'repeat':3}"), "roll", "{}");
    const char *post = post_of(text_of("%s/rounds/1", battle));
    for (int index = 0; index < 3; index++) {
        json_t *exchange = value_at(rolled, text_of("/result/exchanges/%d", index));
        assert_contains(
            post,
            text_of("exchange %d: %s Dice: North Tanks, shot 2d6 (%d, %d), for a total of %d.",
                    index + 1, string_at(exchange, "/summary"),
                    number_at(exchange, "/throws/0/faces/0"),
                    number_at(exchange, "/throws/0/faces/1"),
                    number_at(exchange, "/values/total")));
    }
}

Test(round_posts, thirty_attacks_with_links_fit_one_post_of_ten_thousand)
{
    assert_status(PATCH("olga", WAR "/nations/north", "{'name':'Northern League'}"), 200);
    assert_status(PATCH("olga", WAR "/nations/south", "{'name':'Southern Union'}"), 200);
    assert_status(PATCH("olga", WAR "/units/north-tanks", "{'name':'1st Armoured Division'}"), 200);
    assert_status(PATCH("olga", WAR "/units/south-tanks",
                        "{'name':'7th Guards Tank Army','stats':{'ready':500}}"),
                  200);
    const char *battle = first_round();
    const char *url = "https://forum.example/viewtopic.php?f=5&p=41234567#p41234567";
    for (int count = 0; count < 30; count++)
        war_attack("alice", battle, "{" SHOT ",'repeat':%d,'post_url':'%s'}", 1 + count % 5, url);
    direct(battle, "roll", "{}");

    const struct response *post =
        GET(NULL, "%s/rounds/1/report?format=xenforo&limit=10000", battle);
    cr_assert_str_eq(header_of(post, "Herald-Parts"), "1");
    assert_contains(post->text, "[b]Attack 30, shot:[/b]");
    assert_contains(
        post->text,
        text_of("[URL=%s]post[/URL]\n\n[SPOILER=\"Dice, by attack\"]• [b]1:[/b] ", url));
    assert_status(GET(NULL, "%s/rounds/1/report?limit=10000&part=2", battle), 404);
    assert_invalid(GET(NULL, "%s/rounds/1/report?limit=10", battle), "/limit");
}

Test(round_posts, namesakes_are_told_apart_by_nation)
{
    assert_status(PATCH("olga", WAR "/units/north-infantry", "{'name':'Infantry 4'}"), 200);
    assert_status(PATCH("olga", WAR "/units/south-infantry", "{'name':'Infantry 4'}"), 200);
    const char *battle = first_round();
    const char *attack = war_attack(
        "alice", battle,
        "{'action':'firefight','attackers':['north-infantry'],'defenders':['south-infantry'],"
        "'situation':{'modifiers':[{'label':'Ambush','value':30}]}}");
    assert_lacks(string_at(direct(attack, "roll", "{}"), "/result/exchanges/0/summary"), "(");
    const char *summary = string_at(GET(NULL, "%s/workings", attack), "/summary");
    assert_contains(summary, "Infantry 4 (North)");
    assert_contains(summary, "Infantry 4 (South)");
    assert_contains(post_of(attack), summary);
    assert_contains(post_of(attack), "Infantry 4 (North) against Infantry 4 (South).");
    assert_contains(post_of(text_of("%s/rounds/1", battle)), summary);
    assert_status(GET(NULL, "%s/workings?exchange=2", attack), 404);
}

Test(round_posts, a_reason_for_approving_as_filed_is_told)
{
    const char *battle = first_round();
    const char *attack = war_shot(battle);
    direct(attack, "approve", "{'reason':'The fog had lifted.'}");
    assert_contains(post_of(attack), "Approved as filed by dora: The fog had lifted.");
    assert_contains(post_of(battle), "Attack 1. Approved as filed by dora: The fog had lifted.");
}

Test(round_posts, a_removed_player_is_not_blamed_for_their_secret)
{
    const char *attack = war_shot(war_sealed_battle());
    assert_status(POST("bob", text_of("%s/seal", attack), "{'hash':'%s'}", repeated("ab", 32)),
                  200);
    direct(attack, "approve", "{}");
    assert_status(DELETE("olga", WAR "/members/bob"), 204);
    direct(attack, "reject", "{'reason':'Nobody can reveal.'}");
    assert_contains(post_of(attack), "bob was removed from the campaign before revealing");
}
