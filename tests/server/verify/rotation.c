/* `herald key rotate`: whoever knew the old key can follow it to the new one, and nobody else can
 * hand a log over. */
#include "durability/disk.h"
#include "verify/forger.h"

#include "datadir/directory.h"
#include "datadir/rebuild.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>

#define ROTATE "herald key rotate --data data"

TestSuite(rotation, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *server_key(void)
{
    return string_at(GET(NULL, "/v1/server"), "/public_key");
}

static const char *rotate(void)
{
    daemon_stop();
    const struct run *rotated = shell(ROTATE);
    assert_status(rotated, 0);
    daemon_start(0);
    assert_contains(rotated->out, server_key());
    return server_key();
}

static const struct run *verify_with(const char *key)
{
    return shell("herald verify %s --json --key %s", war_save_log(), key);
}

static void roll(const char *attack)
{
    assert_status(POST("dora", text_of("%s/roll", attack), "{}"), 200);
}

Test(rotation, each_key_in_turn_verifies_the_log_and_its_receipts)
{
    const char *keys[3] = {server_key()};
    const char *waiting = war_shot(FIRST_BATTLE);
    workspace_write("before.jsonl", GET(NULL, FIRST_BATTLE "/attacks/1/receipt")->text);
    keys[1] = rotate();
    keys[2] = rotate();
    cr_assert(strcmp(keys[0], keys[1]) != 0 && strcmp(keys[1], keys[2]) != 0);
    roll(waiting);
    workspace_write("across.jsonl", GET(NULL, "%s/receipt", waiting)->text);

    war_save_log();
    for (size_t index = 0; index < 3; index++)
        assert_sound(shell("herald verify war.jsonl --json --key %s"
                           " --receipt before.jsonl --receipt across.jsonl",
                           keys[index]));
    assert_unsound(verify_with(repeated("a", 64)), 1, "unknown-key");
    assert_at(GET(NULL, WAR), "/public_key", "'%s'", keys[2]);

    assert_status(POST("olga", "/v1/campaigns", "{'name':'Peace','system':'world-story'}"), 201);
    assert_like(GET(NULL, "/v1/campaigns/peace/log/1"), "/entry",
                "{'v':1,'data':{'public_key':'%s'}}", keys[2]);
}

Test(rotation, backups_and_imports_follow_it)
{
    const char *old_key = server_key();
    assert_status(shell("herald backup early --data data"), 0);
    const char *new_key = rotate();
    assert_status(shell("herald backup late --data data"), 0);
    war_save_log();
    daemon_stop();

    assert_status(shell("herald user add nina --data imported &&"
                        " herald import war.jsonl --data imported --owner nina"),
                  0);
    daemon_start(.data = workspace_path("imported"));
    assert_sound(shell_fed(GET(NULL, WAR "/log.jsonl")->text,
                           "herald verify - --json --key %s --key %s", old_key, server_key()));
    daemon_stop();

    daemon_start(.data = workspace_path("late"));
    cr_assert_str_eq(server_key(), new_key);
    roll(war_shot(FIRST_BATTLE));
    assert_sound(verify_with(old_key));
    assert_contains(workspace_read("war.jsonl"), "campaign.restored");
    daemon_stop();

    /* A backup that was never served is restored first, so that its seeds are not used. */
    assert_status(shell("herald key rotate --data early"), 0);
    daemon_start(.data = workspace_path("early"));
    roll(war_shot(FIRST_BATTLE));
    assert_sound(verify_with(old_key));
    assert_contains(workspace_read("war.jsonl"), "campaign.restored");
}

/* Gives whether the key is still `old_key`. Opening checks it against every log. */
static bool opens_whole(const char *old_key, int point)
{
    struct herald_error error;
    directory_auto *directory = directory_open(workspace_path("data"), &error);
    cr_assert(directory, "After a fault at step %d: %s", point, error.detail);
    int64_t campaigns;
    store_begin(directory->db);
    cr_assert(rebuild_all(directory->db, &campaigns, &error), "%s", error.detail);
    cr_assert_eq(campaigns, 2);
    cr_assert_eq(store_integer(directory->db,
                               "SELECT count(*) FROM seeds JOIN battles USING (campaign)"
                               " WHERE commitment = next_commitment"),
                 1);
    store_rollback(directory->db);
    return strcmp(directory->signer.public_key, old_key) == 0;
}

/* Every sync is tried, as those are where one state gives way to the next; and some writes. */
static void fail_at_each_step(int calls, int stride, int cause)
{
    cr_assert_geq(sodium_init(), 0);
    assert_status(POST("olga", "/v1/campaigns", "{'name':'Peace','system':'world-story'}"), 201);
    const char *old_key = server_key();
    daemon_stop();
    assert_status(shell("mv data before"), 0);

    int kept_old = 0;
    int took_new = 0;
    for (int point = 0;; point += stride) {
        disk_fail(calls, point, 1, cause);
        const struct run *run =
            shell("rm -rf data && cp -r before data && %s " ROTATE, disk_environment());
        if (!disk_mend())
            break;
        cr_assert(cause ? run->status <= 1 : run->status == 128 + SIGKILL, "%s", run->err);
        bool is_old = opens_whole(old_key, point);
        cr_assert(!is_old || run->status != 0, "It claimed success at step %d.", point);
        kept_old += is_old;
        took_new += !is_old;
    }
    cr_assert(kept_old && took_new, "%d kept the old key, and %d did not.", kept_old, took_new);
}

Test(rotation, a_crash_at_any_sync_loses_nothing)
{
    fail_at_each_step(FAULT_SYNC, 1, BY_DYING);
}

Test(rotation, a_crash_among_the_writes_loses_nothing)
{
    fail_at_each_step(FAULT_WRITE, 7, BY_DYING);
}

Test(rotation, a_sync_that_fails_loses_nothing)
{
    fail_at_each_step(FAULT_SYNC, 1, EIO);
}

static void release_json(void *json)
{
    json_decref(json);
}

static json_t *copy_of(const json_t *log)
{
    return keep(json_deep_copy(log), release_json);
}

Test(rotation, a_forged_one_is_unsound)
{
    const char *old_secret = workspace_read("data/signing.key");
    rotate();
    json_t *real = forger_take_log();
    int handover = forger_find(real, "key.rotated", 1);

    /* The new key cannot name itself. */
    forger_publish(copy_of(real));
    assert_unsound(shell("(sed '$d' war.jsonl; tail -1 forged.jsonl) | herald verify - --json"),
                   handover, "bad-signature");

    workspace_write("data/signing.key", old_secret);
    assert_sound(forger_publish(copy_of(real)));

    /* The old key cannot go on, nor name a key that has not agreed, nor change what it agreed to.
     */
    json_t *log = copy_of(real);
    json_auto_t *renaming = json_pack("{s:s}", "name", "Mine");
    forger_set(log, forger_append(log, "olga", "campaign.updated", renaming), "/v", "2");
    assert_unsound(forger_publish(log), handover + 1, "bad-signature");

    log = copy_of(real);
    forger_set(
        log, handover, "/data/public_key", "%s",
        (char *)keep(json_dumps(forger_read(log, 1, "/data/public_key"), JSON_ENCODE_ANY), free));
    assert_unsound(forger_publish(log), handover, "bad-signature");

    log = copy_of(real);
    forger_set(log, handover - 1, "/data/next_commitment", "'%s'", repeated("0", 64));
    assert_unsound(forger_publish(log), handover, "bad-signature");

    /* Nor does it stand in a log that was never upgraded. */
    log = copy_of(real);
    json_array_remove(log, (size_t)handover - 2);
    assert_unsound(forger_publish(log), handover - 1, "invalid");
}

Test(rotation, a_forged_upgrade_is_unsound)
{
    json_auto_t *data = json_pack("{s:i, s:s}", "version", 2, "next_commitment", repeated("0", 64));
    json_auto_t *renaming = json_pack("{s:s}", "name", "Mine");
    json_t *upgraded = forger_take_log();
    int upgrade = forger_append(upgraded, "olga", "law.upgraded", data);
    assert_fault(forger_publish(upgraded), 2, upgrade, "needs-newer");
    forger_set(upgraded, upgrade, "/v", "2");
    assert_sound(forger_publish(upgraded));

    json_t *log = copy_of(upgraded);
    forger_set(log, forger_append(log, "olga", "campaign.updated", renaming), "/v", "1");
    assert_unsound(forger_publish(log), upgrade + 1, "invalid");

    log = copy_of(upgraded);
    forger_set(log, forger_append(log, "olga", "law.upgraded", data), "/v", "2");
    assert_unsound(forger_publish(log), upgrade + 1, "wrong-state");

    log = copy_of(upgraded);
    forger_set(log, upgrade, "/data/version", "1");
    assert_unsound(forger_publish(log), upgrade, "invalid");

    log = copy_of(upgraded);
    forger_set(log, upgrade - 1, "/v", "2");
    assert_unsound(forger_publish(log), upgrade - 1, "invalid");
}
