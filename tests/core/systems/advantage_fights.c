/* Advantage: the rules of clashes and volleys, and their odds. */
#include "advantage_play.h"

#define CERTAIN "'modifiers':[{'label':'m','value':12}]"
#define MEDIUM "'attack':'medium','defense':'medium'"

Test(advantage, medium_attack_on_horrendous_defense_adds_45)
{
    json_auto_t *result = PLAY(.d = "'defense':'horrendous'", .dice = "20,10");
    expect_values(result, "{'attacker_advantages':4,'attacker_result':65,'defender_losses':130}");
}

Test(advantage, ten_advantages_rout_with_no_die_and_tire_nobody)
{
    json_auto_t *result = PLAY(.a = "'clashes':5", .d = "'strength':999,'clashes':5",
                               .situation = CERTAIN, .dice = "");
    expect_outcome(result, "defender-broken");
    expect_values(result, "{'attacker_advantages':10,'defender_advantages':-10,"
                          "'attacker_losses':0,'defender_losses':500}");
    cr_expect_null(json_at(result, "/exchanges/0/values/attacker_result"));
    cr_expect_null(json_at(result, "/exchanges/0/values/defender_result"));
    expect_at(result, "/after", "{'a':{'fatigue':0},'d':{'fatigue':0,'clashes':6,'routed':true}}");
}

Test(advantage, special_circumstances_make_ten_count_as_nine)
{
    json_auto_t *result =
        PLAY(.situation = CERTAIN ",'special_circumstances':true", .dice = "1,2,100,100,100");
    expect_outcome(result, "holding");
    expect_values(result, "{'attacker_advantages':9,'attacker_result':127,"
                          "'defender_advantages':-9,'defender_result':-25,'attacker_losses':0}");
}

Test(advantage, both_sides_strike_from_their_strengths_before_the_clash)
{
    json_auto_t *result = PLAY(.a = "'roll_bonus':600", .d = "'roll_bonus':600", .dice = "1,1");
    expect_outcome(result, "both-broken");
    expect_at(result, "/after", "{'a':{'strength':0,'routed':false},'d':{'strength':0}}");
}

Test(advantage, losses_round_up)
{
    json_auto_t *result = PLAY("volley", .a = "'strength':10", .dice = "1");
    expect_values(result, "{'defender_exposed':40,'defender_losses':1}");
}

/* Scripted dice must be used up exactly, so each list also shows whether morale was tested. */
Test(advantage, a_loss_of_15_percent_forces_a_test_that_must_be_exceeded)
{
    json_auto_t *untested = PLAY("volley", .dice = "74");
    json_auto_t *equalled = PLAY("volley", .dice = "75,15");
    json_auto_t *exceeded = PLAY("volley", .d = "'morale_bonus':1", .dice = "75,15");
    expect_outcome(untested, "holding");
    expect_outcome(equalled, "defender-broken");
    expect_outcome(exceeded, "holding");
}

Test(advantage, any_loss_under_half_strength_forces_a_test)
{
    json_auto_t *at_half = PLAY("volley", .d = "'full_strength':1996", .dice = "1");
    json_auto_t *under = PLAY("volley", .d = "'full_strength':1997", .dice = "1,50");
    json_auto_t *unhurt =
        PLAY("volley", .a = "'roll_bonus':-1", .d = "'full_strength':9000", .dice = "1");
    expect_outcome(at_half, "holding");
    expect_outcome(under, "defender-broken");
    expect_outcome(unhurt, "holding");
}

Test(advantage, a_flank_is_pressed_by_a_tenth_of_the_strength_before_the_clash)
{
    json_auto_t *tenth =
        PLAY(.a = "'strength':100", .situation = "'position':'flank'", .dice = "1,1,10");
    json_auto_t *fewer =
        PLAY(.a = "'strength':99", .situation = "'position':'flank'", .dice = "100,1");
    expect_outcome(tenth, "defender-broken");
    expect_outcome(fewer, "holding");
}

Test(advantage, the_defender_tests_first_and_alone_feels_fear)
{
    json_auto_t *result = PLAY(.situation = "'fear':'terror'", .dice = "100,100,41,20");
    expect_outcome(result, "attacker-broken");
    expect_values(result, "{'defender_morale':41,'defender_morale_threshold':40,"
                          "'attacker_morale':20,'attacker_morale_threshold':20}");
}

Test(advantage, the_first_three_clashes_tire_nobody)
{
    json_auto_t *result = PLAY(.a = "'clashes':2", .d = "'clashes':3", .dice = "70,70");
    expect_at(result, "/after", "{'a':{'clashes':3,'fatigue':0},'d':{'clashes':4,'fatigue':1}}");
}

Test(advantage, clashes_and_fatigue_stop_at_their_limits)
{
    const char *spent = "'clashes':1000000,'fatigue':1000";
    json_auto_t *result = PLAY(.a = spent, .d = spent, .dice = "70,70");
    expect_at(result, "/after/d", "{%s}", spent);
}

