/* Continuing a campaign on another host. */
#include "durability/disk.h"
#include "verify/forger.h"

#include <errno.h>

TestSuite(import, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static void add_host(const char *data)
{
    const struct run *added = shell("herald user add nina --data %s", data);
    assert_status(added, 0);
    remember_token("nina", text_of("%.*s", (int)strcspn(added->out, "\n"), added->out));
}

static void serve_from(const char *data)
{
    daemon_stop();
    daemon_start(.data = workspace_path(data));
}

/* Imports FILE.jsonl into a new host, serves that, saves its log as DATA.jsonl, and gives its key.
 */
static const char *move(const char *file, const char *data)
{
    add_host(data);
    const struct run *import = shell("herald import %s.jsonl --data %s --owner nina", file, data);
    assert_status(import, 0);
    serve_from(data);
    workspace_write(text_of("%s.jsonl", data), GET("nina", WAR "/log.jsonl")->text);
    const char *key = string_at(GET(NULL, "/v1/server"), "/public_key");
    assert_contains(import->out, text_of("--key %s", key));
    return key;
}

Test(import, the_new_host_serves_the_same_bytes_and_then_the_move)
{
    assert_status(PATCH("olga", WAR "/nations/east", "{'name':'Côte d’Azur 🚀 大和'}"), 200);
    war_save_log();
    assert_status(shell("jq -a . war.jsonl >respaced.jsonl"), 0);
    const char *key = move("respaced", "second");

    assert_status(shell("sed '$d' second.jsonl | cmp - war.jsonl"), 0);
    assert_like(
        shell("tail -n 1 second.jsonl"), "/entry",
        "{'type':'campaign.moved','actor':'nina','data':{'owner':'nina','public_key':'%s'}}", key);
    assert_at(GET(NULL, WAR "/nations/east"), "/name", "'Côte d’Azur 🚀 大和'");
}

Test(import, a_move_is_a_fork_until_its_key_is_named)
{
    const char *old_key = string_at(GET(NULL, WAR), "/public_key");
    int moved = number_at(GET(NULL, WAR), "/entries") + 1;
    const char *new_key = move("war", "second");

    assert_unsound(shell("herald verify second.jsonl --json"), moved, "unknown-key");
    assert_unsound(shell("herald verify second.jsonl --json --key %s", old_key), moved,
                   "unknown-key");
    assert_verdict(shell("herald verify second.jsonl --json --key %s", new_key), 0,
                   "{'keys':['%s','%s']}", old_key, new_key);
}

Test(import, the_old_key_signs_nothing_after_a_move)
{
    const char *key = move("war", "second");
    assert_status(PATCH("nina", WAR, "{'name':'Ours now'}"), 200);
    const struct response *last = GET(NULL, WAR "/log/%d", number_at(GET(NULL, WAR), "/entries"));
    workspace_write("last.json", last->text);
    assert_sound(shell("cat second.jsonl last.json | herald verify - --json --key %s", key));

    assert_unsound(
        shell("printf 302e020100300506032b657004220420%%s $(cat data/signing.key) |"
              " tr a-f A-F | basenc -d --base16 >old.der && jq -cjS .entry last.json >bytes &&"
              " openssl pkeyutl -sign -rawin -keyform DER -inkey old.der -in bytes >sig &&"
              " jq --arg sig $(basenc -w0 --base16 sig | tr A-F a-f) '.sig = $sig' last.json |"
              " cat second.jsonl - | herald verify - --json --key %s",
              key),
        number_at(last, "/entry/seq"), "bad-signature");
}

Test(import, a_log_that_has_moved_can_move_again)
{
    const char *second = move("war", "second");
    const char *third = move("second", "third");
    assert_sound(shell("herald verify third.jsonl --json --key %s --key %s", second, third));
    assert_status(shell("herald verify third.jsonl --key %s", third), 1);
}

Test(import, roles_are_cleared_bans_stay_and_play_goes_on)
{
    war_shot(FIRST_BATTLE);
    assert_status(
        POST("olga", WAR "/directors/dirk/revoke", "{'reason':'Lied.','dishonesty':true}"), 200);
    const char *old_commitment = string_at(GET(NULL, FIRST_BATTLE), "/next_commitment");
    war_save_log();
    const char *key = move("war", "second");

    assert_like(GET(NULL, WAR "/members"), "/items", "[{'user':'nina','owner':true}]");
    assert_at(GET(NULL, WAR "/nations/north"), "/players", "[]");
    assert_at(GET(NULL, WAR "/directors/dirk"), "/status", "'banned'");
    assert_at(GET(NULL, FIRST_BATTLE "/attacks/3"), "/status", "'lapsed'");
    assert_lacks(GET(NULL, FIRST_BATTLE)->text, old_commitment);

    assert_status(POST("nina", WAR "/directors", "{'user':'nina'}"), 201);
    assert_status(POST("nina", FIRST_BATTLE "/accept", "{}"), 200);
    war_attack("nina", FIRST_BATTLE, "{'action':'dice','situation':{'count':2,'sides':6}}");
    assert_status(POST("nina", FIRST_BATTLE "/attacks/4/roll", "{}"), 200);
    assert_verdict(
        shell_fed(GET(NULL, WAR "/log.jsonl")->text, "herald verify - --json --key %s", key), 0,
        "{'rolls':3}");
}

Test(import, an_unsound_log_leaves_nothing_behind)
{
    json_t *log = forger_take_log();
    int last = forger_find(log, "attack.rolled", 2);
    forger_set(log, last, "/actor", "'alice'");
    forger_publish(log);
    add_host("second");

    const struct run *import = shell("herald import forged.jsonl --data second --owner nina");
    assert_status(import, 1);
    assert_contains(import->err, text_of("Nothing was imported. Entry %d:", last));
    assert_status(shell("head -c -9 war.jsonl | herald import - --data second --owner nina"), 2);
    assert_status(shell("grep -rq north-tanks second"), 1);
    assert_status(shell("herald import - --data second --owner nina <war.jsonl"), 0);
}

Test(import, the_owner_must_be_a_user_there)
{
    const struct run *nowhere = shell("herald import war.jsonl --data second --owner nina");
    assert_status(nowhere, 1);
    assert_contains(nowhere->err, "herald user add nina --data second");
    assert_status(shell("test -e second"), 1);

    add_host("second");
    const struct run *stranger = shell("herald import war.jsonl --data second --owner olga");
    assert_status(stranger, 1);
    assert_contains(stranger->err, "herald user add olga --data second");
    assert_status(shell("herald import war.jsonl --data second"), 2);
}

Test(import, a_directory_in_use_or_a_taken_id_is_refused)
{
    const char *import = "herald import war.jsonl --data data --owner olga";
    const struct run *in_use = shell("%s", import);
    assert_status(in_use, 1);
    assert_contains(in_use->err, "in use");

    daemon_stop();
    const struct run *taken = shell("%s", import);
    assert_status(taken, 1);
    assert_contains(taken->err, "already taken");
    daemon_start(0);
    cr_assert_str_eq(GET(NULL, WAR "/log.jsonl")->text, workspace_read("war.jsonl"));
}

Test(import, redacted_text_stays_gone_even_if_the_file_still_has_it)
{
    int filing = forger_find(forger_take_log(), "attack.filed", 1);
    assert_status(shell("mv war.jsonl mixed.jsonl"), 0);
    assert_status(POST("olga", text_of(WAR "/log/%d/redact", filing), "{}"), 200);
    war_save_log();
    assert_status(shell("tail -n 1 war.jsonl >>mixed.jsonl && grep -q 'At dawn' mixed.jsonl"), 0);

    move("mixed", "second");
    assert_status(shell("grep -rq 'At dawn' second second.jsonl"), 1);
    assert_status(shell("sed '$d' second.jsonl | cmp - war.jsonl"), 0);
}

Test(import, a_storage_failure_is_not_blamed_on_the_owner_or_the_log)
{
    workspace_write("short.jsonl", shell("head -n 2 %s", war_save_log())->out);
    add_host("second");
    for (int point = 0;; point++) {
        const char *environment = disk_environment();
        disk_fail(FAULT_STATEMENT, point, 1, EIO);
        const struct run *import =
            shell("%s herald import short.jsonl --data second --owner nina", environment);
        bool failed = disk_mend();
        if (import->status == 0) {
            cr_assert_gt(point, 0);
            return;
        }
        cr_assert(failed, "%s", import->err);
        assert_contains(import->err, "storage failed");
    }
}
