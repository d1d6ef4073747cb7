/* What --receipt and --key add to an audit. */
#include "verify/forger.h"

#define OTHER_HEX "abababababababababababababababababababababababababababababababab"

TestSuite(witnesses, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct run *audit_with(const char *options)
{
    return shell("herald verify war.jsonl --json %s", options);
}

static const char *roll_with_nonce(const char *nonce)
{
    const char *attack = war_attack(
        "alice", FIRST_BATTLE,
        "{'action':'shot','attackers':['north-tanks'],'defenders':['south-tanks'],'nonce':'%s'}",
        nonce);
    const struct response *rolled = POST("dora", text_of("%s/roll", attack), "{}");
    assert_status(rolled, 200);
    return header_of(rolled, "Herald-Entry");
}

Test(witnesses, a_rewrite_that_is_consistent_throughout_is_caught_by_a_receipt_alone)
{
    daemon_stop();
    assert_status(shell("cp -r data before"), 0);
    daemon_start(0);
    const char *mark = roll_with_nonce("01");
    workspace_write("receipt.jsonl", GET(NULL, FIRST_BATTLE "/attacks/3/receipt")->text);
    int filing = forger_find(forger_take_log(), "attack.filed", 3);
    assert_sound(audit_with(text_of("--receipt receipt.jsonl --receipt %s", mark)));

    daemon_stop();
    daemon_start(.data = workspace_path("before"));
    roll_with_nonce("02");
    war_save_log();
    assert_sound(audit_with(text_of("--key %s", string_at(GET(NULL, WAR), "/public_key"))));

    const struct run *audit = audit_with("--receipt receipt.jsonl");
    assert_unsound(audit, filing, "receipt-missing");
    assert_contains(string_at(audit, "/error/detail"), "the same key signed both");
    assert_unsound(audit_with(text_of("--receipt %s", mark)), filing + 2, "receipt-missing");
}

Test(witnesses, a_shortened_log_is_caught_by_a_receipt_alone)
{
    const struct response *campaign = GET(NULL, WAR);
    assert_status(shell("sed -i '$d' war.jsonl"), 0);
    assert_sound(audit_with(""));
    assert_unsound(audit_with(text_of("--receipt %s", string_at(campaign, "/head"))),
                   number_at(campaign, "/entries"), "receipt-missing");
}

Test(witnesses, a_receipt_that_the_host_never_signed_does_not_accuse_it)
{
    assert_status(shell("sed -n 3p war.jsonl | sed s/dirk/dick/ >receipt.jsonl"), 0);
    const struct run *audit = audit_with("--receipt receipt.jsonl");
    assert_unsound(audit, 3, "receipt-missing");
    assert_lacks(string_at(audit, "/error/detail"), "the same key signed both");
}

Test(witnesses, an_older_copy_of_the_log_is_a_receipt)
{
    assert_status(shell("jq . war.jsonl >older.json"), 0);
    roll_with_nonce("01");
    war_save_log();
    assert_sound(audit_with("--receipt older.json"));
}

Test(witnesses, every_mark_in_a_saved_thread_is_a_receipt)
{
    const char *post =
        text_of("<a rel=\"prev\">18:30</a>\r\n{OOC: go on\r\n<p class=\"sig\">%s</p>\r\n",
                string_at(GET(NULL, WAR), "/head"));
    workspace_write("thread.txt", post);
    assert_sound(audit_with("--receipt thread.txt"));
    workspace_write("thread.txt", text_of("%sEarlier: 9:" OTHER_HEX ".", post));
    assert_unsound(audit_with("--receipt thread.txt"), 9, "receipt-missing");
}

Test(witnesses, a_receipt_that_checks_nothing_is_refused)
{
    static const struct {
        const char *receipt;
        const char *cause;
    } USELESS[] = {
        {"9:abab", "neither a file nor SEQ:HASH"},
        {"0:" OTHER_HEX, "neither a file nor SEQ:HASH"},
        {"absent.jsonl", "No such file"},
        {"/dev/null", "holds no line of a log"},
        {"cut.jsonl", "cut off"},
    };
    assert_status(shell("head -c -40 war.jsonl >cut.jsonl"), 0);
    for (size_t i = 0; i < sizeof USELESS / sizeof *USELESS; i++) {
        const struct run *audit = audit_with(text_of("--receipt %s", USELESS[i].receipt));
        assert_status(audit, 2);
        assert_contains(string_at(audit, "/error/detail"), USELESS[i].cause);
    }
}

Test(witnesses, the_key_must_be_one_that_is_named)
{
    const char *key = string_at(GET(NULL, "/v1/server"), "/public_key");
    assert_sound(audit_with(text_of("--key %s", key)));
    assert_sound(audit_with(text_of("--key " OTHER_HEX " --key $(echo %s | tr a-f A-F)", key)));
    assert_unsound(audit_with("--key " OTHER_HEX), 1, "unknown-key");
    assert_verdict(audit_with("--key abab"), 2, "{'error':{'code':'invalid'}}");
}
