/* What a front end is told of things that cannot go on: blocked attacks and rewritten logs. */
#include "harness/harness.h"

TestSuite(waiting, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *act_on(const char *user, const char *path, const char *verb,
                                     const char *body)
{
    const struct response *response = POST(user, text_of("%s/%s", path, verb), "%s", body);
    assert_status(response, 200);
    return response;
}

Test(waiting, a_held_unit_blocks_until_it_is_free)
{
    const char *battle = war_battle();
    const char *first = war_shot(battle);
    const char *second = war_shot(battle);
    assert_at(act_on("dora", first, "approve", "{}"), "/blocked", "null");
    const struct response *held = GET(NULL, "%s", second);
    assert_like(held, "/blocked",
                "{'code':'unit-held','battle':1,'attack':1,'unit':'north-tanks'}");
    assert_contains(string_at(held, "/blocked/detail"), "North Tanks");

    act_on("dora", first, "reject", "{'reason':'r'}");
    assert_at(GET(NULL, "%s", second), "/blocked", "null");
    assert_status(PATCH("dora", WAR "/units/south-tanks", "{'retired':true,'reason':'r'}"), 200);
    assert_like(GET(NULL, "%s", second), "/blocked", "{'code':'cannot-act','unit':'south-tanks'}");
}

Test(waiting, rolling_a_battle_says_what_each_attack_waits_for)
{
    const char *battle = war_sealed_battle();
    const char *sealed = war_shot(battle);
    war_attack("alice", battle, "{'action':'dice','situation':{'count':1,'sides':6}}");
    act_on("bob", sealed, "seal", text_of("{'hash':'%s'}", repeated("a", 64)));
    assert_like(act_on("dora", sealed, "approve", "{}"), "/blocked", "{'code':'unrevealed'}");

    const struct response *rolled = act_on("dora", battle, "roll", "{}");
    assert_like(rolled, "/waiting", "[{'attack':1},{'attack':2}]");
    assert_contains(string_at(rolled, "/waiting/0/detail"), "bob");
    assert_contains(string_at(rolled, "/waiting/1/detail"), "approved first");
}

Test(waiting, a_follower_learns_that_the_log_is_not_the_one_it_knew)
{
    const char *head = string_at(GET(NULL, WAR), "/head");
    int seq = number_at(GET(NULL, WAR), "/entries");
    war_battle();
    const struct response *news = GET(NULL, WAR "/log.jsonl?after=%d&head=%s", seq + 1, head);
    assert_at(news, "/entry/type", "'battle.accepted'");
    assert_status(GET(NULL, WAR "/log.jsonl?cache=1"), 200);

    const char *other = text_of("%d:%s", seq, repeated("0", 64));
    assert_problem(GET(NULL, WAR "/log.jsonl?head=%s", other), 409, "log-rewritten");
    assert_problem(GET(NULL, WAR "/events?head=9%s", head), 409, "log-rewritten");
    assert_problem(GET(NULL, WAR "/log.jsonl?after=999"), 409, "log-rewritten");
    assert_invalid(GET(NULL, WAR "/events?head=12"), "/head");

    const struct sent_event *event = events_next(events_open(NULL, WAR "/events", "999"));
    cr_assert_str_eq(event->name, "rewound");
    assert_at(event->json, "/head", "'%s'", string_at(GET(NULL, WAR), "/head"));
}
