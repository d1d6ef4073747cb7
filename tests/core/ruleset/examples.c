/* The worked cases of rulesets and plain rolls, also as editors and forums would leave their text.
 */
#include "trial.h"

#include <herald/buffer.h>
#include <herald/memory.h>

static void expect_case(const json_t *example, const char *ruleset)
{
    RULES_AUTO rules = rules_from(ruleset);
    json_auto_t *result = resolve_seeded(rules, json_at(example, "/request"), 0);
    json_auto_t *outcomes = json_array();
    size_t index;
    json_t *exchange;
    json_array_foreach (json_at(result, "/exchanges"), index, exchange) {
        json_array_append(outcomes, json_object_get(exchange, "outcome"));
        json_auto_t *redone = redo_steps(exchange);
        cr_expect(json_equal(redone, json_at(exchange, "/values")), "%s", json_text(exchange));
    }
    const json_t *nations = json_at(example, "/nations_after");
    cr_expect(json_equal(outcomes, json_at(example, "/outcomes")) &&
                  json_equal(json_at(result, "/after"), json_at(example, "/after")) &&
                  (!nations || json_equal(json_at(result, "/nations_after"), nations)),
              "%s\ngave %s", json_text(example), json_text(result));
}

static char *replaced(const char *text, const char *old, const char *new)
{
    herald_buffer_auto changed = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        herald_buffer_print(&changed, "%.*s%s", (int)(found - text), text, new);
    herald_buffer_add_text(&changed, text);
    return herald_buffer_take(&changed);
}

Test(ruleset_examples, every_case_holds_however_its_text_was_saved)
{
    static const char *const CHANGES[][2] = {
        {"\n", "\n"},      {"\n", "\r\n"},
        {"\n", "\r"},      {"\n", " \t\n\n"},
        {"\n", " # so\n"}, {"\n  ", "\n"},
        {"\n  ", "\n\t"},  {"\"", "”"},
        {" ", "\u00A0"},   {"-", "−"},
        {"*", "×"},        {"/", "÷"},
        {" | ", "\t|\t"},  {"ruleset \"", "\uFEFFruleset \""},
    };
    json_auto_t *cases = example_lines("cases.jsonl");
    cr_assert_eq(json_array_size(cases), 28);
    size_t index;
    json_t *example;
    json_array_foreach (cases, index, example) {
        herald_text_auto *text = example_text(herald_text_at(example, "ruleset"));
        for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
            herald_text_auto *changed = replaced(text, CHANGES[i][0], CHANGES[i][1]);
            expect_case(example, changed);
        }
    }
}

Test(ruleset_examples, none_has_a_warning)
{
    json_auto_t *cases = example_lines("cases.jsonl");
    size_t index;
    json_t *example;
    json_array_foreach (cases, index, example) {
        herald_text_auto *text = example_text(herald_text_at(example, "ruleset"));
        RULES_AUTO rules = rules_from(text);
        json_auto_t *description = herald_rules_describe(rules);
        cr_expect_eq(json_array_size(json_at(description, "/warnings")), 0, "%s",
                     json_text(json_at(description, "/warnings")));
    }
}

Test(ruleset_examples, every_plain_roll_has_its_total)
{
    RULES_AUTO rules = rules_of("world-story");
    json_auto_t *rolls = example_lines("rolls.jsonl");
    cr_assert_eq(json_array_size(rolls), 64);
    size_t index;
    json_t *roll;
    json_array_foreach (rolls, index, roll) {
        json_auto_t *request = json_pack("{ss s{sO} sO}", "action", "roll", "situation", "formula",
                                         json_at(roll, "/formula"), "dice", json_at(roll, "/dice"));
        json_auto_t *result = resolve_seeded(rules, request, 0);
        cr_expect(json_equal(json_at(result, "/exchanges/0/values/total"), json_at(roll, "/total")),
                  "%s gave %s", json_text(roll), json_text(result));
    }
}
