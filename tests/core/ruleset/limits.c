/* What only the dice can bring about ends in a fault, and what is too large is refused or cut. */
#include "trial.h"

#include <herald/buffer.h>
#include <herald/memory.h>

static void expect_fault(const char *statements, const char *words)
{
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, DUEL "defender.men -= 1\n%s\ntable t\nk|v\nlow|1", statements);
    json_auto_t *result = try_ruleset(text.bytes, "{" PAIR ",'repeat':100}");
    expect_shape(result, "/exchanges", "[{'outcome':'fault'}]");
    expect_at(result, "/after/d/men", "100");
    expect_words(result, "/exchanges/0/summary", "line 12");
    expect_words(result, "/exchanges/0/summary", words);
}

Test(ruleset_limits, a_fault_is_undone_named_and_last)
{
    expect_fault("x = 1 / (d1 - 1)", "divides by zero");
    expect_fault("x = mod(1, d1 - 1)", "divides by zero");
    expect_fault("x = 10^15 + 1 / 2", "past ±10^15");
    expect_fault("x = -10^15 * 10^15", "past ±10^15");
    expect_fault("x = t(attacker.mood).v", "no row \"calm\"");
    expect_fault("x = item(attackers, 2)", "no item 2");
    expect_fault("x = attacker.nation.gold", "a has no nation");
    expect_fault("x = min(i for i in 1 to 0)", "of nothing");
    expect_fault("x = sqrt(-d1)", "root");
    expect_fault("x = 2 ^ (1 / 2)", "exponent");
    expect_fault("x = (500 + d1)d6", "0 to 500");
    expect_fault("attacker.mood = attacker.name", "not a choice");
    expect_fault("x = sum(i for i in 1 to 10^9)", "more work");
}

Test(ruleset_limits, one_way_fire_may_not_change_its_attacker)
{
    json_auto_t *result = try_ruleset(
        HEAD "action act: 1 attacker, 1 defender, one way\nattacker.men -= 1", "{" PAIR "}");
    expect_words(result, "/exchanges/0/summary", "cannot change its attacker");
}

/* The reference counts a loop's turn with this body as 8 steps, and all else here as 4. */
Test(ruleset_limits, the_budget_is_counted_as_the_reference_says)
{
    for (int turns = 2499; turns <= 2500; turns++) {
        herald_buffer_auto text = {0};
        herald_buffer_print(&text, DUEL "for i in 1 to %d\nx = i * 2 + attacker.men\nend", turns);
        json_auto_t *result = try_ruleset(text.bytes, "{" PAIR ",'repeat':100}");
        expect_outcome(result, turns == 2499 ? "resolved" : "fault");
    }
}

Test(ruleset_limits, sixty_against_sixty_fit_and_are_told_briefly)
{
    RULES_AUTO rules = rules_from(
        ACT "for a in attackers\nfor d in defenders\nif d20 + a.skill > 10 + d.skill\n"
            "d.men -= a.men * d6 * 0.1% * a.skill / d.skill\nsay \"{a} hits {d}.\"\nend\nend\nend");
    json_auto_t *request = json_pack("{ss so so}", "action", "act", "attackers",
                                     crowd_of("a", 60, "{}"), "defenders", crowd_of("d", 60, "{}"));
    json_auto_t *result = resolve_seeded(rules, request, 0);
    expect_outcome(result, "resolved");
    cr_expect_eq(json_array_size(json_at(result, "/exchanges/0/explanation")), 2001);
    cr_expect_lt(json_string_length(json_at(result, "/exchanges/0/summary")), 2010);
}

static char *nest(const char *opening, const char *middle, const char *closing, int depth)
{
    herald_buffer_auto text = {0};
    herald_buffer_add_text(&text, strchr(opening, '\n') ? DUEL : DUEL "x = ");
    for (int i = 0; i < depth; i++)
        herald_buffer_add_text(&text, opening);
    herald_buffer_add_text(&text, middle);
    for (int i = 0; i < depth; i++)
        herald_buffer_add_text(&text, closing);
    return herald_buffer_take(&text);
}

Test(ruleset_limits, nesting_stops_at_32)
{
    static const char *const WAYS[][3] = {
        {"(", "1", ")"}, {"abs(", "1", ")"}, {"-", "1", ""},          {"not ", "1", ""},
        {"1^", "1", ""}, {"1d(", "1", ")"},  {"if 1\n", "", "end\n"},
    };
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        herald_text_auto *deepest = nest(WAYS[i][0], WAYS[i][1], WAYS[i][2], 32);
        json_auto_t *result = try_ruleset(deepest, "{" PAIR "}");
        expect_outcome(result, "resolved");
        for (int depth = 33; depth < 3000; depth += 2000) {
            herald_text_auto *deeper = nest(WAYS[i][0], WAYS[i][1], WAYS[i][2], depth);
            json_auto_t *faults = faults_of(deeper);
            expect_words(faults, "/0/detail", "32 deep");
        }
    }
}

Test(ruleset_limits, a_long_formula_is_not_deep_and_a_long_text_is_refused)
{
    herald_text_auto *sum = nest("1+", "1", "", 30000);
    json_auto_t *result = try_ruleset(sum, "{" PAIR "}");
    expect_values(result, "{'x':30001}");

    herald_text_auto *longer = nest("1+", "1", "", 33000);
    json_auto_t *faults = faults_of(longer);
    expect_words(faults, "/0/detail", "64 KiB");
}

static char *doubling(int levels)
{
    herald_buffer_auto text = {0};
    herald_buffer_add_text(&text, HEAD "define f0(n) = n\n");
    for (int i = 1; i <= levels; i++)
        herald_buffer_print(&text, "define f%d(n) = f%d(n) + f%d(n)\n", i, i - 1, i - 1);
    herald_buffer_print(&text, "action act: 1 attacker, 1 defender\nx = f%d(1)", levels);
    return herald_buffer_take(&text);
}

Test(ruleset_limits, defines_that_double_fault_or_are_refused)
{
    herald_text_auto *wide = doubling(30);
    json_auto_t *result = try_ruleset(wide, "{" PAIR ",'repeat':10}");
    expect_words(result, "/exchanges/0/summary", "more work");

    herald_text_auto *deep = doubling(1500);
    json_auto_t *faults = faults_of(deep);
    cr_expect_eq(json_array_size(faults), 2); /* the two uses on one line, and none further down */
    expect_words(faults, "/0/detail", "32 deep");
}
