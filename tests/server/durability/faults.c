/* A disk that fills or fails: the refusal says so, changes nothing, and does not outlast the fault.
 */
#include "durability/disk.h"
#include "harness/harness.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

TestSuite(faults, .init = start_war_on_disk, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct response *roll(const char *attack)
{
    return POST("dora", text_of("%s/roll", attack), "{}");
}

static const char *head(void)
{
    return string_at(GET("olga", WAR), "/head");
}

static void assert_refused(const struct response *response, const char *cause)
{
    assert_problem(response, 503, "storage-failed");
    assert_contains(string_at(response, "/detail"), cause);
    cr_assert(header_of(response, "Retry-After"));
    cr_assert_null(header_of(response, "Herald-Entry"));
    assert_lacks(response->text, "faces");
    assert_lacks(response->text, "seed");
}

static void assert_rolled_once(const char *attack)
{
    assert_at(roll(attack), "/status", "'rolled'");
    cr_assert_eq(length_at(GET(NULL, WAR "/log?type=attack.rolled"), "/items"), 1);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

static void crash_and_restart(void)
{
    daemon_kill();
    daemon_start(.environment = disk_environment());
}

/* Fails the roll's first write or sync, then its second, and so on until it has no more. */
static void fail_each_point(int failures, int cause, const char *words)
{
    const char *attack = war_shot(war_battle());
    const char *before = head();
    int point = 0;
    for (;; point++) {
        disk_fail(FAULT_WRITE | FAULT_SYNC, point, failures, cause);
        const struct response *rolled = roll(attack);
        if (rolled->status == 200)
            break;
        assert_refused(rolled, words);
        assert_at(GET(NULL, "%s", attack), "/status", "'pending'");
        cr_assert_str_eq(head(), before);
    }
    cr_assert(!disk_mend(), "The roll was answered though call %d failed.", point);
    cr_assert_gt(point, 10);
    assert_rolled_once(attack);
}

Test(faults, a_disk_that_fills_at_any_point_of_a_commit_is_named)
{
    fail_each_point(UNTIL_MENDED, ENOSPC, "disk is full");
}

Test(faults, one_error_at_any_point_of_a_commit_is_named)
{
    fail_each_point(1, EIO, "Input/output error");
}

Test(faults, a_roll_refused_at_its_sync_does_not_come_back_after_a_crash)
{
    const char *attack = war_shot(war_battle());
    const char *before = head();
    disk_fail(FAULT_SYNC, 0, UNTIL_MENDED, EIO);
    assert_refused(roll(attack), "Input/output error");
    daemon_kill();
    disk_mend();
    daemon_start(0);
    cr_assert_str_eq(head(), before);
    assert_rolled_once(attack);
}

Test(faults, a_commit_that_a_full_disk_tore_is_gone_after_a_crash)
{
    const char *attack = war_shot(war_battle());
    const char *before = head();
    disk_fail(FAULT_WRITE, 5, UNTIL_MENDED, ENOSPC);
    assert_refused(roll(attack), "disk is full");
    disk_mend();
    crash_and_restart();
    cr_assert_str_eq(head(), before);
    assert_rolled_once(attack);
}

Test(faults, the_kernels_own_refusal_is_named_and_survived)
{
    const char *attack = war_shot(war_battle());
    struct rlimit roomy;
    cr_assert_eq(prlimit(daemon_pid(), RLIMIT_FSIZE, NULL, &roomy), 0);
    cr_assert_eq(prlimit(daemon_pid(), RLIMIT_FSIZE, &(struct rlimit){4096, roomy.rlim_max}, NULL),
                 0);
    assert_refused(roll(attack), "File too large");
    cr_assert_eq(prlimit(daemon_pid(), RLIMIT_FSIZE, &roomy, NULL), 0);
    assert_rolled_once(attack);
}

Test(faults, a_stream_shows_nothing_of_a_refused_roll)
{
    const char *attack = war_shot(war_battle());
    struct wire *stream =
        events_open(NULL, WAR "/events", text_of("%d", number_at(GET(NULL, WAR), "/entries")));
    disk_fail(FAULT_SYNC, 0, 1, EIO);
    assert_status(roll(attack), 503);
    assert_status(POST("olga", WAR "/members", "{'user':'oscar'}"), 201);
    assert_at(events_next(stream)->json, "/entry/type", "'member.added'");
}

Test(faults, a_checkpoint_that_fails_at_a_stop_loses_nothing)
{
    const char *attack = war_shot(war_battle());
    const char *before = head();
    disk_fail(FAULT_WRITE, 7, UNTIL_MENDED, EIO);
    daemon_stop();
    cr_assert(disk_mend());
    daemon_start(0);
    cr_assert_str_eq(head(), before);
    assert_rolled_once(attack);
}

Test(faults, a_page_that_cannot_be_read_refuses_the_roll_and_no_more)
{
    const char *attack = war_shot(war_battle());
    crash_and_restart();
    int tries = 0;
    const struct response *rolled;
    /* What is read stays in the cache, so each try gets a page further. */
    do {
        disk_fail(FAULT_READ, 1 + tries++ / 20, UNTIL_MENDED, EIO);
        rolled = roll(attack);
        if (rolled->status != 200)
            assert_refused(rolled, "disk");
    } while (rolled->status != 200);
    disk_mend();
    cr_assert_gt(tries, 5);
    assert_rolled_once(attack);
}

static const struct response *health_becomes(int status)
{
    const struct response *health = GET(NULL, "/healthz");
    for (int tries = 0; tries < 200 && health->status != status; tries++) {
        usleep(50000);
        health = GET(NULL, "/healthz");
    }
    assert_status(health, status);
    return health;
}

Test(faults, health_fails_before_any_user_writes_and_recovers_without_one)
{
    disk_fail(FAULT_WRITE, 0, UNTIL_MENDED, ENOSPC);
    assert_refused(health_becomes(503), "disk is full");
    assert_contains(GET(NULL, "/metrics")->text, "\nherald_storage_failing 1\n");
    disk_mend();
    health_becomes(200);
}

Test(faults, health_is_not_restored_by_a_request_that_writes_nothing)
{
    const char *battle = war_battle();
    const char *rolled = war_shot(battle);
    const char *waiting = war_shot(battle);
    assert_status(roll(rolled), 200);
    disk_fail(FAULT_WRITE, 0, UNTIL_MENDED, ENOSPC);
    assert_status(roll(waiting), 503);
    assert_status(roll(rolled), 200);
    assert_refused(GET(NULL, "/healthz"), "disk is full");
    disk_mend();
}

Test(faults, health_stays_down_while_a_page_fits_but_a_roll_does_not)
{
    const char *attack = war_shot(war_battle());
    crash_and_restart();
    disk_fail(FAULT_GROWTH, 12, UNTIL_MENDED, ENOSPC);
    assert_refused(roll(attack), "disk is full");
    while (!strstr(GET(NULL, "/metrics")->text, "\nherald_storage_failures_total 2\n")) {
        assert_status(GET(NULL, "/healthz"), 503);
        usleep(100000);
    }
    disk_mend();
}

Test(faults, a_flood_of_health_checks_does_not_drive_the_disk)
{
    time_t start = time(NULL);
    const char *before = strstr(GET(NULL, "/metrics")->text, "\nherald_batches_total ");
    for (int check = 0; check < 200; check++)
        assert_status(GET(NULL, "/healthz"), 200);
    const char *after = strstr(GET(NULL, "/metrics")->text, "\nherald_batches_total ");
    long batches = strtol(strchr(after, ' '), NULL, 10) - strtol(strchr(before, ' '), NULL, 10);
    cr_assert_leq(batches, 1 + (time(NULL) - start + 1) / 2);
}
