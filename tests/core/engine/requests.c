/* The checks that all systems share, house rules, and comparing results. */
#include "play.h"

#include <string.h>

#define SYSTEM "world-story"
#define UNIT(id) "{'id':'" id "','stats':{'class':'artillery','ready':3}}"
#define SHOT "{'action':'shot','attackers':[" UNIT("a") "],'defenders':[" UNIT("d") "],%s}"

static void expect_invalid(struct herald_error error, const char *pointer, const char *words)
{
    expect_error(error, HERALD_INVALID, pointer, words);
}

Test(requests, an_unknown_action_is_offered_the_nearest)
{
    expect_invalid(refusal(SYSTEM, "{'action':'shoot'}"), "/action", "mean \"shot\"");
}

Test(requests, an_action_takes_its_own_number_of_units)
{
    expect_invalid(refusal(SYSTEM, "{'action':'shot'}"), "/attackers", "exactly 1");
    expect_invalid(refusal(SYSTEM, "{'action':'dice','defenders':[" UNIT("d") "]}"), "/defenders",
                   "takes no");
}

Test(requests, a_unit_cannot_be_listed_twice)
{
    expect_invalid(refusal(SYSTEM, "{'action':'shot','attackers':[%s],'defenders':[%s]}", UNIT("a"),
                           UNIT("a")),
                   "/defenders/0/id", "twice");
}

Test(requests, numbers_past_their_limits_are_named)
{
    expect_invalid(refusal(SYSTEM, SHOT, "'repeat':101"), "/repeat", "100");
    expect_invalid(refusal(SYSTEM, SHOT, "'situation':{'modifiers':[{'label':'x','value':1001}]}"),
                   "/situation/modifiers/0/value", "1001");
    expect_invalid(refusal(SYSTEM, "{'action':'shot','attackers':[{'id':'a','science':-1001,"
                                   "'stats':{}}]}"),
                   "/attackers/0/science", "1001");
}

Test(requests, at_most_twenty_modifiers_are_taken)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *request = json_of(SHOT, "'situation':{'modifiers':[]}");
    struct herald_error error;
    for (int count = 1; count <= 21; count++) {
        json_array_append_new((json_t *)json_at(request, "/situation/modifiers"),
                              json_of("{'label':'x','value':1}"));
        cr_expect_eq(herald_check(rules, request, &error), count <= 20);
    }
    expect_invalid(error, "/situation/modifiers", "20");
}

Test(requests, a_situation_is_checked_alone_with_its_own_pointers)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *situation = json_of("{'attacker':['ambsh']}");
    struct herald_error error;
    cr_expect(herald_situation_check(rules, "firefight", NULL, &error));
    cr_expect_not(herald_situation_check(rules, "firefight", situation, &error));
    expect_invalid(error, "/attacker/0", "mean \"ambush\"");
}

#define ROW(range) "{" range ",'outcome':'missed','member':'unharmed'}"
#define CHART(rows) "'rules':{'charts':{'ship':[" rows "]}}"

Test(house_rules, a_gap_or_overlap_in_bands_is_named)
{
    expect_invalid(refusal(SYSTEM, SHOT, CHART(ROW("'to':4") "," ROW("'from':6"))),
                   "/rules/charts/ship/1/from", "a gap");
    expect_invalid(refusal(SYSTEM, SHOT, CHART(ROW("'to':4") "," ROW("'from':4"))),
                   "/rules/charts/ship/1/from", "an overlap");
    expect_invalid(refusal(SYSTEM, SHOT, CHART(ROW("'from':4") "," ROW("'from':5"))),
                   "/rules/charts/ship/0/to", "last row");
    expect_invalid(refusal(SYSTEM, SHOT, CHART(ROW("'from':4,'to':3"))), "/rules/charts/ship/0/to",
                   "before it starts");
}

Test(house_rules, a_class_needs_a_chart_that_exists)
{
    expect_invalid(refusal(SYSTEM, SHOT,
                           "'rules':{'classes':{'mech':{'chart':'vehicel','attacking':0,"
                           "'defending':0}}}"),
                   "/rules/classes/mech/chart", "mean \"vehicle\"");
}

