/* Mass combat: stats, ratings and house rules. The source's two columns are among the examples. */
#include "mass_combat.h"

#define RANGED "'situation':{'mode':'ranged'}"

static void expect_profile(const char *unit, const char *enemy, const char *rest,
                           const char *values)
{
    json_auto_t *request = json_sprintf("'dice':[]%s%s", *rest ? "," : "", rest);
    EXPECT("profile", unit, enemy, json_string_value(request), "profile", values);
}

Test(mass_combat, both_edges_of_every_magnitude)
{
    static const int BANDS[][2] = {{1, 1},       {2, 10},      {11, 75},    {76, 150},
                                   {151, 300},   {301, 650},   {651, 1250}, {1251, 2500},
                                   {2501, 5000}, {5001, 10000}};
    for (size_t i = 0; i < 2 * COUNT(BANDS); i++) {
        json_auto_t *unit = json_sprintf("'count':%d", BANDS[i / 2][i % 2]);
        json_auto_t *values = json_sprintf("'magnitude':%zu,'max_specials':%zu", i / 2, i / 2 * 2);
        expect_profile(json_string_value(unit), NULL, "", json_string_value(values));
    }
}

Test(mass_combat, every_formation_in_both_modes)
{
    expect_profile("'formation':'unordered'", NULL, "", "'move_multiplier':30,'rating':2,'dv':2");
    expect_profile("'formation':'relaxed'", NULL, "", "'move_multiplier':70,'rating':2,'dv':2");
    expect_profile("'formation':'skirmish'", NULL, "", "'move_multiplier':100,'rating':2,'dv':2");
    expect_profile("'formation':'close'", NULL, "", "'move_multiplier':40,'rating':4,'dv':3");
    expect_profile("'formation':'unordered'", NULL, RANGED, "'rating':1,'dv':1");
    expect_profile("'formation':'relaxed'", NULL, RANGED, "'rating':1,'dv':1");
    expect_profile("'formation':'skirmish'", NULL, RANGED, "'rating':1,'dv':4");
    expect_profile("'formation':'close'", NULL, RANGED, "'rating':1,'dv':1");
}

Test(mass_combat, formations_multiply_the_attackers_magnitude_for_the_difference_alone)
{
    expect_profile("'count':50", "", "", "'magnitude_difference':-3");
    expect_profile("'count':50", "'formation':'close'", "", "'magnitude_difference':-3");
    expect_profile("'count':50", "'formation':'skirmish'", RANGED, "'magnitude_difference':-3");
    expect_profile("'count':50", "'formation':'close'", RANGED, "'magnitude_difference':-1");
    expect_profile("'count':50", "'formation':'skirmish'", "",
                   "'magnitude_difference':-1,'minimum_dice':2");
    expect_profile("'count':50,'formation':'close'", "'formation':'skirmish'", "",
                   "'magnitude_difference':1");
}

Test(mass_combat, the_magnitude_difference_stops_at_three)
{
    expect_profile("'might':1", NULL, "", "'attack_successes':3");
    expect_profile("'might':1", "'count':2", "", "'attack_successes':6");
    expect_profile("'count':2", "", "", "'attack_successes':-1");
}

Test(mass_combat, war_caps_the_ability_and_the_rating_but_not_the_pool)
{
    expect_profile("'commander':{'melee':5,'accuracy':3},'troops':{'melee':6}", NULL, "",
                   "'attack_dice':7,'rating':2");
}

Test(mass_combat, a_profile_shows_cover_apart_from_dv)
{
    expect_profile("", NULL, "'situation':{'cover':3}", "'dv':2,'dv_in_cover':5");
}

Test(mass_combat, only_damage_rounds_up)
{
    expect_profile("'troops':{'melee':1,'strength':2,'melee_damage':2,'soak':5}", NULL, "",
                   "'rating':1,'dv':1,'damage_dice':5,'soak':1");
}

Test(mass_combat, attack_dice_are_floored_before_and_after_modifiers)
{
    expect_profile("'fatigue':3", NULL, "", "'endurance':1,'attack_dice':2");
    expect_profile("'fatigue':9,'commander':{'dexterity':1}", NULL, "'situation':{" MODIFIER(1) "}",
                   "'endurance':0,'attack_dice':1");
    expect_profile("", NULL, "'situation':{" MODIFIER(-5) "}", "'attack_dice':0");
}

Test(mass_combat, a_solo_has_no_rating_drill_might_or_formation)
{
    const char *solo = "'count':1,'might':3,'formation':'skirmish','commander':{'hardness':4}";
    expect_profile(solo, "", RANGED,
                   "'attack_successes':0,'dv':1,'minimum_dice':1,'endurance':6,'initiative':7,"
                   "'hardness':4,'morale':4,'health_total':3,'move_multiplier':100");
    expect_profile("'count':2", solo, "", "'magnitude_difference':1");
}

