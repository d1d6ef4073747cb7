/* Whom a modifier is said to help, against what it does to the odds. */
#include "harness/harness.h"

#include <herald/display.h>
#include <herald/json.h>
#include <herald/resolve.h>

TestSuite(modifiers, .timeout = TEST_SECONDS);

static json_t *with_modifier(const json_t *request, int value)
{
    json_auto_t *patch = json_pack("{s:n, s:n, s:{s:[{s:s, s:i}]}}", "dice", "rules", "situation",
                                   "modifiers", "label", "luck", "value", value);
    return herald_json_merge(request, patch);
}

/* What the attackers have left, less what the defenders have, over the same fifty seeds. */
static json_int_t attackers_lead(const struct herald_rules *rules, const json_t *request)
{
    json_int_t lead = 0;
    for (int seed = 0; seed < 50; seed++) {
        struct herald_error error;
        struct herald_dice *dice = herald_dice_seeded((unsigned char[32]){(unsigned char)seed});
        json_auto_t *result = herald_resolve(rules, request, dice, &error);
        herald_dice_free(dice);
        for (int sign = 1; result && sign >= -1; sign -= 2) {
            size_t index;
            json_t *unit;
            json_array_foreach (json_object_get(request, sign > 0 ? "attackers" : "defenders"),
                                index, unit) {
                json_auto_t *before =
                    herald_stats_complete(rules, json_object_get(unit, "stats"), &error);
                json_auto_t *after =
                    herald_json_merge(before, json_object_get(json_object_get(result, "after"),
                                                              herald_text_at(unit, "id")));
                lead += sign * herald_stats_strength(rules, after);
            }
        }
    }
    return lead;
}

/* Whether the example showed a difference, which must then be the one that is declared. */
static bool check_example(const struct herald_rules *rules, const json_t *request)
{
    struct herald_error error;
    json_auto_t *plus = with_modifier(request, 5);
    json_auto_t *minus = with_modifier(request, -5);
    if (!herald_check(rules, plus, &error) || !herald_check(rules, minus, &error))
        return false;
    const char *action = herald_text_at(request, "action");
    json_auto_t *told = herald_modifiers(rules, plus);
    const char *helps = herald_text_at(json_array_get(told, 0), "helps");
    cr_expect(*helps || strcmp(action, "dice") == 0, "%s does not say whom a plus helps", action);

    json_int_t gain = attackers_lead(rules, plus) - attackers_lead(rules, minus);
    if (gain)
        cr_expect_str_eq(helps, gain > 0 ? "attackers" : "defenders", "%s", action);
    return gain != 0;
}

Test(modifiers, a_plus_helps_the_side_that_its_action_declares)
{
    const struct herald_system *system;
    for (size_t index = 0; (system = herald_system_at(index)); index++) {
        struct herald_error error;
        struct herald_rules *rules = herald_rules_new(system, NULL, &error);
        char path[256];
        snprintf(path, sizeof path, SOURCE_DIR "/tests/core/examples/%s.jsonl",
                 herald_system_id(system));
        FILE *examples = fopen(path, "r");
        cr_assert_not_null(examples, "%s", path);
        size_t telling = 0;
        for (json_t *example; (example = json_loadf(examples, JSON_DISABLE_EOF_CHECK, NULL));
             json_decref(example))
            telling += check_example(rules, json_object_get(example, "request"));
        cr_expect_gt(telling, 0, "No example of %s is changed by a modifier", path);
        fclose(examples);
        herald_rules_release(rules);
    }
}
