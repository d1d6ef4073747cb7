/* SIGKILL at seeded moments, under concurrent play. HERALD_KILLS and HERALD_KILL_SEED set the run.
 */
#include "durability/play.h"
#include "harness/harness.h"

#include <stdlib.h>
#include <unistd.h>

TestSuite(kills, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

enum {
    MOST_WRITES_FIRST = 8,
    LONGEST_MICROSECONDS = 30000,
};

static unsigned number_from(const char *variable, unsigned fallback)
{
    const char *text = getenv(variable);
    return text ? (unsigned)strtoul(text, NULL, 10) : fallback;
}

Test(kills, every_answered_write_stands_and_no_attack_is_rolled_twice)
{
    unsigned kills = number_from("HERALD_KILLS", 10);
    unsigned seed = number_from("HERALD_KILL_SEED", 1);
    const char *battle = war_battle();
    for (unsigned kill = 0; kill < kills; kill++) {
        play_start(battle, 1 + (unsigned)rand_r(&seed) % MOST_WRITES_FIRST);
        usleep((unsigned)rand_r(&seed) % LONGEST_MICROSECONDS);
        daemon_kill();
        play_stop();
        daemon_start(0);
    }
    assert_play_stands(play_answers());
    cr_log_info("%u kills; all %zu answered writes stand.", kills, play_answers());
}
