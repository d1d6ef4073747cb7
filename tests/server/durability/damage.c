/* A damaged database is reported, and never replaced. */
#include "durability/disk.h"
#include "harness/harness.h"

#include <errno.h>

TestSuite(damaged_database, .init = start_war, .fini = finish_test, .timeout = TEST_SECONDS);

#define SERVE "herald serve --data harmed --listen 127.0.0.1:0"
/* SQLite makes an empty log and its index before it reads a page. */
#define SUMS "find harmed -type f -size +0 ! -name '*-shm' | sort | xargs sha256sum"

static void assert_reported(const char *harm, const char *command)
{
    assert_status(shell("rm -rf harmed && cp -r data harmed && cd harmed && %s", harm), 0);
    const char *before = shell(SUMS)->out;
    const struct run *refused = shell("timeout 30 %s", command);
    cr_assert_eq(refused->status, 1, "After %s: %s", harm, refused->out);
    assert_contains(refused->err, "damaged");
    cr_assert_str_eq(shell(SUMS)->out, before, "After %s, the files were changed.", harm);
}

Test(damaged_database, after_a_clean_stop)
{
    daemon_stop();
    assert_reported("yes garbage | head -c 200000 > herald.db", SERVE);
    assert_reported("truncate -s 40960 herald.db", SERVE);
    assert_reported("truncate -s -100 herald.db", SERVE);
    assert_reported("truncate -s 1 herald.db", SERVE);
    assert_reported("truncate -s 0 herald.db", SERVE);
    assert_reported("rm herald.db", SERVE);
}

Test(damaged_database, after_a_crash_its_log_is_kept_too)
{
    daemon_kill();
    assert_reported("truncate -s 0 herald.db", SERVE);
    assert_reported("rm herald.db signing.key", SERVE);
}

Test(damaged_database, by_every_command)
{
    daemon_stop();
    assert_reported("truncate -s 0 herald.db", "herald user add nina --data harmed");
    assert_reported("truncate -s 0 herald.db", "herald backup --data harmed copy");
    assert_reported("truncate -s -100 herald.db", "herald backup --data harmed copy");
    cr_assert_str_eq(shell("ls -d copy* 2>/dev/null")->out, "");
}

Test(damaged_database, a_bad_page_fails_what_needs_it_and_no_more)
{
    daemon_stop();
    assert_status(
        shell("at=$(grep -abo -m1 '\"type\":\"campaign.created\"' data/herald.db | cut -d: -f1);"
              "dd if=/dev/zero of=data/herald.db bs=4096 seek=$((at / 4096)) count=1 conv=notrunc"),
        0);
    daemon_start(0);
    const struct response *line = GET(NULL, WAR "/log/1");
    assert_problem(line, 503, "storage-failed");
    assert_contains(string_at(line, "/detail"), "damaged");
    assert_status(GET(NULL, WAR "/log.jsonl"), 0);
    assert_status(GET(NULL, WAR "/units/north-tanks"), 200);
    assert_contains(shell("herald backup --data data copy")->err, "damaged");
}

Test(damaged_database, is_not_searched_for_at_start_up)
{
    enum {
        READS_AT_START = 100
    };
    const char *army = shell("echo name,nation,class; seq -f '%%g,north,frigate' 1500")->out;
    assert_status(CALL("POST", "olga", WAR "/units", army, .headers = {"Content-Type: text/csv"}),
                  200);
    daemon_stop();
    assert_status(
        shell("test $(stat -c %%s data/herald.db) -gt $((3 * %d * 4096))", READS_AT_START), 0);
    disk_fail(FAULT_READ, READS_AT_START, UNTIL_MENDED, EIO);
    daemon_start(.environment = disk_environment(), .flags = "--threads 2");
    cr_assert(!disk_mend());
}
