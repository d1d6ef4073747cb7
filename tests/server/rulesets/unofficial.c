/* Trying rulesets and plain rolls with no campaign, by route and by command. */
#include "rulesets/fixture.h"

TestSuite(ruleset_routes, .init = start_herald, .fini = finish_test, .timeout = TEST_SECONDS);
TestSuite(ruleset_commands, .fini = finish_test, .timeout = TEST_SECONDS);

#define FIGHT                                                                                      \
    "'action':'raid','nations':[{'id':'n'},{'id':'s','stats':{'gold':3}}],"                        \
    "'attackers':[{'id':'a','nation':'n','stats':{}}],"                                            \
    "'defenders':[{'id':'d','nation':'s','stats':{}}]"

static const char *with_two_faults(void)
{
    return edited(edited(RAIDS, "-= blow", "-= blwo"), "gold -= 10", "gold -= 10%");
}

static const struct response *ask(const char *question, const char *ruleset, const char *members)
{
    return CALL("POST", NULL, text_of("/v1/rulesets/%s", question),
                .body = with_ruleset(ruleset, members));
}

Test(ruleset_routes, a_ruleset_is_described_resolved_and_weighed)
{
    assert_like(
        ask("check", RAIDS, ""), "",
        "{'id':'custom','title':'Raids','warnings':[],"
        "'actions':[{'id':'raid'},{'id':'feast'},{'id':'parade'},{'id':'dice'},{'id':'roll'}]}");
    assert_like(ask("resolve", RAIDS, FIGHT ",'dice':[4]"), "",
                "{'official':false,'after':{'d':{'men':96}},"
                "'nations_after':{'n':{'gold':55},'s':{'gold':0}}}");
    const struct response *odds = ask("odds", RAIDS, FIGHT);
    assert_like(odds, "", "{'method':'exact','nations_after':{'s':{'gold':[{'value':0}]}}}");
    cr_assert_eq(length_at(odds, "/after/d/men"), 6);
}

Test(ruleset_routes, every_fault_comes_with_its_place)
{
    const char *faults = "[{'pointer':'/ruleset','line':14,'column':19},{'line':20}]";
    const struct response *refused = ask("check", with_two_faults(), "");
    assert_problem(refused, 422, "invalid");
    assert_like(refused, "/errors", "%s", faults);
    assert_like(ask("resolve", with_two_faults(), FIGHT), "/errors", "%s", faults);
    assert_like(ask("odds", with_two_faults(), FIGHT), "/errors", "%s", faults);
    assert_like(ask("check", "", ""), "/errors/0", "{'line':1}");
    assert_invalid(ask("resolve", RAIDS, "'action':'riad'"), "/action");
}

Test(ruleset_routes, house_rules_apply_to_the_system_that_it_is_based_on)
{
    const char *based = "ruleset \"Ours\"\nbased on world-story";
    assert_at(ask("check", based, "'rules':{'technology_worth':9}"), "/tables/technology_worth",
              "9");
    assert_invalid(ask("check", based, "'rules':{'technology_worth':'x'}"),
                   "/rules/technology_worth");
}

Test(ruleset_routes, templates_are_listed_in_pages_and_found_by_id)
{
    const struct response *page = GET(NULL, "/v1/rulesets?limit=1");
    assert_like(page, "", "{'items':[{'id':'results-table'}],'next':'results-table'}");
    assert_like(GET(NULL, "/v1/rulesets?after=world-story-economy"), "",
                "{'items':[{'id':'war-and-treasury'}],'next':null}");
    const struct response *missing = GET(NULL, "/v1/rulesets/phase");
    assert_problem(missing, 404, "not-found");
    assert_contains(string_at(missing, "/detail"), "Did you mean \"phases\"?");
}

