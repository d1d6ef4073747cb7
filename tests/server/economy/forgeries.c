/* A dishonest host cannot pass off an income, a price or an approval that the law does not give. */
#include "economy/treasuries.h"
#include "verify/forger.h"

TestSuite(forged_economy, .init = start_treasuries, .fini = finish_test, .timeout = TEST_SECONDS);

static json_t *log_with_a_turn(int *seq)
{
    assert_status(POST("dora", WAR "/turns", "{}"), 201);
    json_t *log = forger_take_log();
    *seq = forger_find(log, "turn.ended", 1);
    assert_sound(forger_publish(log));
    return log;
}

Test(forged_economy, an_income)
{
    int turn;
    json_t *log = log_with_a_turn(&turn);
    forger_set(log, turn, "/data/result/exchanges/1/stats/gold", "9000");
    assert_unsound(forger_publish(log), turn, "mismatch");
}

Test(forged_economy, a_skipped_nation)
{
    int turn;
    json_t *log = log_with_a_turn(&turn);
    json_array_remove(forger_read(log, turn, "/data/result/exchanges"), 2);
    assert_unsound(forger_publish(log), turn, "mismatch");
}

Test(forged_economy, the_seed_of_a_turn_or_an_action)
{
    adopt_treasuries("nation.gold += d6");
    POST("alice", NORTH "/actions", "{'action':'scavenge','attackers':['north-tanks']}");
    POST("dora", NORTH "/actions/1/roll", "{}");
    int turn;
    json_t *log = log_with_a_turn(&turn);
    forger_set(log, turn, "/data/seed", "'%s'", repeated("7", 64));
    assert_unsound(forger_publish(log), turn, "bad-seed");
    int roll = forger_find(log, "action.rolled", 1);
    forger_set(log, roll, "/data/seed", "'%s'", repeated("7", 64));
    assert_unsound(forger_publish(log), roll, "bad-seed");
}

Test(forged_economy, an_unpaid_unit)
{
    assert_status(raise_tanks("alice", "Second", 10), 201);
    json_t *log = forger_take_log();
    int raised = (int)json_array_size(log);
    forger_set(log, raised, "/data/nation_stats/gold", "100");
    assert_unsound(forger_publish(log), raised, "mismatch");
    json_object_del(forger_read(log, raised, "/data"), "nation_stats");
    assert_unsound(forger_publish(log), raised, "mismatch");
    forger_set(log, raised, "/data/free", "true");
    assert_unsound(forger_publish(log), raised, "forbidden");
}

Test(forged_economy, an_edit_that_was_not_asked_for_or_not_as_it_was_approved)
{
    assert_status(PATCH("alice", WAR "/units/north-tanks", "{'stats':{'ready':13}}"), 202);
    assert_status(POST("dora", WAR "/requests/1/approve", "{}"), 200);
    json_t *log = forger_take_log();
    int edit = forger_find(log, "unit.edited", 1);
    assert_sound(forger_publish(log));

    int unasked = forger_append(log, "alice", "unit.edited", forger_read(log, edit, "/data"));
    assert_unsound(forger_publish(log), unasked, "forbidden");
    forger_set(log, edit, "/data/stats/ready", "130");
    assert_unsound(forger_publish(log), edit, "mismatch");
    forger_end_at(log, edit - 1);
    assert_unsound(forger_publish(log), edit, "wrong-state");
}
