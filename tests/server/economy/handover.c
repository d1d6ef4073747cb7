/* Turns, actions and requests through a kill, a restore, a move and a full quota. */
#include "durability/disk.h"
#include "economy/treasuries.h"

TestSuite(economy_handover, .fini = finish_test, .timeout = TEST_SECONDS);

static void leave_things_waiting(void)
{
    start_treasuries();
    assert_status(
        POST("alice", NORTH "/actions", "{'action':'scavenge','attackers':['north-tanks']}"), 201);
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'stats':{'ready':13}}"), 202);
}

static void serve_from(const char *data)
{
    daemon_stop();
    daemon_start(.data = workspace_path(data));
}

Test(economy_handover, a_restore_lapses_an_action_and_keeps_a_request)
{
    leave_things_waiting();
    assert_status(shell("herald backup --data data copy"), 0);
    serve_from("copy");
    assert_like(GET(NULL, NORTH "/actions/1"), "", "{'status':'lapsed','entry':null}");
    assert_problem(POST("dora", NORTH "/actions/1/roll", "{}"), 409, "wrong-state");
    assert_status(POST("dora", WAR "/requests/1/approve", "{}"), 200);
    adopt_treasuries("nation.gold += d6");
    assert_status(POST("dora", WAR "/turns", "{}"), 201);
    assert_log_verifies();
}

Test(economy_handover, a_move_lapses_both_and_keeps_the_turns)
{
    leave_things_waiting();
    POST("dora", WAR "/turns", "{}");
    const char *turn = GET(NULL, WAR "/turns/1")->text;
    assert_status(shell("herald user add nina --data new && "
                        "herald import %s --data new --owner nina",
                        war_save_log()),
                  0);
    serve_from("new");
    assert_at(GET(NULL, NORTH "/actions/1"), "/status", "'lapsed'");
    assert_at(GET(NULL, WAR "/requests/1"), "/status", "'lapsed'");
    cr_assert_str_eq(GET(NULL, WAR "/turns/1")->text, turn);
}

Test(economy_handover, a_full_campaign_still_settles_what_waits)
{
    leave_things_waiting();
    int entries = number_at(GET(NULL, WAR), "/entries");
    daemon_stop();
    daemon_start(.flags = text_of("--rate-limit 100000 --max-entries %d", entries));
    assert_problem(POST("dora", WAR "/turns", "{}"), 409, "limit-reached");
    assert_problem(POST("dora", WAR "/requests/approve", "{'requests':[1]}"), 409, "limit-reached");
    assert_status(POST("dora", NORTH "/actions/1/roll", "{}"), 200);
    assert_status(POST("dora", WAR "/requests/1/reject", "{}"), 200);
    assert_log_verifies();
}

/* Each nation has had one gold and each unit one tank for every turn that has ended. */
static int assert_turns_are_whole(void)
{
    int ended = number_at(GET(NULL, WAR "/turns/current"), "/number") - 1;
    cr_assert_eq(gold_of("east"), 100 + ended);
    cr_assert_eq(gold_of("south"), 100 + ended);
    assert_at(GET(NULL, WAR "/units/east-tanks"), "/stats/ready", "%d", 12 + ended);
    assert_at(GET(NULL, WAR "/units/south-tanks"), "/stats/ready", "%d", 12 + ended);
    return ended;
}

/* Kills the daemon at ever later calls of one kind, until a turn outlives it. Gives how often. */
static int kill_during_turns(int calls, int stride)
{
    for (int kills = 0;; kills++) {
        int before = assert_turns_are_whole();
        disk_fail(calls, kills * stride, 1, BY_DYING);
        int status = POST("dora", WAR "/turns", "{}")->status;
        disk_mend();
        daemon_kill();
        daemon_start(.environment = disk_environment());
        if (!status)
            continue;
        cr_assert_eq(status, 201);
        cr_assert_eq(assert_turns_are_whole(), before + 1);
        return kills;
    }
}

Test(economy_handover, a_kill_leaves_a_turn_whole_or_not_begun)
{
    start_war_on_disk();
    adopt_treasuries("nation.gold += d1\n for u in units\n u.ready += 1\n end");
    cr_assert_gt(kill_during_turns(FAULT_WRITE, 9), 1);
    cr_assert_gt(kill_during_turns(FAULT_SYNC, 1), 0);
    assert_log_verifies();
}