Test(house_rules, a_table_of_the_wrong_shape_is_refused)
{
    static const char *const PATCHES[] = {
        "{'charts':null}", "{'charts':[1,{}]}",        "{'classes':7}",
        "{'science':[]}",  "{'technology_worth':0.5}", "{'firefight':{'attacker':null}}",
    };
    for (size_t i = 0; i < sizeof PATCHES / sizeof *PATCHES; i++) {
        struct herald_error error = refusal(SYSTEM, "{'action':'shot','rules':%s}", PATCHES[i]);
        cr_expect(error.code == HERALD_INVALID && strncmp(error.pointer, "/rules", 6) == 0);
    }
}

static struct herald_rules *house_rules(const char *text)
{
    struct herald_error error;
    json_auto_t *patch = json_of("%s", text);
    return herald_rules_new(herald_system_find(SYSTEM, 1, &error), patch, &error);
}

Test(house_rules, a_new_class_appears_in_the_form_and_fights)
{
    RULES_AUTO rules =
        house_rules("{'classes':{'mech':{'chart':'vehicle','attacking':-4,'defending':0}}}");
    cr_expect(
        herald_json_lists(json_at(herald_stats_schema(rules), "/properties/class/enum"), "mech"));

    struct herald_error error;
    json_auto_t *request = json_of("{'action':'shot','attackers':[{'id':'a','stats':{'class':"
                                   "'mech'}}],'defenders':[" UNIT("d") "],'dice':[3,3]}");
    json_auto_t *result = herald_resolve(rules, request, NULL, &error);
    expect_values(result, "{'modifier':-4}");
}

Test(house_rules, the_order_of_a_patch_does_not_matter)
{
    RULES_AUTO sent = house_rules("{'firefight':{'attacker':{'z':{'value':1},'a':{'value':2}}}}");
    RULES_AUTO logged = house_rules("{'firefight':{'attacker':{'a':{'value':2},'z':{'value':1}}}}");
    json_auto_t *first = herald_rules_describe(sent);
    json_auto_t *second = herald_rules_describe(logged);
    cr_expect(json_equal(first, second));
}

Test(stats, a_technology_grants_no_changing_stat)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    struct herald_error error;
    json_auto_t *none = json_of("{}");
    json_auto_t *members = json_of("{'ready':9}");
    cr_expect(herald_grants_check(rules, none, &error));
    cr_expect_not(herald_grants_check(rules, members, &error));
    expect_invalid(error, "/ready", "cannot grant");
}

Test(systems, an_unknown_id_or_version_is_told_apart)
{
    struct herald_error error;
    cr_expect_null(herald_system_find("worldstory", 0, &error));
    expect_error(error, HERALD_NOT_FOUND, "", "mean \"world-story\"");
    cr_expect_null(herald_system_find(SYSTEM, 99, &error));
    expect_error(error, HERALD_NEEDS_NEWER, "", "newer");
}

Test(results, prose_may_differ_on_replay_but_no_number)
{
    json_auto_t *replayed = play(SYSTEM, SHOT, "'dice':[3,4]");
    json_auto_t *recorded = json_deep_copy(replayed);
    json_t *step = (json_t *)json_at(recorded, "/exchanges/0/steps/2");
    struct herald_error error;
    json_object_set_new(step, "label", json_string("Guns"));
    json_object_set_new((json_t *)json_at(recorded, "/exchanges/0"), "summary", json_string("Hit"));
    cr_expect(herald_results_agree(recorded, replayed, &error));

    json_object_set_new(recorded, "bonus", json_true());
    cr_expect_not(herald_results_agree(recorded, replayed, &error));
    expect_error(error, HERALD_MISMATCH, "/bonus", "nothing");

    json_object_set_new(step, "value", json_integer(-9));
    cr_expect_not(herald_results_agree(recorded, replayed, &error));
    expect_error(error, HERALD_MISMATCH, "/exchanges/0/steps/2/value", "-9, but a replay gives -1");
}
