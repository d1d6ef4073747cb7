/* How a battle ends, for all or for one nation. */
#include "forces/copies.h"
#include "verify/forger.h"

#define FORD WAR "/battles/1"

TestSuite(endings, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *post(void)
{
    return GET(NULL, FORD "/report")->text;
}

Test(endings, a_battle_closes_with_a_winner_and_a_note)
{
    war_battle();
    assert_invalid(POST("dora", FORD "/close", "{'winner':2}"), "/winner");
    assert_invalid(POST("dora", FORD "/close", "{'winner':'north'}"), "/winner");
    const struct response *closed = POST("dora", FORD "/close", "{'winner':0,'note':'It held.'}");
    assert_like(closed, "", "{'status':'closed','winner':0,'note':'It held.'}");
    assert_contains(post(), "Winner: North.");
    assert_contains(post(), "It held.");

    const char *redact = text_of(WAR "/log/%d/redact", number_at(closed, "/note_entry"));
    assert_status(POST("olga", redact, "{}"), 200);
    assert_lacks(post(), "It held.");
    assert_copies_agree((const char *[]){FORD, NULL});
}

Test(endings, a_battle_may_be_drawn_and_a_refused_close_rejects_nothing)
{
    const char *shot = war_shot(war_battle());
    assert_status(POST("dora", FORD "/close", "{'winner':5}"), 422);
    assert_at(GET(NULL, "%s", shot), "/status", "'pending'");
    assert_at(POST("dora", FORD "/close", "{'winner':'draw'}"), "/winner", "'draw'");
    assert_contains(post(), "a draw");

    json_t *log = forger_take_log();
    assert_sound(forger_publish(log));
    int closing = forger_find(log, "battle.closed", 1);
    forger_set(log, closing, "/data/winner", "2");
    assert_unsound(forger_publish(log), closing, "invalid");
}

Test(endings, a_battle_is_declined_with_a_reason)
{
    assert_status(POST("alice", WAR "/battles", "{'title':'T','sides':[['north'],['south']]}"),
                  201);
    assert_like(POST("dora", FORD "/decline", "{'reason':'Too far.'}"), "",
                "{'status':'declined','reason':'Too far.'}");
    assert_contains(post(), "Too far.");
    assert_copies_agree((const char *[]){FORD, NULL});
}

Test(endings, a_nation_leaves_by_the_directors_word_and_its_losses_stay)
{
    war_battle();
    const char *sure =
        "{'action':'shot','attackers':['north-tanks'],'defenders':['south-infantry'],"
        "'repeat':5,'situation':{'modifiers':[{'label':'ambush','value':-20}]}}";
    war_attack("alice", FORD, "%s", sure);
    assert_problem(DELETE("bob", FORD "/nations/south"), 403, "not-director");
    assert_problem(DELETE("dora", FORD "/nations/south"), 409, "wrong-state");
    assert_status(DELETE("dora", FORD "/nations/east"), 404);
    assert_status(POST("dora", FORD "/roll", "{}"), 200);
    int lost = number_at(GET(NULL, FORD "/losses"), "/nations/1/lost");
    cr_assert_gt(lost, 0);

    assert_status(DELETE("dora", FORD "/nations/south"), 204);
    assert_like(GET(NULL, FORD), "", "{'sides':[['north'],[]],'departed':[{'nation':'south'}]}");
    assert_at(GET(NULL, WAR "/nations/south"), "/at_war", "false");
    assert_status(POST("alice", FORD "/attacks", "%s", sure), 422);
    assert_status(PATCH("bob", WAR "/units/south-tanks", "{'name':'Rested'}"), 200);

    assert_status(POST("dora", FORD "/close", "{'winner':1}"), 200);
    assert_like(GET(NULL, FORD "/losses"), "/nations/1", "{'nation':'south','lost':%d}", lost);
    assert_contains(post(), "Winner: South.");
    assert_contains(post(), "Left the battle: South.");
    assert_contains(post(), "South Infantry (South)");
    assert_copies_agree((const char *[]){FORD, FORD "/losses", NULL});
}

Test(endings, a_nation_that_has_left_may_come_back)
{
    war_battle();
    assert_status(PUT("bob", FORD "/forces/south", "{'units':['south-tanks']}"), 200);
    assert_status(DELETE("dora", FORD "/nations/south"), 204);
    assert_at(GET(NULL, WAR "/nations/south"), "/committed", "{}");
    assert_like(POST("dora", FORD "/nations", "{'nation':'south','side':1}"), "", "{'units':null}");
    assert_at(GET(NULL, FORD), "/departed", "[]");
}

Test(endings, a_full_campaign_can_still_settle_its_disputes_and_name_a_winner)
{
    const char *shot = war_shot(war_battle());
    assert_status(POST("dora", FORD "/roll", "{}"), 200);
    int entries = number_at(GET(NULL, WAR), "/entries");
    daemon_stop();
    daemon_start(.flags = text_of("--rate-limit 100000 --max-entries %d", entries));

    assert_problem(PUT("dora", FORD "/forces/south", "{'units':[]}"), 409, "limit-reached");
    assert_at(GET(NULL, WAR), "/entries", "%d", entries);
    assert_status(POST("bob", text_of("%s/dispute", shot), "{'reason':'r'}"), 200);
    assert_status(POST("dirk", text_of("%s/verdict", shot), "{'verdict':'upheld','reason':'r'}"),
                  200);
    assert_status(DELETE("dora", FORD "/nations/south"), 204);
    assert_problem(POST("dora", FORD "/nations", "{'nation':'south','side':1}"), 409,
                   "limit-reached");
    assert_status(POST("dora", FORD "/close", "{'winner':0}"), 200);
}
