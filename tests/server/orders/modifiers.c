/* Whom a modifier is said to help, against what it does to the result. */
#include "harness/harness.h"

#include <herald/display.h>
#include <herald/json.h>
#include <herald/resolve.h>

TestSuite(modifiers, .timeout = TEST_SECONDS);

static json_t *with_modifier(const json_t *request, int value)
{
    json_auto_t *patch = json_pack("{s:n, s:{s:[{s:s, s:i}]}}", "note", "situation", "modifiers",
                                   "label", "luck", "value", value);
    return herald_json_merge(request, patch);
}

/* What the attackers have left, less what the defenders have, over the same few seeds. */
static json_int_t attackers_lead(const struct herald_rules *rules, const json_t *request)
{
    json_int_t lead = 0;
    for (int seed = 0; seed < 6; seed++) {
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

/* Whether the attack showed a difference, which must then be the one that is declared. */
static bool check_attack(const struct herald_rules *rules, const json_t *request)
{
    struct herald_error error;
    json_auto_t *plus = with_modifier(request, 5);
    json_auto_t *minus = with_modifier(request, -5);
    if (!herald_check(rules, plus, &error) || !herald_check(rules, minus, &error))
        return false;
    const char *action = herald_text_at(request, "action");
    json_auto_t *told = herald_modifiers(rules, plus);
    const char *helps = herald_text_at(json_array_get(told, 0), "helps");

    json_int_t gain = attackers_lead(rules, plus) - attackers_lead(rules, minus);
    if (gain)
        cr_expect_str_eq(helps, gain > 0 ? "attackers" : "defenders", "%s", action);
    return gain != 0;
}

/* One of a demo's attacks, with units in place of their ids. */
static json_t *request_of(const json_t *demo, const json_t *attack)
{
    json_t *request = json_deep_copy(attack);
    for (const char *const *party = (const char *const[]){"attackers", "defenders", NULL}; *party;
         party++) {
        json_t *ids = json_object_get(request, *party);
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(demo, "units"), index, unit)
            for (size_t place = 0; place < json_array_size(ids); place++)
                if (json_equal(json_array_get(ids, place), json_object_get(unit, "id")))
                    json_array_set_new(ids, place,
                                       json_pack("{s:O, s:O}", "id", json_object_get(unit, "id"),
                                                 "stats", json_object_get(unit, "stats")));
    }
    return request;
}

static void require_declared(const struct herald_rules *rules)
{
    json_auto_t *description = herald_rules_describe(rules);
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(description, "actions"), index, action) {
        const json_t *modifiers = value_at(action, "/situation/properties/modifiers");
        if (modifiers && number_at(action, "/attackers/max") > 0)
            cr_expect_not_null(value_at(modifiers, "/x-plus-helps"), "%s",
                               herald_text_at(action, "id"));
    }
}

Test(modifiers, a_plus_helps_the_side_that_its_action_declares)
{
    const struct herald_system *system;
    for (size_t index = 0; (system = herald_system_at(index)); index++) {
        struct herald_error error;
        struct herald_rules *rules = herald_rules_new(system, NULL, &error);
        require_declared(rules);
        json_auto_t *demo = herald_system_demo(system);
        size_t telling = 0;
        size_t place;
        json_t *attack;
        json_array_foreach (json_object_get(demo, "attacks"), place, attack) {
            json_auto_t *request = request_of(demo, attack);
            telling += check_attack(rules, request);
        }
        cr_expect_gt(telling, 0, "No modifier changes the demo of %s", herald_system_id(system));
        herald_rules_release(rules);
    }
}
