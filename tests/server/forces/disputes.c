/* Disputes of a roll, and their verdicts. */
#include "forces/copies.h"
#include "verify/forger.h"

#define FORD WAR "/battles/1"
#define SHOT FORD "/attacks/1"

static void start_with_a_roll(void)
{
    start_war();
    war_shot(war_battle());
    assert_status(POST("dora", SHOT "/roll", "{}"), 200);
}

TestSuite(disputes, .init = start_with_a_roll, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *dispute(const char *user)
{
    return POST(user, SHOT "/dispute", "{'reason':'We were dug in.'}");
}

static const struct response *judge(const char *user)
{
    return POST(user, SHOT "/verdict", "{'verdict':'mistaken','reason':'So they were.'}");
}

Test(disputes, a_player_in_the_battle_disputes_a_roll_once)
{
    assert_problem(dispute("carol"), 403, "forbidden");
    assert_problem(dispute("dora"), 403, "forbidden");
    assert_invalid(POST("bob", SHOT "/dispute", "{}"), "/reason");
    assert_problem(POST("bob", text_of("%s/dispute", war_shot(FORD)), "{'reason':'r'}"), 409,
                   "wrong-state");
    assert_like(dispute("bob"), "/dispute", "{'by':'bob','reason':'We were dug in.'}");
    assert_problem(dispute("bob"), 409, "wrong-state");
    assert_problem(dispute("alice"), 409, "wrong-state");
}

Test(disputes, another_neutral_director_answers_once_and_nothing_is_rolled_again)
{
    const struct response *rolled = GET(NULL, SHOT);
    const struct response *units = GET(NULL, WAR "/units");
    assert_problem(judge("dirk"), 409, "wrong-state");
    assert_status(dispute("bob"), 200);
    assert_status(POST("olga", WAR "/directors", "{'user':'alice'}"), 201);
    daemon_stop();
    daemon_start(0);

    assert_problem(judge("dora"), 403, "not-neutral");
    assert_problem(judge("alice"), 403, "not-neutral");
    assert_status(judge("olga"), 403);
    const struct response *judged = judge("dirk");
    assert_like(judged, "/verdict", "{'by':'dirk','verdict':'mistaken','reason':'So they were.'}");
    cr_assert(json_equal(value_at(judged, "/result"), value_at(rolled, "/result")));
    cr_assert_str_eq(GET(NULL, WAR "/units")->text, units->text);
    assert_problem(judge("dirk"), 409, "wrong-state");
    assert_problem(dispute("bob"), 409, "wrong-state");
    assert_copies_agree((const char *[]){SHOT, NULL});
}

Test(disputes, can_be_made_and_answered_after_the_battle)
{
    assert_status(POST("dora", FORD "/close", "{}"), 200);
    assert_status(dispute("bob"), 200);
    assert_status(judge("dirk"), 200);
}

Test(disputes, a_nation_that_has_left_keeps_its_stake)
{
    assert_status(DELETE("dora", FORD "/nations/south"), 204);
    assert_status(POST("olga", WAR "/directors", "{'user':'bob'}"), 201);
    daemon_stop();
    daemon_start(0);
    assert_status(dispute("bob"), 200);
    assert_problem(judge("bob"), 403, "not-neutral");
}

Test(disputes, show_in_posts_and_in_the_audit_until_their_words_are_redacted)
{
    int entry = number_at(dispute("bob"), "/dispute/entry");
    assert_like(
        GET(NULL, WAR "/audit"), "/directors/1",
        "{'user':'dora','disputes':1,'mistaken':0,'disputed':[{'by':'bob','verdict':null}]}");
    assert_status(judge("dirk"), 200);
    assert_contains(GET(NULL, SHOT "/report")->text, "Disputed by bob: We were dug in.");
    assert_contains(GET(NULL, SHOT "/report")->text, "found mistaken by dirk: So they were.");
    assert_contains(GET(NULL, FORD "/report")->text, "(disputed, mistaken)");
    assert_like(GET(NULL, WAR "/audit"), "/directors",
                "[{'user':'dirk','disputes':0,'verdicts':1,'disputed':[{'rolled_by':'dora'}]},"
                " {'disputes':1,'mistaken':1,'verdicts':0,'disputed':[{'reason':'We were dug in.',"
                "  'verdict':{'by':'dirk','verdict':'mistaken','reason':'So they were.'}}]}]");

    assert_status(POST("olga", text_of(WAR "/log/%d/redact", entry), "{}"), 200);
    assert_lacks(GET(NULL, SHOT "/report")->text, "dug in");
    assert_lacks(GET(NULL, SHOT)->text, "dug in");
    assert_lacks(GET(NULL, WAR "/audit")->text, "dug in");
}

static const struct run *forge_actor(const char *type, const char *actor)
{
    json_t *log = forger_take_log();
    forger_set(log, forger_find(log, type, 1), "/actor", "'%s'", actor);
    return forger_publish(log);
}

Test(disputes, verify_fails_the_wrong_people_and_a_second_dispute)
{
    int disputed = number_at(dispute("bob"), "/dispute/entry");
    int judged = number_at(judge("dirk"), "/verdict/entry");
    assert_sound(forge_actor("attack.disputed", "alice"));
    assert_unsound(forge_actor("attack.disputed", "carol"), disputed, "forbidden");
    assert_unsound(forge_actor("attack.judged", "dora"), judged, "not-neutral");
    assert_verdict(forge_actor("attack.judged", "olga"), 1, "{'error':{'seq':%d}}", judged);

    json_t *log = forger_take_log();
    forger_set(log, judged, "/actor", "'alice'");
    forger_set(log, judged, "/type", "'attack.disputed'");
    forger_set(log, judged, "/data", "{'battle':1,'attack':1}");
    assert_unsound(forger_publish(log), judged, "wrong-state");
}
