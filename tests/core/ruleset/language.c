/* What statements, formulas and tables do, and how a result tells of it. */
#include "trial.h"

#include <herald/buffer.h>
#include <herald/memory.h>

static const char TABLES[] =
    "table bands\nk|v|word\n5 or less|1|low\n6-10|2|mid\n11 to 20|1,000|high\n21+|25%|top\n"
    "table pasted\naction\tcost\nnation\t7\nunit\t-0.5\n"
    "table cross\n| k | a | b |\n|:--|--:|---|\n| 1 | 2 | 1d1+2 |\n";

static void expect_value(const char *statements, json_int_t expected)
{
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s%s\n%s", ACT, statements, TABLES);
    json_auto_t *result =
        try_ruleset(text.bytes, "{'action':'act','attackers':[{'id':'a','name':'First','nation':'n'"
                                ",'science':4,'stats':{'men':30}},"
                                "{'id':'b','stats':{'men':10}},{'id':'c','stats':{'men':30}}],'"
                                "defenders':[{'id':'d','stats':{}}],"
                                "'nations':[{'id':'n','name':'North','technologies':['radar']}]}");
    const json_t *value = json_at(result, "/exchanges/0/values/x");
    cr_expect(value && json_integer_value(value) == expected, "%s\ngave %s", statements,
              json_text(result));
}

Test(ruleset_language, formulas)
{
    expect_value("x = 1 + 2 * 3 ^ 2 - -4 / 2", 21);
    expect_value("x = (not 1 = 2) + (2 and 3) + (0 or 5) + (1 <> 1)", 3);
    expect_value("x = (0 and 1 / 0) + (1 or 1 / 0) + if(yes, 1, 1 / 0)", 2);
    expect_value("x = ceil(-2.5) * 100 + round(2.5) * 10 + abs(-1)", -169);
    expect_value("x = mod(7.5, -2) * 10", -5);
    expect_value("x = ((999999999999 + 1 / 999999937) * (1 / 3) - 333333333333) * 10^9", 0);
    expect_value("x = ((999999999999 + 2 / 999999937) / 3 - 333333333333) * 10^9", 1);
}

Test(ruleset_language, lists)
{
    expect_value("x = sum(u.men for u in attackers if u.men > 10)", 60);
    expect_value("x = 3 * average(u.men for u in attackers)", 70);
    expect_value("x = min(list(4, 2, 9)) + max(1, 7, 3) + sum(i for i in 3 to 2)", 9);
    expect_value("x = sum(sum(u.men for u in side) for side in list(attackers, defenders))", 170);
    expect_value("x = count(list(list(j for j in 1 to i) for i in 1 to 4))", 4);
    expect_value("a = item(attackers, 1)\nx = a.science + has(a.nation, \"radar\") + has(a.nation, "
                 "\"jets\")",
                 5);
    expect_value("a = item(attackers, 1)\nx = (a.name = \"First\") + (a.nation.name = \"North\") + "
                 "(a != item(attackers, 3))",
                 3);
}

Test(ruleset_language, statements)
{
    expect_value("x = 0\nfor u in attackers by -u.men\nx = 10 * x + u.men / 10 + u.science\nend",
                 731);
    expect_value("x = 0\nfor i in 1 to 9\nfor j in 1 to 9\nif j > i\nbreak\nend\nx += 1\nend\nend",
                 45);
    expect_value("x = 0\nfor i in 1 to 9\nx += i\nif i = 3\nstop\nend\nend\nx = 99", 6);
    expect_value("if 0\nstop\nelse if 1\nx = 2\nelse\nx = 3\nend\nx *= 4", 8);
    expect_value(
        "dice = 1\nroll = 2\nresult = 3\nstrength = 4\ncount = 5\nunit = 6\ntable = 7\nto = 8\n"
        "x = dice + roll + result + strength + count + unit + table + to",
        36);
}

Test(ruleset_language, a_choice_of_units_can_begin_a_statement)
{
    expect_value("a = item(attackers, 1)\nd = item(defenders, 1)\n"
                 "if(no, a, d).men -= 7\nif (yes, a, d).nation.gold = 2\n"
                 "if (a).men = 30\nx = d.men * 10 + a.nation.gold\nend",
                 932);
}

Test(ruleset_language, one_percent_sign_serves_both_ends_of_a_band)
{
    expect_value("x = t(24%).v + t(25%).v + t(49.5%).v + t(50%).v\n"
                 "table t\nk|v\n0-24%|1\n25 to 49%|10\n50%+|100",
                 121);
}

Test(ruleset_language, a_percentage_that_is_multiplied_is_an_amount)
{
    expect_value("d = item(defenders, 1)\nloss = 10%\nloss *= d.men\nd.men -= loss\nx = d.men", 90);
}

Test(ruleset_language, tables)
{
    expect_value("x = bands(-40).v + bands(5.9).v + bands(6).v + bands(20).v", 1004);
    expect_value("x = 8 * bands(9999).v + (bands(11).word = \"high\")", 3);
    expect_value("x = pasted(\"nation\").cost + 2 * pasted(\"unit\").cost", 6);
    expect_value("x = 10 * cross(0, \"a\") + cross(1, \"b\")", 23);
}

