/* `herald watch`, against a real daemon, and against a stand-in for a host who cheats. */
#include "harness/harness.h"
#include "reports/channel.h"

#include <signal.h>
#include <unistd.h>

static void start_small_war(void)
{
    start_herald();
    assert_status(POST("admin", "/v1/campaigns", "{'id':'war','name':'W','system':'world-story'}"),
                  201);
}

TestSuite(watch, .init = start_small_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct run *watch_at(const char *url, const char *flags)
{
    return shell("herald watch '%s' --log copy.jsonl --once %s", url, flags);
}

static const struct run *watch_once(const char *flags)
{
    return watch_at(text_of("%s" WAR, daemon_url()), flags);
}

static void change_rules(const char *reason)
{
    assert_status(PUT("admin", WAR "/rules", "{'rules':{},'reason':'%s'}", reason), 200);
}

static const char *hosts_log(void)
{
    return GET("admin", WAR "/log.jsonl")->text;
}

static const char *hosts_key(void)
{
    return string_at(GET(NULL, "/v1/server"), "/public_key");
}

static void assert_up_to_date(const struct run *run)
{
    assert_status(run, 0);
    cr_assert_str_eq(workspace_read("copy.jsonl"), hosts_log());
}

static void assert_refused(const struct run *run, int status, const char *words)
{
    assert_status(run, status);
    assert_contains(run->err, words);
}

/* On the same port, so that a watcher finds it again. */
static void serve(const char *data)
{
    daemon_start(.data = data, .flags = text_of("--listen 127.0.0.1:%u", daemon_port()));
}

static void await_text(const char *file, const char *text)
{
    assert_status(
        shell("for i in $(seq 1200); do grep -qs '%s' %s && exit; sleep 0.1; done; exit 1", text,
              file),
        0);
}

static pid_t start_watching(const char *flags)
{
    pid_t watcher = shell_start(
        "watcher", NULL,
        text_of("exec herald watch %s" WAR " --log copy.jsonl %s", daemon_url(), flags));
    await_text("watcher.out", "up to date");
    return watcher;
}

static const struct run *watch_stand_in(const char *status, const char *body)
{
    struct channel *host = channel_open();
    channel_answers(host, status, body);
    return watch_at(text_of("http://127.0.0.1:%u" WAR, channel_port(host)), "");
}

Test(watch, it_makes_a_copy_and_keeps_it_up_to_date)
{
    assert_up_to_date(watch_once(""));
    change_rules("First.");
    change_rules("Second.");
    const struct run *run = watch_once("");
    assert_up_to_date(run);
    assert_contains(run->out, string_at(GET(NULL, WAR), "/head"));
    assert_up_to_date(watch_once(""));
    cr_assert_str_eq(shell("ls copy*")->out, "copy.jsonl\n");
}

Test(watch, it_asks_only_for_what_is_new)
{
    assert_up_to_date(watch_once(""));
    const char *head = string_at(GET(NULL, WAR), "/head");
    change_rules("New.");
    struct channel *host = channel_open();
    channel_answers(host, "200 OK", GET(NULL, WAR "/log.jsonl?after=1")->text);
    assert_up_to_date(watch_at(text_of("http://127.0.0.1:%u/sub" WAR, channel_port(host)), ""));
    cr_assert_eq(json_array_size(channel_requests(host)), 1);
    assert_contains(string_at(channel_requests(host), "/0/head"),
                    text_of("GET /sub" WAR "/log.jsonl?after=1&head=%s ", head));
}

Test(watch, it_takes_any_page_of_the_campaign)
{
    static const char *const PAGES[] = {"/#/campaigns/war", "?from=forum#/campaigns/war/battles/2",
                                        WAR "/", WAR "/log.jsonl?after=3"};
    for (size_t index = 0; index < sizeof PAGES / sizeof *PAGES; index++)
        assert_up_to_date(watch_at(text_of("%s%s", daemon_url(), PAGES[index]), ""));
    assert_refused(watch_at(daemon_url(), ""), 2, "copy the address bar");
    assert_refused(watch_at("herald.example" WAR, ""), 2, "copy the address bar");
}

Test(watch, a_private_campaign_needs_a_members_token)
{
    assert_status(PATCH("admin", WAR, "{'visibility':'private'}"), 200);
    assert_refused(watch_once(""), 2, "--token");
    assert_refused(watch_once("--token herald_wrong"), 2, "does not accept the token");
    assert_refused(watch_once("--token 'two\nlines'"), 2, "no spaces or line breaks");
    assert_up_to_date(watch_once(text_of("--token %s", token_of("admin"))));
    change_rules("In private.");
    assert_up_to_date(shell("HERALD_TOKEN=%s herald watch %s" WAR " --log copy.jsonl --once",
                            token_of("admin"), daemon_url()));
}

Test(watch, a_redaction_reaches_the_copy)
{
    change_rules("A home address.");
    assert_up_to_date(watch_once(""));
    change_rules("Erased before it was seen.");
    assert_status(POST("admin", WAR "/log/2/redact", "{}"), 200);
    assert_status(POST("admin", WAR "/log/3/redact", "{}"), 200);
    assert_up_to_date(watch_once(""));
    assert_lacks(workspace_read("copy.jsonl"), "home address");
}

Test(watch, it_goes_on_from_a_log_that_was_saved_another_way)
{
    shell_fed(hosts_log(), "{ printf '\\357\\273\\277'; jq . | sed 's/$/\\r/'; } > saved.jsonl;"
                           "chmod 640 saved.jsonl; ln -s saved.jsonl copy.jsonl");
    change_rules("New.");
    assert_status(watch_once(""), 0);
    cr_assert_str_eq(shell("jq -cR fromjson copy.jsonl")->out, hosts_log());
    cr_assert_str_eq(shell("readlink copy.jsonl; stat -c %%a saved.jsonl")->out,
                     "saved.jsonl\n640\n");
}

Test(watch, a_file_that_is_not_this_campaigns_log_is_left_alone)
{
    workspace_write("copy.jsonl", "My diary.\n");
    assert_refused(watch_once(""), 2, "left as it is");
    cr_assert_str_eq(workspace_read("copy.jsonl"), "My diary.\n");

    workspace_write("copy.jsonl", hosts_log());
    assert_refused(watch_at(text_of("%s/v1/campaigns/peace", daemon_url()), ""), 2,
                   "a file of its own");
    assert_refused(watch_once("--log ."), 2, "ordinary file");
    assert_refused(watch_once("--log absent/copy.jsonl"), 2, "Cannot write");
}

Test(watch, a_full_disk_leaves_the_copy_whole)
{
    for (int count = 0; count < 4; count++)
        change_rules("Old.");
    assert_up_to_date(watch_once(""));
    const char *before = hosts_log();
    change_rules("New.");
    assert_refused(
        shell("ulimit -f 2; herald watch %s" WAR " --log copy.jsonl --once", daemon_url()), 2,
        "Cannot write");
    cr_assert_str_eq(workspace_read("copy.jsonl"), before);
    cr_assert_str_eq(shell("ls copy*")->out, "copy.jsonl\n");
}

Test(watch, another_key_is_refused_and_a_rotated_one_is_followed)
{
    assert_refused(watch_once(text_of("--key %064d", 1)), 1, "not one that --key names");
    assert_status(shell("test -e copy.jsonl"), 1);

    const char *old_key = text_of("--key %s", hosts_key());
    assert_up_to_date(watch_once(old_key));
    daemon_stop();
    assert_status(shell("herald key rotate --data data"), 0);
    serve("data");
    change_rules("Under the new key.");
    assert_lacks(old_key, hosts_key());
    assert_up_to_date(watch_once(old_key));
}

Test(watch, a_move_is_followed_only_to_a_key_that_is_named)
{
    assert_up_to_date(watch_once(""));
    daemon_stop();
    remember_token("admin", shell("herald user add admin --data new | tr -d '\\n'")->out);
    assert_status(shell("herald import copy.jsonl --data new --owner admin"), 0);
    serve("new");
    assert_refused(watch_once(""), 1, text_of("add --key %s", hosts_key()));
    assert_up_to_date(watch_once(text_of("--key %s", hosts_key())));
}

static void assert_proof(const char *copy, int our_line, int their_line)
{
    cr_assert_str_eq(workspace_read("copy.jsonl"), copy);
    workspace_write("fresh.jsonl", hosts_log());
    cr_assert_str_eq(
        shell("cat copy.jsonl.proof-*")->out,
        shell("sed -n %dp copy.jsonl; sed -n %dp fresh.jsonl", our_line, their_line)->out);
    assert_like(shell("herald verify fresh.jsonl --json --receipt copy.jsonl.proof-*"), "/error",
                "{'code':'receipt-missing','seq':%d}", our_line);
}

Test(watch, a_shortened_log_is_caught)
{
    daemon_stop();
    shell("cp -r data older");
    serve("data");
    change_rules("Taken back.");
    change_rules("This too.");
    const char *copy = hosts_log();
    assert_up_to_date(watch_once(""));
    daemon_stop();
    serve("older");
    for (int turn = 0; turn < 2; turn++)
        assert_refused(watch_once(""), 1, "shortened the log: it now ends at entry 1");
    assert_proof(copy, 3, 1);
}

Test(watch, a_rewritten_log_is_caught_where_it_forks)
{
    assert_status(shell("herald backup --data data older"), 0);
    change_rules("Taken back.");
    change_rules("This too.");
    const char *copy = hosts_log();
    assert_up_to_date(watch_once(""));
    daemon_stop();
    serve("older");
    for (int count = 0; count < 3; count++) {
        change_rules("Another history.");
        assert_refused(watch_once(""), 1, "rewritten the log: its entry 2 is not");
    }
    assert_proof(copy, 2, 2);
}

Test(watch, an_unsound_entry_never_reaches_the_copy)
{
    const char *copy = hosts_log();
    assert_up_to_date(watch_once(""));
    change_rules("True.");
    const char *forged = shell_fed(hosts_log(), "sed s/True/False/")->out;
    assert_refused(watch_stand_in("200 OK", forged), 1, "is NOT sound. Entry 2");
    const char *textless = shell_fed(hosts_log(), "jq -c 'del(.text)'")->out;
    assert_refused(watch_stand_in("200 OK", textless), 1, "no later entry redacts it");
    cr_assert_str_eq(workspace_read("copy.jsonl"), copy);
}

Test(watch, what_is_not_a_log_is_no_accusation)
{
    const char *copy = hosts_log();
    assert_up_to_date(watch_once(""));
    change_rules("New.");
    assert_refused(watch_stand_in("200 OK", "<html>Sign in</html>"), 2, "not that campaign's log");
    assert_refused(watch_stand_in("502 Bad Gateway", ""), 2, "status 502");
    assert_refused(watch_stand_in("301 Moved\r\nLocation: /elsewhere", ""), 2, "/elsewhere");
    assert_refused(watch_stand_in("200 OK", text_of("%.*s", (int)strlen(copy) + 99, hosts_log())),
                   2, "cut off");
    daemon_stop();
    assert_refused(watch_once(""), 2, "cannot be reached");
    cr_assert_str_eq(workspace_read("copy.jsonl"), copy);
    cr_assert_str_eq(shell("ls copy*")->out, "copy.jsonl\n");
}

Test(watch, left_running_it_follows_the_log_until_it_is_stopped)
{
    pid_t watcher = start_watching("");
    change_rules("While it watched.");
    await_text("watcher.out", "2 entries");
    kill(watcher, SIGTERM);
    cr_assert_eq(shell_wait(watcher), 0, "%s", workspace_read("watcher.err"));
    cr_assert_str_eq(workspace_read("copy.jsonl"), hosts_log());
}

Test(watch, left_running_it_waits_out_a_restore_and_catches_it)
{
    assert_status(shell("herald backup --data data older"), 0);
    change_rules("Taken back.");
    pid_t watcher = start_watching("");
    daemon_stop();
    await_text("watcher.err", "Trying again");
    serve("older");
    cr_assert_eq(shell_wait(watcher), 1, "%s", workspace_read("watcher.err"));
    assert_contains(workspace_read("copy.jsonl"), "Taken back.");
}

Test(watch, left_running_it_gives_up_on_a_host_that_stays_away)
{
    pid_t watcher = start_watching("--patience 0");
    daemon_stop();
    cr_assert_eq(shell_wait(watcher), 2, "%s", workspace_read("watcher.err"));
}
