/* A sound log as people really save it, and what they save by mistake. */
#include "verify/forger.h"

TestSuite(saved_files, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

Test(saved_files, the_findings_give_the_counts_the_head_and_the_key)
{
    const struct response *campaign = GET(NULL, WAR);
    const struct run *audit = shell("herald verify war.jsonl --json");
    assert_status(audit, 0);
    assert_at(audit, "",
              "{'ok':true,'campaign':'war','entries':%d,'rolls':2,'head':'%s','keys':['%s'],"
              "'assurance':{'sealed':0,'committed':1,'signed':1},'error':null,"
              "'secrets':{'open':0,'closed':0}}",
              number_at(campaign, "/entries"), string_at(campaign, "/head"),
              string_at(campaign, "/public_key"));
    cr_assert_str_empty(audit->err);
}

Test(saved_files, the_summary_says_what_was_proved_and_what_was_not)
{
    const struct run *audit = shell("herald verify war.jsonl");
    assert_status(audit, 0);
    assert_contains(audit->out, "The log of \"war\" is sound");
    assert_contains(audit->out, "1 committed");
    assert_contains(audit->out, "The host could foresee them");
    assert_lacks(audit->out, "sealed");
    assert_contains(audit->out, "Not checked: that the key is your host's");
    assert_contains(audit->out, "Not checked: that the log was never shortened");
}

Test(saved_files, spacing_and_spelling_do_not_matter)
{
    static const char *const SAVINGS[] = {
        "cat",
        "jq .",
        "jq --tab --ascii-output .",
        "jq -c '{text, sig, entry: (.entry | {v, type} + .)} | del(.text | nulls)'",
        "sed 's/$/\\r/'",
        "jq . | sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "tr -d '\\n'",
        "printf '\\357\\273\\277'; cat",
        "echo; sed G; echo '  '",
        "head -c -1",
    };
    assert_status(PATCH("olga", WAR "/nations/east", "{'name':'Côte d’Azur 🚀 {\\'大和\\\\'}"), 200);
    war_save_log();
    const char *head = string_at(GET(NULL, WAR), "/head");
    for (size_t i = 0; i < sizeof SAVINGS / sizeof *SAVINGS; i++)
        assert_verdict(shell("{ %s; } <war.jsonl | herald verify - --json", SAVINGS[i]), 0,
                       "{'ok':true,'head':'%s'}", head);
}

Test(saved_files, a_file_that_is_not_a_whole_log_is_named_for_what_it_is)
{
    static const struct {
        const char *maker;
        const char *cause;
    } MISTAKES[] = {
        {"true", "is empty"},
        {"printf '\\357\\273\\277\\r\\n'", "is empty"},
        {"head -c 100 war.jsonl", "cut off"},
        {"head -c -40 war.jsonl", "cut off"},
        {"jq . war.jsonl | head -n 30", "cut off"},
        {"iconv -t UTF-16 war.jsonl", "UTF-16"},
        {"iconv -t UTF-16LE war.jsonl", "UTF-16"},
        {"printf '<!DOCTYPE html>\\n<pre>'; cat war.jsonl", "web page"},
        {"jq -s . war.jsonl", "JSON array"},
        {"gzip <war.jsonl", "compressed"},
        {"cat page.json", "one page of a list"},
        {"cat problem.json", "no such campaign"},
        {"echo 'Dear all,'", "not a Herald log"},
    };
    workspace_write("page.json", GET(NULL, WAR "/log")->text);
    workspace_write("problem.json", GET(NULL, "/v1/campaigns/none/log.jsonl")->text);
    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        const struct run *audit = shell("{ %s; } >saved; herald verify saved", MISTAKES[i].maker);
        assert_status(audit, 2);
        assert_contains(audit->out, MISTAKES[i].cause);
    }
}

Test(saved_files, a_path_that_cannot_be_read_is_named)
{
    const struct run *absent = shell("herald verify nowhere.jsonl --json");
    assert_verdict(absent, 2, "{'ok':false,'entries':0,'error':{'seq':null,'code':'unreadable'}}");
    assert_contains(string_at(absent, "/error/detail"), "nowhere.jsonl: No such file");
    assert_contains(shell("herald verify data")->out, "Is a directory");
}

Test(saved_files, a_mistaken_command_line_is_explained)
{
    static const struct {
        const char *arguments;
        const char *advice;
    } MISTAKES[] = {
        {"one two", "one argument too many"},
        {"war.jsonl more.jsonl", "\"more.jsonl\" is one argument too many"},
        {"war.jsonl --recipt 1", "Did you mean --receipt?"},
        {"war.jsonl --js", "Did you mean --json?"},
        {"war.jsonl --key", "--key needs a value"},
        {"war.jsonl --json=yes", "--json takes no value"},
    };
    for (size_t i = 0; i < sizeof MISTAKES / sizeof *MISTAKES; i++) {
        const struct run *audit = shell("herald verify %s", MISTAKES[i].arguments);
        assert_status(audit, 2);
        assert_contains(audit->err, MISTAKES[i].advice);
    }
}

Test(saved_files, a_log_longer_than_the_read_ahead_is_judged_in_order_with_progress_on_a_terminal)
{
    json_t *log = forger_take_log();
    json_auto_t *renaming = json_pack("{s:s}", "name", "The Long War");
    while (json_array_size(log) < 2100)
        forger_append(log, "olga", "campaign.updated", renaming);
    const struct run *audit = forger_publish(log);
    assert_verdict(audit, 0, "{'entries':2100}");
    cr_assert_str_empty(audit->err);

    const struct run *watched = shell("sed '2060,$s/Long/Last/' forged.jsonl >late.jsonl; "
                                      "script -qec 'herald verify late.jsonl' /dev/null");
    assert_contains(watched->out, "Checked 2048 entries");
    assert_contains(watched->out, "Entry 2060: The signature does not hold");
}