Test(advantage, a_swarm_sends_its_freshest_unbroken_unit_and_the_first_on_a_tie)
{
    json_auto_t *result =
        play(SYSTEM, "{'action':'clash','repeat':3,'dice':[1,1,1,1,1,1],'attackers':["
                     "{'id':'fled','stats':{" MEDIUM ",'strength':500,'routed':true}},"
                     "{'id':'worn','stats':{" MEDIUM ",'strength':500,'clashes':1}},"
                     "{'id':'dead','stats':{" MEDIUM ",'strength':0}},"
                     "{'id':'fresh','stats':{" MEDIUM ",'strength':500}}],"
                     "'defenders':[{'id':'d','stats':{" MEDIUM ",'strength':500}}]}");
    expect_at(result, "/exchanges/0/throws/0/unit", "'fresh'");
    expect_at(result, "/exchanges/1/throws/0/unit", "'worn'");
    expect_at(result, "/exchanges/2/throws/0/unit", "'fresh'");
    expect_at(result, "/after/d/clashes", "3");
}

Test(advantage, repeating_stops_when_a_side_is_broken)
{
    json_auto_t *result = PLAY(.repeat = 9, .dice = "1,1,1,100,1");
    cr_expect_eq(json_array_size(json_at(result, "/exchanges")), 2);
    expect_at(result, "/exchanges/1/outcome", "'attacker-broken'");
}

Test(advantage, a_volley_is_not_a_clash)
{
    json_auto_t *result = PLAY("volley", .d = "'clashes':5", .dice = "70");
    expect_at(result, "/after", "{'a':{'clashes':0},'d':{'clashes':5,'fatigue':0}}");
}

Test(advantage, a_unit_without_a_ranged_tier_cannot_shoot)
{
    expect_error(REFUSAL("volley", .a = "'ranged':null"), HERALD_INVALID,
                 "/attackers/0/stats/ranged", "cannot shoot");
}

Test(advantage, a_broken_unit_can_neither_strike_nor_be_struck)
{
    expect_error(REFUSAL(.a = "'routed':true"), HERALD_CANNOT_ACT, "/attackers/0", "routed");
    expect_error(REFUSAL(.d = "'strength':0"), HERALD_CANNOT_ACT, "/defenders/0", "no men");
    expect_error(REFUSAL("volley", .a = "'strength':0"), HERALD_CANNOT_ACT, "/attackers/0", "men");
    expect_error(REFUSAL("volley", .d = "'routed':true"), HERALD_CANNOT_ACT, "/defenders/0",
                 "routed");
}

Test(advantage, a_mistyped_position_is_named_with_the_right_word)
{
    expect_error(REFUSAL(.situation = "'position':'flnak'"), HERALD_INVALID, "/situation/position",
                 "flank");
}

Test(advantage, full_strength_rises_with_reinforcements)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *stats = json_of("{" MEDIUM ",'strength':700,'full_strength':500}");
    struct herald_error error;
    json_auto_t *whole = herald_stats_complete(rules, stats, &error);
    expect_at(whole, "", "{'strength':700,'full_strength':700}");
    cr_expect_eq(herald_stats_strength(rules, whole), 700);
}

Test(advantage, a_summary_tells_the_losses_the_test_and_the_fatigue)
{
    json_auto_t *result = PLAY(.a = "'clashes':3", .dice = "80,60,16");
    expect_at(result, "/exchanges/0/summary",
              "'a attacks the front of d. d loses 160 men, and has 840 left. d fails a morale "
              "test, with 16 against 16. It breaks and runs. a loses 120 men, and has 880 left. "
              "a is tiring: its fatigue is now 1.'");
}

/* Between equals, a die of 75 or more costs a fifth of itself in percent, and that is the chance
 * of a rout. */
static double chance_of_a_rout(void)
{
    int ways = 0;
    for (int die = 75; die <= 100; die++)
        ways += die / 5;
    return ways / 10000.0;
}

Test(advantage, the_odds_of_a_clash_are_exact_with_both_sides_breaking)
{
    double rout = chance_of_a_rout();
    json_auto_t *odds = ODDS("clash");
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/outcomes/both-broken", rout * rout);
    expect_chance(odds, "/outcomes/attacker-broken", rout * (1 - rout));
    expect_chance(odds, "/outcomes/defender-broken", rout * (1 - rout));
    expect_chance(odds, "/outcomes/holding", (1 - rout) * (1 - rout));
}

Test(advantage, the_odds_of_a_volley_are_exact)
{
    json_auto_t *odds = ODDS("volley");
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/outcomes/defender-broken", chance_of_a_rout());
}

Test(advantage, the_odds_keep_the_best_of_two_dice)
{
    json_auto_t *odds = ODDS("volley", .situation = "'position':'rear'");
    expect_at(odds, "/after/d/strength/0/value", "710");
    expect_chance(odds, "/after/d/strength/0/p", 1 - 0.99 * 0.99);
}

/* Both sides test morale after every pair of dice, which is the most ways that a clash can go. */
Test(advantage, the_odds_of_the_largest_swarms_widest_clash_are_exact)
{
    json_auto_t *request = json_of("{'action':'clash','attackers':[],'defenders':[]}");
    for (int i = 0; i < 120; i++)
        json_array_append_new(
            json_object_get(request, i ? "attackers" : "defenders"),
            json_of("{'id':'u%d','stats':{" MEDIUM ",'strength':4000,'full_strength':9000}}", i));
    RULES_AUTO rules = rules_of(SYSTEM);
    struct herald_error error;
    json_auto_t *odds = herald_odds(rules, request, &error);
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/after/u1/strength/0/p", 0.01);
    expect_chance(odds, "/after/u119/strength/0/p", 1);
}
