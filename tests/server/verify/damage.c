/* Logs that were changed by someone without the key, or by accident. */
#include "verify/forger.h"

TestSuite(damage, .init = start_fought_war, .fini = finish_test, .timeout = TEST_SECONDS);

static const struct run *audit_after(const char *filter)
{
    return shell("{ %s; } <war.jsonl | herald verify - --json", filter);
}

Test(damage, a_changed_byte_is_named)
{
    int filing = forger_find(forger_take_log(), "attack.filed", 1);
    assert_unsound(audit_after("sed s/c0ffee/c0ffef/"), filing, "bad-signature");
}

Test(damage, a_changed_byte_is_not_excused_as_a_newer_format)
{
    assert_unsound(audit_after("sed 1s/campaign.created/campaign.cheated/"), 1, "bad-signature");
}

Test(damage, a_newer_format_cannot_be_judged_however_it_is_signed)
{
    assert_fault(audit_after("sed '4s/\"v\":1/\"v\":3/'"), 2, 4, "needs-newer");
}

Test(damage, a_lost_bracket_is_not_taken_for_a_file_cut_off)
{
    assert_unsound(audit_after("sed '5s/}$//'"), 5, "unreadable");
}

Test(damage, a_missing_line_is_named_as_a_gap)
{
    const struct run *audit = audit_after("sed 7d");
    assert_unsound(audit, 7, "missing-entry");
    assert_contains(string_at(audit, "/error/detail"), "gap from entry 6 to entry 8");
    assert_at(audit, "/entries", "6");
    assert_unsound(audit_after("sed 1d"), 1, "missing-entry");
}

Test(damage, swapped_lines_are_named)
{
    const struct run *audit = audit_after("sed '7{h;d};12G'");
    assert_unsound(audit, 7, "out-of-order");
    assert_contains(string_at(audit, "/error/detail"), "is at line 12");
    assert_unsound(audit_after("sed '1{h;d};2G'"), 1, "out-of-order");
}

Test(damage, a_repeated_line_is_named)
{
    const struct run *audit = audit_after("sed 7p");
    assert_unsound(audit, 8, "out-of-order");
    assert_contains(string_at(audit, "/error/detail"), "repeats the number of entry 7");
}

Test(damage, a_line_of_another_campaign_is_named)
{
    assert_status(
        POST("olga", "/v1/campaigns", "{'id':'raid','name':'Raid','system':'world-story'}"), 201);
    assert_status(POST("olga", "/v1/campaigns/raid/directors", "{'user':'dora'}"), 201);
    workspace_write("raid.jsonl", GET("olga", "/v1/campaigns/raid/log.jsonl")->text);

    const struct run *audit = audit_after("sed -n 1p; sed -n 2p raid.jsonl");
    assert_unsound(audit, 2, "broken-chain");
    assert_contains(string_at(audit, "/error/detail"), "another campaign, \"raid\"");
}

Test(damage, a_line_of_another_history_breaks_the_chain)
{
    json_t *log = forger_take_log();
    forger_set(log, 1, "/data/name", "'Another War'");
    assert_sound(forger_publish(log));
    assert_unsound(audit_after("sed -n 1,4p; sed 1,4d forged.jsonl"), 5, "broken-chain");
}

Test(damage, free_text_cannot_be_changed_added_or_dropped)
{
    int filing = forger_find(forger_take_log(), "attack.filed", 1);
    assert_unsound(audit_after("sed 's/At dawn/At dusk/'"), filing, "bad-text");
    assert_unsound(audit_after("jq -c 'del(.text)'"), filing, "bad-text");
    assert_unsound(audit_after("jq -c '.text //= {salt: .sig[:32], body: \"Added.\"}'"), 1,
                   "bad-text");
}

Test(damage, redacted_text_may_be_missing)
{
    int filing = forger_find(forger_take_log(), "attack.filed", 1);
    assert_status(POST("olga", text_of(WAR "/log/%d/redact", filing), "{}"), 200);
    assert_lacks(workspace_read(war_save_log()), "At dawn");
    assert_sound(audit_after("cat"));
    assert_unsound(audit_after("sed '$d'"), filing, "bad-text");
}

Test(damage, a_field_given_twice_is_refused_as_readers_would_differ)
{
    assert_unsound(audit_after("sed '3s/{\"actor\":/{\"actor\":\"bob\",\"actor\":/'"), 3,
                   "unreadable");
}

Test(damage, a_line_past_the_limits_is_refused)
{
    const struct run *audit =
        audit_after("sed -n 1,2p; printf '{\"entry\":['; yes '{},' | head -n 600000");
    assert_unsound(audit, 3, "too-large");
    assert_unsound(
        audit_after("sed -n 1,2p; printf '{\"entry\":\"'; head -c 34M /dev/zero | tr '\\0' a"), 3,
        "too-large");
}

Test(damage, a_stranger_cannot_steer_the_terminal)
{
    const struct run *audit =
        shell("jq -c 'if .entry.seq == 2 then .entry.campaign = \"\\u001b[2J\\u009b\" else . end' "
              "war.jsonl | herald verify -");
    assert_status(audit, 1);
    assert_contains(audit->out, "\"?[2J?\"");
}