Test(ruleset_language, a_result_explains_itself_from_the_lines)
{
    herald_text_auto *text = example_text("border-war.rules");
    json_auto_t *result =
        try_ruleset(text, "{'action':'assault','attackers':[{'id':'a','name':'First','stats':{'"
                          "kind':'armour','troops':1200}}],"
                          "'defenders':[{'id':'d','stats':{'kind':'infantry','troops':3001}}],"
                          "'situation':{'modifiers':[{'label':'Fog','value':-2}]},'dice':[2,3]}");
    expect_words(result, "/exchanges/0/summary", "Assault by First against d: Thrown back.");
    expect_words(result, "/exchanges/0/explanation/0",
                 "edge = min(6, floor(2 × 5,400 ÷ 3,001)) = 3");
    expect_words(result, "/exchanges/0/explanation/1",
                 "margin = 2 [d20] + 3 + (-2) - 3 [d20] - if(no, 4, 2) = -2");
    expect_words(result, "/exchanges/0/explanation/2", "-2 takes the row \"-99\", below \"0\"");
    expect_words(result, "/exchanges/0/explanation/3", "First: troops = 1,200 - 1,200 × 25% = 900");
    expect_words(result, "/exchanges/0/explanation/4", "= 2,850.95, rounded to 2,851");
    expect_values(result, "{'edge':3,'margin':-2}");
}

Test(ruleset_language, a_stat_is_rounded_and_then_held)
{
    json_auto_t *result = try_ruleset(
        DUEL "attacker.men = 2.5\ndefender.men -= 200\nsay \"{attacker} has {attacker.men}.\"\n"
             "say \"{if(defender.men, \"Some\", \"None\")} left: {1 > 2}.\"",
        "{" PAIR "}");
    expect_at(result, "/after", "{'a':{'men':3},'d':{'men':0}}");
    expect_at(result, "/exchanges/0/summary", "'a has 3. None left: no.'");
    expect_words(result, "/exchanges/0/explanation/1",
                 "100 - 200 = -100, held within its range at 0");
}

Test(ruleset_language, a_band_is_named_once_in_an_exchange)
{
    json_auto_t *result = try_ruleset(DUEL "x = steps(7).v\ny = steps(7).v\nz = steps(1).v\n"
                                           "table steps\nk|v\n0|1\n5|2\n",
                                      "{" PAIR "}");
    expect_words(result, "/exchanges/0/explanation/0", "7 takes the row \"5\", the last");
    expect_at(result, "/exchanges/0/explanation/1", "'y = steps(7).v = 2'");
    expect_words(result, "/exchanges/0/explanation/2", "1 takes the row \"0\"");
}

Test(ruleset_language, a_plain_roll_shows_every_die)
{
    json_auto_t *result = play("skirmish", "{'action':'roll','situation':{'formula':'4d6ro1kh3 / 2 "
                                           "# past the gate'},'dice':[2,1,5,4,6]}");
    expect_shape(result, "/exchanges/0/throws",
                 "[{'sides':6,'faces':[2,1,5,4,6],'rerolled':[1],'dropped':[0]}]");
    expect_at(result, "/exchanges/0/summary",
              "'past the gate: 4d6ro1kh3 / 2 comes to 7.5, rounded down to 7.'");
    expect_words(
        result, "/exchanges/0/explanation/0",
        "4 dice with 6 sides, throwing once more a die that shows 1, keeping the highest 3: "
        "2 (dropped), 1 (thrown again), 5, 4, 6");
}

Test(ruleset_language, prose_may_differ_from_its_replay_and_nothing_else)
{
    json_auto_t *replayed = try_ruleset(DUEL "x = 4d6kh3", "{" PAIR "}");
    json_auto_t *recorded = json_deep_copy(replayed);
    struct herald_error error;
    json_array_append_new((json_t *)json_at(recorded, "/exchanges/0/explanation"),
                          json_string("More."));
    cr_expect(herald_results_agree(recorded, replayed, &error), "%s", error.detail);
    json_integer_set((json_t *)json_at(recorded, "/exchanges/0/throws/0/dropped/0"), 9);
    cr_expect_not(herald_results_agree(recorded, replayed, &error));
    cr_expect_str_eq(error.pointer, "/exchanges/0/throws/0/dropped/0");
}

Test(ruleset_language, require_refuses_at_first_and_later_only_ends_the_repeat)
{
    RULES_AUTO rules =
        rules_from(DUEL "require defender.men > 80, \"Too few.\"\ndefender.men -= 10 * exchange");
    json_auto_t *request = json_of("{" PAIR ",'repeat':9}");
    json_auto_t *result = resolve_seeded(rules, request, 0);
    cr_expect_eq(json_array_size(json_at(result, "/exchanges")), 2);

    struct herald_error error;
    json_object_set_new((json_t *)json_at(request, "/defenders/0/stats"), "men", json_integer(80));
    cr_expect_not(herald_check(rules, request, &error));
    expect_error(error, HERALD_CANNOT_ACT, "", "Too few.");

    json_object_set_new(request, "situation", json_of("{'modifiers':[{'label':'Fog','value':1}]}"));
    cr_expect_not(herald_check(rules, request, &error));
    expect_error(error, HERALD_INVALID, "/situation/modifiers", "modifiers");
}
