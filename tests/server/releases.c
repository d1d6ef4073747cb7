/* What each earlier release stored still opens, whole, and its logs still verify. */
#include "cli/commands.h"
#include "harness/harness.h"

#include <glob.h>
#include <herald/json.h>
#include <sodium.h>

TestSuite(releases, .fini = finish_test, .timeout = TEST_SECONDS);

static void for_each_release(void (*check)(const char *fixture))
{
    glob_t folders;
    cr_assert_eq(glob(SOURCE_DIR "/tests/fixtures/[0-9]*/", 0, NULL, &folders), 0);
    for (size_t index = 0; index < folders.gl_pathc; index++)
        check(folders.gl_pathv[index]);
    globfree(&folders);
}

static void check_logs(const char *fixture)
{
    const struct run *verified = shell("for log in '%s'logs/*.jsonl; do"
                                       "  herald verify \"$log\" --json || exit; "
                                       "done | jq -s 'map(select(.ok and .rolls > 0)) | length'",
                                       fixture);
    cr_assert_geq(strtol(verified->out, NULL, 10), 5, "%s", verified->err);
    cr_assert_str_eq(verified->out, shell("ls '%s'logs | wc -l", fixture)->out);
}

Test(releases, their_logs_verify)
{
    for_each_release(check_logs);
}

static void check_histories(const char *fixture)
{
    const struct run *verified =
        shell("for log in '%s'histories/*.jsonl; do"
              "  key=$(jq -rs 'map(.entry.data.public_key // empty) | last' \"$log\");"
              "  herald verify \"$log\" --key \"$key\" || exit; "
              "done",
              fixture);
    assert_status(verified, 0);
}

Test(releases, their_logs_of_every_entry_and_action_verify)
{
    for_each_release(check_histories);
}

/* In this process, as starting hundreds under the sanitizers takes a minute. */
static int verify_into(const char *findings, const char *log, const json_t *flags)
{
    char *words[8] = {"verify", (char *)log, "--json"};
    int count = 3;
    for (size_t index = 0; index < json_array_size(flags); index++)
        words[count++] = (char *)json_string_value(json_array_get(flags, index));
    cr_assert_not_null(freopen(findings, "w", stdout));
    int status = verify_command(count, words);
    cr_assert_eq(fflush(stdout), 0);
    return status;
}

static void check_verdict(const char *story, const json_t *recorded)
{
    const char *end = story;
    for (int line = number_at(recorded, "/keep"); line > 0; line--)
        end = strchr(end, '\n') + 1;
    const char *log = workspace_write(
        "log.jsonl", text_of("%.*s%s", (int)(end - story), story, string_at(recorded, "/added")));
    const char *path = workspace_path("findings.json");
    int status = verify_into(path, log, value_at(recorded, "/flags"));

    json_auto_t *findings = json_load_file(path, 0, NULL);
    const char *error = keep(json_dumps(value_at(recorded, "/error"), JSON_ENCODE_ANY), free);
    const char *complaint = value_complaint(SUBJECT(findings), "/error", error, false);
    const char *name = string_at(recorded, "/name");
    cr_expect(!complaint, "%s: %s", name, complaint);
    cr_expect_eq(status, number_at(recorded, "/status"), "%s: it exits %d", name, status);
}

static void check_verdicts(const char *fixture)
{
    const json_t *verdicts = shell("jq -s . '%sverdicts.jsonl'", fixture)->json;
    cr_assert_gt(json_array_size(verdicts), 0);
    const char *story = workspace_read(text_of("%shistories/story.jsonl", fixture));
    size_t index;
    json_t *recorded;
    json_array_foreach (verdicts, index, recorded)
        check_verdict(story, recorded);
}

Test(releases, their_verdicts_on_forgeries_and_oddities_stand)
{
    cr_assert_geq(sodium_init(), 0);
    for_each_release(check_verdicts);
}

/* A later release may say more, but not otherwise. */
static void check_replies(const char *fixture)
{
    const json_t *saved = shell("jq -s . '%sreplies.jsonl'", fixture)->json;
    cr_assert_gt(json_array_size(saved), 0);
    size_t index;
    json_t *each;
    json_array_foreach (saved, index, each) {
        const char *reply = keep(json_dumps(json_object_get(each, "reply"), 0), free);
        ASSERT_NO(value_complaint(SUBJECT(GET(NULL, "%s", herald_text_at(each, "path"))), "", reply,
                                  false));
    }
}

static void open_each_closed(const char *list)
{
    size_t index;
    json_t *secret;
    const json_t *secrets = value_at(GET(NULL, "%s", list), "/items");
    json_array_foreach (secrets, index, secret)
        assert_at(POST("director", text_of("%s/%d/open", list, number_at(secret, "/id")), "{}"),
                  "/status", "'open'");
}

static void open_what_is_secret(const char *path)
{
    open_each_closed(text_of("%s/secrets", path));
    open_each_closed(text_of("%s/rolls", path));
    if (!length_at(GET(NULL, "%s/battles/1/orders", path), "/items"))
        return;
    assert_status(POST("director", text_of("%s/battles/1/orders/open", path), "{}"), 200);
    cr_assert_gt(length_at(POST("director", text_of("%s/battles/1/roll", path), "{}"), "/rolled"),
                 0);
}

static void check_play_goes_on(const char *fixture, const json_t *campaign)
{
    const char *path = text_of("/v1/campaigns/%s", herald_text_at(campaign, "id"));
    const char *old_log = text_of("%slogs/%s.jsonl", fixture, herald_text_at(campaign, "system"));
    cr_assert_str_eq(GET(NULL, "%s/log.jsonl", path)->text, workspace_read(old_log));

    cr_assert_eq(length_at(POST("director", text_of("%s/battles/1/roll", path), "{}"), "/rolled"),
                 2);
    open_what_is_secret(path);
    assert_status(
        shell_fed(GET(NULL, "%s/log.jsonl", path)->text, "herald verify - --receipt '%s'", old_log),
        0);
}

static void check_directory(const char *fixture)
{
    assert_status(shell("rm -rf data && cp -r '%sdata' data", fixture), 0);
    daemon_start(0);
    check_replies(fixture);
    assert_status(POST(NULL, "/v1/sessions", "{'name':'guest','password':'a fixture password'}"),
                  201);

    remember_token("director", workspace_read(text_of("%sdirector.token", fixture)));
    size_t index;
    json_t *campaign;
    const json_t *campaigns = value_at(GET(NULL, "/v1/campaigns"), "/items");
    json_array_foreach (campaigns, index, campaign)
        check_play_goes_on(fixture, campaign);
    daemon_stop();
}

Test(releases, their_data_directories_serve_as_they_did_and_play_goes_on)
{
    for_each_release(check_directory);
}
