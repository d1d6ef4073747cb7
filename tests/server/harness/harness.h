/* All that a test of the real daemon needs. Each test is a process with a daemon and a directory of
 * its own, and frees nothing: whatever the harness gives lives until teardown.
 *
 *     TestSuite(rolls, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);
 *
 *     Test(rolls, a_player_cannot_roll)
 *     {
 *         const char *roll = text_of("%s/roll", war_shot(war_battle()));
 *         assert_problem(POST("alice", roll, "{}"), 403, "not-director");
 *         assert_at(POST("dora", roll, "{}"), "/status", "'rolled'");
 *     }
 *
 * Other threads may make calls and read replies, but Criterion lets only the test's own assert. */
#ifndef HARNESS_HARNESS_H
#define HARNESS_HARNESS_H

#include "harness/client.h"
#include "harness/daemon.h"
#include "harness/events.h"
#include "harness/expect.h"
#include "harness/keep.h"
#include "harness/shell.h"
#include "harness/war.h"
#include "harness/wire.h"
#include "harness/workspace.h"

/* The same for every suite: given different time-outs, Criterion's runner leaks and drops some. */
#define TEST_SECONDS 180

#endif
