/* A ruleset as a system: its description, its base, its nations and its blocks. */
#include "trial.h"

#include <herald/memory.h>

static struct herald_rules *buckets(void)
{
    herald_text_auto *text = example_text("cheapest-first.rules");
    return rules_from(text);
}

Test(ruleset_systems, it_is_described_like_any_system)
{
    RULES_AUTO rules = buckets();
    json_auto_t *description = herald_rules_describe(rules);
    expect_shape(description, "",
                 "{'id':'custom','title':'Buckets of dice','rules_version':1,'blocks':['each "
                 "turn','on raise'],"
                 "'actions':[{'id':'fight','outcomes':['resolved','fault']},"
                 "{'id':'reinforce','defenders':{'max':0},'situation':{'required':['recruits']}},{'"
                 "id':'dice'},{'id':'roll'}],"
                 "'stats':{'required':['kind','number'],'properties':{'kind':{'title':'Kind','enum'"
                 ":['infantry','tank','bomber']},"
                 "'number':{'maximum':200,'x-changing':true}}},'nation_stats':{'properties':{'gold'"
                 ":{'default':30}}}}");
    expect_at(description, "/ruleset_tables/0/rows/1", "['tank','3','3','6']");

    json_auto_t *stats = json_of("{'kind':'tank','number':3}");
    cr_expect_eq(herald_stats_strength(rules, stats), 18);
    cr_expect(herald_action_sees_nations(rules, "fight") &&
              !herald_action_sees_nations(rules, "roll"));
    json_auto_t *changes = json_pack("[oo]", herald_action_nation_changes(rules, "fight"),
                                     herald_action_nation_changes(rules, "reinforce"));
    expect_at(changes, "", "[[],['gold']]");
}

Test(ruleset_systems, outcomes_are_followed_through_names_defines_and_tables)
{
    RULES_AUTO rules = rules_from(
        HEAD "table t\nk|v\nx|Won\ny|Lost\ndefine pick(key, other) = if(d2 = 1, t(key).v, other)\n"
             "action act: 1 attacker\nword = pick(\"x\", \"Drawn\")\noutcome word");
    json_auto_t *description = herald_rules_describe(rules);
    expect_at(description, "/actions/0/outcomes", "['Won','Lost','Drawn','fault']");
}

Test(ruleset_systems, nation_stats_are_checked_and_completed)
{
    RULES_AUTO rules = buckets();
    RULES_AUTO plain = rules_of("brigade");
    struct herald_error error;
    json_auto_t *whole = herald_nation_stats_complete(rules, NULL, &error);
    expect_at(whole, "", "{'gold':30,'income':10}");
    json_auto_t *none = herald_nation_stats_complete(plain, NULL, &error);
    cr_expect(json_is_object(none) && json_object_size(none) == 0);
    cr_expect_null(herald_nation_stats_complete(plain, whole, &error));
    expect_error(error, HERALD_INVALID, "/gold", "gold");
}

static const char REPAIRS[] =
    "ruleset \"Repairs\"\nbased on world-story\nnation\n  gold: 0 to 99, default 5, changing\n"
    "action repair: 1 attacker\n  ask built: 0 to 1000000, default 0\n"
    "  attacker.ready += attacker.out + built\n  attacker.out = 0\n  attacker.nation.gold -= 1";
#define WRECKS                                                                                     \
    "'attackers':[{'id':'a','nation':'n','stats':{'class':'infantry','ready':1,'out':2,'"          \
    "destroyed':1}}],'nations':[{'id':'n'}]"

Test(ruleset_systems, a_base_keeps_its_actions_and_has_the_last_word_on_stats)
{
    json_auto_t *mended =
        try_ruleset(REPAIRS, "{'action':'repair'," WRECKS ",'rules':{'technology_worth':3}}");
    expect_at(mended, "",
              "{'system':'world-story','after':{'a':{'ready':3,'out':0}},'nations_after':{'n':{'"
              "gold':4}}}");

    json_auto_t *refused =
        try_ruleset(REPAIRS, "{'action':'repair'," WRECKS ",'situation':{'built':1000000}}");
    expect_shape(refused, "",
                 "{'exchanges':[{'outcome':'fault'}],'after':{'a':{'ready':1}},'nations_after':{'n'"
                 ":{'gold':5}}}");

    const char *shot =
        "{'action':'shot','attackers':[{'id':'a','stats':{'class':'main-battle-tank'}}],"
        "'defenders':[{'id':'d','stats':{'class':'main-battle-tank'}}],'dice':[1,2]}";
    json_auto_t *with = try_ruleset(REPAIRS, "%s", shot);
    json_auto_t *without = play("world-story", "%s", shot);
    cr_expect(json_equal(with, without));
}

