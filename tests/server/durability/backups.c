/* `herald backup`, and serving what it makes. */
#include "durability/disk.h"
#include "durability/play.h"
#include "harness/harness.h"

#include <errno.h>
#include <signal.h>

TestSuite(backups, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define BACK_UP "herald backup --data data "

static void serve(const char *data)
{
    daemon_stop();
    daemon_start(.data = data);
}

static int restorations(void)
{
    return length_at(GET(NULL, WAR "/log?type=campaign.restored"), "/items");
}

Test(backups, one_made_under_load_serves_all_that_was_answered_before_it)
{
    play_start(war_battle(), 20);
    size_t answered = play_answers();
    const struct run *made = shell(BACK_UP "copy");
    play_stop();
    assert_status(made, 0);
    cr_assert_gt(play_answers(), answered);
    cr_assert_eq(restorations(), 0);
    serve("copy");
    assert_play_stands(answered);
    cr_assert_eq(restorations(), 1);
}

Test(backups, a_restore_lapses_what_was_unrolled_and_draws_new_seeds_once)
{
    const char *battle = war_battle();
    const char *pending = war_shot(battle);
    const char *approved = war_shot(battle);
    assert_status(POST("dora", text_of("%s/approve", approved), "{}"), 200);
    assert_status(POST("olga", "/v1/campaigns", "{'id':'peace','name':'P','system':'world-story'}"),
                  201);
    const char *stale = string_at(GET(NULL, "%s", battle), "/next_commitment");
    assert_status(shell(BACK_UP "copy"), 0);

    serve("copy");
    serve("copy");
    cr_assert_eq(restorations(), 1);
    assert_at(GET(NULL, "/v1/campaigns/peace"), "/entries", "1");
    assert_at(GET(NULL, "%s", pending), "/status", "'lapsed'");
    cr_assert_null(value_at(GET(NULL, "%s", approved), "/seed"));
    assert_problem(POST("dora", text_of("%s/roll", approved), "{}"), 409, "wrong-state");
    const struct response *rolled = POST("dora", text_of("%s/roll", war_shot(battle)), "{}");
    cr_assert_str_neq(string_at(rolled, "/commitment"), stale);
    assert_status(shell("herald verify %s", war_save_log()), 0);
}

Test(backups, the_mark_outlasts_other_commands_and_another_backup)
{
    const char *attack = war_shot(war_battle());
    assert_status(shell(BACK_UP "copy"), 0);
    assert_status(POST("olga", "/v1/campaigns", "{'id':'peace','name':'P','system':'world-story'}"),
                  201);
    workspace_write("peace.jsonl", GET(NULL, "/v1/campaigns/peace/log.jsonl")->text);
    assert_status(shell("herald user add nina --data copy && herald import peace.jsonl --data copy "
                        "--owner nina && herald backup --data copy second"),
                  0);
    for (const char *const *data = (const char *const[]){"copy", "second", NULL}; *data; data++) {
        serve(*data);
        cr_assert_eq(restorations(), 1);
        assert_at(GET(NULL, "%s", attack), "/status", "'lapsed'");
        assert_status(GET(NULL, "/v1/campaigns/peace"), 200);
    }
}

Test(backups, it_is_two_private_files_wherever_it_is_put)
{
    assert_status(shell("umask 0; mkdir empty; " BACK_UP "empty && " BACK_UP "'new/deep/día 1/'"),
                  0);
    cr_assert_str_eq(shell("stat -c '%%a %%n' empty empty/* new/deep/*")->out,
                     "700 empty\n600 empty/herald.db\n600 empty/signing.key\n700 new/deep/día 1\n");
}

Test(backups, it_overwrites_nothing)
{
    assert_status(shell(BACK_UP "copy; echo mine > file; sha256sum copy/* file > sums"), 0);
    for (const char *const *taken = (const char *const[]){"copy", "file", "data", NULL}; *taken;
         taken++) {
        const struct run *refused = shell(BACK_UP "%s", *taken);
        assert_status(refused, 1);
        assert_contains(refused->err, "never overwrites");
    }
    assert_status(shell("sha256sum -c sums"), 0);
}

Test(backups, a_mistyped_source_makes_nothing)
{
    assert_contains(shell("herald backup --data dat copy")->err,
                    "Cannot read the data directory dat");
    assert_status(shell("herald backup copy"), 2);
    cr_assert_str_eq(shell("ls -d dat copy* 2>/dev/null")->out, "");
}

Test(backups, a_disk_that_fails_leaves_no_backup_and_no_draft)
{
    disk_fail(FAULT_WRITE, 20, UNTIL_MENDED, ENOSPC);
    const struct run *refused = shell("%s " BACK_UP "copy", disk_environment());
    assert_contains(refused->err, "disk is full");
    for (int sync = 0; refused->status; sync++) {
        assert_status(refused, 1);
        cr_assert_str_eq(shell("ls -d copy* 2>/dev/null")->out, "");
        disk_fail(FAULT_SYNC, sync, UNTIL_MENDED, EIO);
        refused = shell("%s " BACK_UP "copy", disk_environment());
    }
    cr_assert(!disk_mend(), "A sync failed, and the backup was called whole.");
}

Test(backups, nothing_that_a_crash_leaves_can_be_served_unmarked)
{
    war_shot(war_battle());
    daemon_stop();
    int refused = 0;
    for (int sync = 0;; sync++) {
        disk_fail(FAULT_SYNC, sync, 1, BY_DYING);
        const struct run *crashed =
            shell("rm -rf copy* left; %s " BACK_UP "copy", disk_environment());
        if (!disk_mend())
            break;
        assert_status(crashed, 128 + SIGKILL);
        assert_status(shell("mv copy* left"), 0);
        if (shell("test -e left/herald.db")->status == 0) {
            daemon_start(.data = "left");
            cr_assert_eq(restorations(), 1);
            daemon_stop();
        } else if (shell("test -e left/signing.key")->status == 0) {
            assert_contains(shell("herald serve --data left --listen 127.0.0.1:0")->err, "damaged");
            refused++;
        }
    }
    cr_assert_gt(refused, 1);
}

Test(backups, one_laid_over_a_crashed_directory_is_refused)
{
    assert_status(shell(BACK_UP "copy"), 0);
    war_battle();
    daemon_kill();
    const struct run *refused =
        shell("cp copy/* data && herald serve --data data --listen 127.0.0.1:0");
    assert_status(refused, 1);
    assert_contains(refused->err, "into an empty directory");
}