Test(ruleset_routes, plain_dice_are_rolled_weighed_or_refused)
{
    assert_like(
        POST(NULL, "/v1/dice/roll", "{'formula':'4d6kh3','dice':[2,5,5,4]}"), "",
        "{'official':false,'exchanges':[{'values':{'total':14},'throws':[{'dropped':[0]}]}]}");
    assert_like(POST(NULL, "/v1/dice/odds", "{'formula':'d2 + 1'}"), "/values/total",
                "[{'value':2,'p':0.5},{'value':3,'p':0.5}]");
    assert_like(POST(NULL, "/v1/dice/roll", "{'formula':'1 + 9999999d6'}"), "/errors",
                "[{'pointer':'/formula','line':1,'column':5}]");
    assert_problem(POST(NULL, "/v1/dice/roll", "{'formula':'d6','dice':[7]}"), 422, "invalid");
}

Test(ruleset_commands, check_lists_faults_as_a_compiler_would)
{
    workspace_write("good.rules", RAIDS);
    workspace_write("bad.rules", with_two_faults());
    assert_status(shell("herald check good.rules"), 0);
    const struct run *refused = shell("herald check bad.rules");
    assert_status(refused, 1);
    assert_contains(refused->out, "bad.rules:14:19: ");
    assert_contains(refused->out, "\nbad.rules:20:");
    assert_contains(shell("herald check none.rules")->err, "Cannot read none.rules");
    assert_contains(shell("yes '# on' | herald check -")->out, "64 KiB");
}

Test(ruleset_commands, resolve_and_odds_take_a_file_in_place_of_a_system)
{
    workspace_write("raids.rules", RAIDS);
    workspace_write("bad.rules", with_two_faults());
    workspace_write("fight.json", json_text("{" FIGHT "}"));
    const struct run *run =
        shell_fed(json_text("{" FIGHT ",'dice':[4]}"), "herald resolve raids.rules");
    assert_contains(run->out, "d: men = 100 - 4 = 96\n");
    assert_contains(run->out, "n, afterwards: gold 55, fame 0\n");
    assert_at(shell("herald odds raids.rules fight.json --json"), "/method", "'exact'");
    assert_contains(shell("herald odds bad.rules fight.json")->err, "bad.rules:14:19: ");
}

Test(ruleset_commands, roll_takes_a_formula_however_the_shell_splits_it)
{
    assert_at(shell("herald roll -2 + 3d1 --json"), "/exchanges/0/values/total", "1");
    assert_contains(shell("herald roll '3d1kh2'")->out, "3d1kh2 comes to 2.");
    assert_contains(shell("herald roll --odds 2d6")->out, " 16.7%");
    const struct run *refused = shell("herald roll '5d10>=7'");
    assert_status(refused, 1);
    assert_contains(refused->err, "5d10cs>=7");
    assert_status(shell("herald roll"), 2);
}

/* AddressSanitizer's shadow memory rules out ulimit, so it keeps the cap itself. */
static const struct run *run_capped(const char *command, const char *ruleset)
{
    workspace_write("heavy.rules", ruleset);
    return shell_fed(json_text("{" FIGHT ",'repeat':100}"),
                     "ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=200:quarantine_size_mb=8"
                     " herald %s heavy.rules --json",
                     command);
}

Test(ruleset_commands, endless_work_ends_in_a_fault_within_a_cap_on_memory)
{
    const char *doubling = "define f0(x) = x + d2\n";
    for (int level = 1; level <= 25; level++)
        doubling =
            text_of("%sdefine f%d(x) = f%d(x) + f%d(x)\n", doubling, level, level - 1, level - 1);
    const char *ruleset = edited(RAIDS, "action raid", text_of("%saction raid", doubling));
    static const char *const STATEMENTS[] = {
        "x = f25(1)",
        "x = count(list(i for i in 1 to 10^15))",
        "for i in 1 to 10^15\n say \"Once more, {attacker.name}.\"\n x = i\n end",
        "for i in 1 to 10^15\n x = faces(500d1000e>1)\n end",
    };
    for (size_t index = 0; index < sizeof STATEMENTS / sizeof *STATEMENTS; index++) {
        const char *heavy = edited(ruleset, "attacker.veteran = yes", STATEMENTS[index]);
        assert_like(run_capped("resolve", heavy), "/exchanges", "[{'outcome':'fault'}]");
    }
}