Test(ruleset_systems, house_rules_apply_to_the_base_and_to_nothing_else)
{
    json_auto_t *house = json_of("{'technology_worth':7}");
    struct herald_error error;
    RULES_AUTO rules = herald_rules_from_ruleset(REPAIRS, strlen(REPAIRS), house, 1, NULL, &error);
    cr_expect_eq(herald_technology_worth(rules), 7);
    cr_expect_str_eq(herald_rules_system(rules), "world-story");
    cr_expect_null(herald_rules_from_ruleset(REPAIRS, strlen(REPAIRS), NULL, 99, NULL, &error));
    cr_expect_eq(error.code, HERALD_NEEDS_NEWER);
    cr_expect_null(herald_rules_from_ruleset(DUEL, strlen(DUEL), house, 0, NULL, &error));
    cr_expect_str_eq(error.pointer, "/technology_worth");
}

Test(ruleset_systems, a_nested_stat_of_the_base_can_be_read)
{
    struct herald_error error;
    json_auto_t *demo = herald_system_demo(herald_system_find("mass-combat", 0, &error));
    RULES_AUTO rules = rules_from(
        "ruleset \"War\"\nbased on mass-combat\nunit\nstrength = 100 + unit.commander.war");
    const json_t *stats = json_at(demo, "/units/0/stats");
    cr_expect_eq(herald_stats_strength(rules, stats),
                 100 + json_integer_value(json_at(stats, "/commander/war")));
}

Test(ruleset_systems, raising_is_paid_for_or_refused)
{
    RULES_AUTO rules = buckets();
    struct herald_error error;
    json_auto_t *input =
        json_of("{'nation':{'id':'n'},'unit':{'id':'u','stats':{'kind':'tank','number':5}}}");
    json_auto_t *result = herald_run_block(rules, HERALD_ON_RAISE, input, NULL, NULL, &error);
    expect_at(result, "/nations_after", "{'n':{'gold':0}}");

    json_integer_set((json_t *)json_at(input, "/unit/stats/number"), 6);
    cr_expect_null(herald_run_block(rules, HERALD_ON_RAISE, input, NULL, NULL, &error));
    expect_error(error, HERALD_CANNOT_ACT, "", "The treasury is too low.");
    cr_expect_null(herald_run_block(rules, HERALD_ON_RESEARCH, input, NULL, NULL, &error));
    cr_expect_eq(error.code, HERALD_NOT_FOUND);
}

Test(ruleset_systems, research_sees_its_technology)
{
    RULES_AUTO rules = rules_from(
        HEAD "on research\ncost = if(technology = \"jets\", 20, 5) - has(nation, \"radar\")\n"
             "require nation.gold >= cost, \"Too dear.\"\nnation.gold -= cost");
    struct herald_error error;
    json_auto_t *input =
        json_of("{'nation':{'id':'n','technologies':['radar']},'technology':'jets'}");
    json_auto_t *result = herald_run_block(rules, HERALD_ON_RESEARCH, input, NULL, NULL, &error);
    expect_at(result, "/nations_after/n/gold", "11");
}

Test(ruleset_systems, a_turn_shares_one_budget_and_a_fault_changes_nothing)
{
    RULES_AUTO rules =
        rules_from(HEAD "each turn\nnation.gold += turn\nfor u in units\nu.men += u.men * 5%\nend");
    json_auto_t *changes = herald_block_changes(rules, HERALD_EACH_TURN);
    expect_at(changes, "", "{'units':['men'],'nations':['gold']}");
    cr_expect_not(herald_block_throws_dice(rules, HERALD_EACH_TURN));

    json_auto_t *input = json_pack("{s{ss} so si}", "nation", "id", "n", "units",
                                   crowd_of("u", 5000, "{}"), "turn", 3);
    struct herald_error error;
    int64_t work_left = HERALD_TURN_BUDGET;
    json_auto_t *result =
        herald_run_block(rules, HERALD_EACH_TURN, input, NULL, &work_left, &error);
    expect_at(result, "", "{'after':{'u4999':{'men':105}},'nations_after':{'n':{'gold':33}}}");
    cr_expect(work_left < HERALD_TURN_BUDGET && work_left > HERALD_TURN_BUDGET / 10 * 9);

    work_left = 1000;
    json_auto_t *fault = herald_run_block(rules, HERALD_EACH_TURN, input, NULL, &work_left, &error);
    expect_shape(fault, "",
                 "{'exchanges':[{'outcome':'fault'}],'nations_after':{'n':{'gold':30}}}");
    cr_expect_eq(json_object_size(json_at(fault, "/after")), 0);
    cr_expect_eq(work_left, 0);

    json_auto_t *next = herald_run_block(rules, HERALD_EACH_TURN, input, NULL, &work_left, &error);
    expect_words(next, "/exchanges/0/summary", "line 11");
}