static json_t *completed(const char *changes)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *side = side_of("a", changes);
    struct herald_error error;
    json_t *stats = herald_stats_complete(rules, json_at(side, "/0/stats"), &error);
    cr_assert_not_null(stats, "%s", error.detail);
    cr_expect_eq(herald_stats_strength(rules, stats), herald_integer_at(stats, "count"));
    return stats;
}

Test(mass_combat, defaults_follow_count_and_drill)
{
    json_auto_t *drilled = completed("'drill':1");
    expect_at(drilled, "", "{'formation':'relaxed','full_count':500,'damage':0,'fatigue':0}");
    cr_expect_null(json_object_get(drilled, "specials"));
    json_auto_t *rabble = completed("'drill':null,'specials':{}");
    expect_at(rabble, "", "{'formation':'unordered','drill':0,'specials':{'relays':0}}");
}

Test(mass_combat, a_stored_unit_can_be_reinforced_or_given_a_frailer_commander)
{
    json_auto_t *stats = completed("'full_count':300,'damage':5");
    expect_at(stats, "", "{'full_count':500,'damage':5}");
}

Test(mass_combat, a_technology_may_grant_only_what_combat_leaves_alone)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    struct herald_error error;
    json_auto_t *armor = json_of("{'troops':{'soak':9},'commander':{'dv':4},'might':1}");
    cr_expect(herald_grants_check(rules, armor, &error));
    json_auto_t *ranks = json_of("{'formation':'close'}");
    cr_expect_not(herald_grants_check(rules, ranks, &error));
}

Test(mass_combat, impossible_units_are_refused)
{
    static const char *const UNITS[][3] = {
        {"'drill':1,'formation':'close'", "formation", "needs Drill 2"},
        {"'drill':0,'formation':'relaxed'", "formation", "needs Drill 1"},
        {"'drill':0,'formation':'skirmish'", "formation", "needs Drill 1"},
        {"'count':2,'troops':null", "troops", "needs \"troops\""},
        {"'specials':{'heroes':4,'sorcerers':4,'relays':3}", "specials", "at most 10"},
        {"'count':1,'specials':{'heroes':1}", "specials", "at most 0"},
        {"'count':0", "count", "at least 1"},
        {"'count':10001", "count", "10"},
        {"'drill':6", "drill", "5"},
        {"'might':6", "might", "5"},
        {"'commander':{'melee_damage':9999999}", "commander/melee_damage", "1000"},
    };
    for (size_t i = 0; i < COUNT(UNITS); i++) {
        json_auto_t *pointer = json_sprintf("/attackers/0/stats/%s", UNITS[i][1]);
        expect_error(REFUSAL("profile", UNITS[i][0], NULL, ""), HERALD_INVALID,
                     json_string_value(pointer), UNITS[i][2]);
    }
}

Test(mass_combat, a_house_rule_adds_a_formation)
{
    expect_profile("'formation':'wedge'", "'formation':'skirmish','count':10000",
                   "'rules':{'formations':{'wedge':{'drill':2,'move':50,'rout':-1,"
                   "'melee':{'rating':1500}}}}",
                   "'rating':3,'move_multiplier':50,'magnitude_difference':1");
}

Test(mass_combat, faulty_house_rules_are_refused_at_their_place)
{
    static const char *const RULES[][3] = {
        {"'magnitude':[{'from':1,'to':1},{'from':3,'to':10000}]", "magnitude/1/from", "gap"},
        {"'magnitude':[{'from':1,'to':2},{'from':3,'to':10000}]", "magnitude/0/to", "solo"},
        {"'limits':{'count':20000}", "limits/count", "ends at 10000"},
        {"'formations':{'relaxed':null}", "default_formations/0", "relaxed"},
        {"'formations':{'close':null}", "formations/skirmish/melee/enemy_magnitude_from/close",
         "close"},
        {"'divisors':{'soak':0}", "divisors/soak", "1"},
        {"'rout':{'minimum_dice':9999999}", "rout/minimum_dice", "100"},
    };
    for (size_t i = 0; i < COUNT(RULES); i++) {
        json_auto_t *rest = json_sprintf("'rules':{%s}", RULES[i][0]);
        json_auto_t *pointer = json_sprintf("/rules/%s", RULES[i][1]);
        expect_error(REFUSAL("profile", "", NULL, json_string_value(rest)), HERALD_INVALID,
                     json_string_value(pointer), RULES[i][2]);
    }
}
