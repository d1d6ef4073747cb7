/* No one request runs a costly ruleset for long, and what waits can always be ended. */
#include "harness/harness.h"

#include <herald/buffer.h>

#define COSTLY "/v1/campaigns/costly"
#define BATTLE COSTLY "/battles/1"
#define FIGHT "{'action':'fight','attackers':['north-levy'],'defenders':['south-levy']}"
#define DRILL "{'action':'drill','attackers':['north-levy']}"

/* An item of the sum costs 66 steps. */
static const char *ruleset_of(int items)
{
    return text_of("ruleset \\'Costly\\'\\nunit\\n  men: 0 to 999, default 999, changing\\n"
                   "define toil() = sum(1 / i for i in 1 to %d)\\n"
                   "action fight: 1 attacker, 1 defender\\n"
                   "  require toil() > 0, \\'No.\\'\\n  defender.men -= d2\\n"
                   "action drill: 1 attacker\\n"
                   "  require toil() > 0, \\'No.\\'\\n  attacker.men -= d2\\n",
                   items);
}

static void make_costly(void)
{
    assert_status(PUT("olga", COSTLY "/rules", "{'ruleset':'%s','reason':'r'}", ruleset_of(28000)),
                  200);
}

static void start_cheaply(void)
{
    start_war();
    assert_status(POST("olga", "/v1/campaigns", "{'name':'Costly','ruleset':'%s'}", ruleset_of(1)),
                  201);
    assert_status(POST("olga", COSTLY "/directors", "{'user':'dora'}"), 201);
    assert_status(POST("olga", COSTLY "/nations", "{'name':'North','players':['alice']}"), 201);
    assert_status(POST("olga", COSTLY "/nations", "{'name':'South','players':['bob']}"), 201);
    assert_status(POST("dora", COSTLY "/units", "{'nation':'north','name':'Levy','stats':{}}"),
                  201);
    assert_status(POST("dora", COSTLY "/units", "{'nation':'south','name':'Levy','stats':{}}"),
                  201);
    assert_status(POST("alice", COSTLY "/battles", "{'title':'T','sides':[['north'],['south']]}"),
                  201);
    assert_status(POST("dora", BATTLE "/accept", "{}"), 200);
}

TestSuite(stints, .init = start_cheaply, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *many(const char *filing, int count)
{
    herald_buffer_auto list = {0};
    for (int index = 0; index < count; index++)
        herald_buffer_print(&list, "%s%s", index ? "," : "", filing);
    return text_of("[%s]", list.bytes);
}

Test(stints, a_batch_of_too_much_work_is_refused_whole)
{
    make_costly();
    const char *head = string_at(GET(NULL, COSTLY), "/head");
    const struct response *batch =
        POST("alice", COSTLY "/nations/north/actions/batch", "{'actions':%s}", many(DRILL, 12));
    assert_problem(batch, 409, "limit-reached");
    assert_contains(batch->text, "smaller parts");
    const struct response *orders =
        POST("alice", BATTLE "/orders", "{'attacks':%s}", many(FIGHT, 12));
    assert_invalid(orders, "/attacks");
    assert_contains(orders->text, "from number 5 on");
    assert_at(GET(NULL, COSTLY), "/head", "'%s'", head);
    assert_status(
        POST("alice", COSTLY "/nations/north/actions/batch", "{'actions':%s}", many(DRILL, 2)),
        201);
}

Test(stints, rolling_all_leaves_the_rest_for_the_next_call)
{
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':%s}", many(FIGHT, 3)), 201);
    make_costly();
    assert_like(POST("dora", BATTLE "/roll", "{}"), "", "{'rolled':[1,2],'left':[3]}");
    assert_like(POST("dora", BATTLE "/roll", "{}"), "", "{'rolled':[3],'left':[]}");
}

Test(stints, a_battle_closes_though_its_orders_have_become_too_much_work)
{
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':%s}", many(FIGHT, 12)), 201);
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':%s,'secret':true}", many(FIGHT, 12)),
                  201);
    make_costly();
    assert_problem(POST("dora", BATTLE "/orders/open", "{}"), 409, "limit-reached");
    assert_like(POST("dora", BATTLE "/close", "{}"), "", "{'status':'closed','unrolled_count':0}");
}

Test(stints, secret_orders_are_fewer_where_many_nations_open_theirs_at_once)
{
    for (int index = 0; index < 8; index++) {
        assert_status(POST("olga", COSTLY "/nations", "{'name':'Ally %d'}", index), 201);
        assert_status(POST("dora", BATTLE "/nations", "{'nation':'ally-%d','side':1}", index), 201);
    }
    const struct response *past =
        POST("alice", BATTLE "/orders", "{'attacks':%s,'secret':true}", many(FIGHT, 161));
    assert_invalid(past, "/attacks");
    assert_contains(past->text, "at most 160");
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':%s,'secret':true}", many(FIGHT, 160)),
                  201);
    assert_status(POST("alice", BATTLE "/orders", "{'attacks':%s}", many(FIGHT, 161)), 201);
}
