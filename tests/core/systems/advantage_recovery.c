/* Advantage: getting out of a fight, and getting over one. */
#include "advantage_play.h"

#define FAST "'mobility':'superior'"
#define MEDIUM "'attack':'medium','defense':'medium','strength':100"
#define ROUTED "'routed':true,'full_strength':1500"

Test(advantage, a_faster_unit_at_half_strength_disengages_with_no_die)
{
    json_auto_t *result = PLAY("disengage", .a = FAST ",'full_strength':2000", .dice = "");
    expect_outcome(result, "disengaged");
    expect_values(result, "{'mobility_lead':1}");
}

Test(advantage, equal_mobility_is_not_enough_to_disengage)
{
    expect_error(REFUSAL("disengage"), HERALD_CANNOT_ACT, "/attackers/0", "higher mobility");
}

Test(advantage, the_fastest_unbroken_enemy_is_the_one_to_outrun)
{
    json_auto_t *result =
        play(SYSTEM, "{'action':'disengage','dice':[],"
                     "'attackers':[{'id':'a','stats':{" MEDIUM ",'mobility':'high'}}],"
                     "'defenders':[{'id':'foot','stats':{" MEDIUM "}},"
                     "{'id':'horse','stats':{" MEDIUM "," FAST "}},"
                     "{'id':'fled','stats':{" MEDIUM ",'mobility':'mythical','routed':true}}]}");
    expect_values(result, "{'mobility_lead':2}");
}

Test(advantage, a_broken_enemy_holds_nobody)
{
    json_auto_t *result = PLAY("disengage", .d = FAST ",'routed':true", .dice = "");
    expect_outcome(result, "disengaged");
}

Test(advantage, extraordinary_mobility_is_flight_or_magic)
{
    json_auto_t *walking = PLAY("disengage", .a = "'mobility':'high'", .dice = "");
    json_auto_t *flying = PLAY("disengage", .a = "'mobility':'extraordinary'", .dice = "");
    expect_at(walking, "/exchanges/0/summary", "'a disengages from d in good order.'");
    expect_at(flying, "/exchanges/0/summary", "'a disengages from d, by flight or magic.'");
}

Test(advantage, an_impetuous_unit_that_fails_its_one_test_stays_in_the_fight)
{
    const char *eager = FAST ",'impetuous':true,'full_strength':1250";
    json_auto_t *failed = PLAY("disengage", .a = eager, .repeat = 5, .dice = "20");
    json_auto_t *passed = PLAY("disengage", .a = eager, .dice = "21");
    expect_outcome(failed, "still-engaged");
    expect_at(failed, "/after/a/routed", "false");
    expect_outcome(passed, "disengaged");
}

Test(advantage, a_unit_under_half_strength_that_fails_to_disengage_routs)
{
    json_auto_t *failed = PLAY("disengage", .a = FAST ",'full_strength':2001", .dice = "50");
    json_auto_t *passed = PLAY("disengage", .a = FAST ",'full_strength':2001", .dice = "51");
    json_auto_t *eager =
        PLAY("disengage", .a = FAST ",'full_strength':2001,'impetuous':true", .dice = "50");
    expect_outcome(failed, "routed");
    expect_at(failed, "/after/a/routed", "true");
    expect_outcome(passed, "disengaged");
    expect_outcome(eager, "routed");
}

Test(advantage, a_rest_clears_clashes_and_one_fatigue_but_not_a_rout)
{
    json_auto_t *result = PLAY("rest", .a = "'clashes':7,'fatigue':3,'routed':true", .dice = "");
    expect_outcome(result, "rested");
    expect_at(result, "/after/a", "{'clashes':0,'fatigue':2,'routed':true}");
}

Test(advantage, rest_never_takes_fatigue_below_zero)
{
    json_auto_t *result = PLAY("rest", .a = "'fatigue':3", .repeat = 4, .dice = "",
                               .rules = "'fatigue':{'recovery':2}");
    expect_at(result, "/after/a/fatigue", "0");
}

Test(advantage, several_units_rest_together)
{
    json_auto_t *result = play(SYSTEM, "{'action':'rest','dice':[],'attackers':["
                                       "{'id':'a','stats':{" MEDIUM ",'fatigue':1}},"
                                       "{'id':'b','stats':{" MEDIUM ",'fatigue':2}}]}");
    expect_values(result, "{'a.fatigue':0,'b.fatigue':1}");
}

Test(advantage, a_rally_is_tried_until_it_beats_the_percentage_lost)
{
    json_auto_t *result = PLAY("rally", .a = ROUTED, .repeat = 5, .dice = "33,34");
    expect_outcome(result, "still-routed");
    expect_at(result, "/exchanges/1/outcome", "'rallied'");
    expect_at(result, "/after/a/routed", "false");
}

Test(advantage, a_rally_counts_the_bonus_the_modifiers_and_fear)
{
    json_auto_t *odds = ODDS("rally", .a = ROUTED ",'morale_bonus':5",
                             .situation = "'fear':'fear','modifiers':[{'label':'m','value':2}]");
    expect_chance(odds, "/outcomes/still-routed", (33 + 10 - 5 - 2) / 100.0);
}

Test(advantage, only_a_routed_unit_rallies)
{
    expect_error(REFUSAL("rally"), HERALD_CANNOT_ACT, "/attackers/0", "not routed");
}

Test(advantage, a_unit_with_no_men_neither_recovers_nor_disengages)
{
    static const char *const ACTIONS[] = {"rest", "rally", "disengage"};
    for (size_t i = 0; i < COUNT(ACTIONS); i++)
        expect_error(REFUSAL(ACTIONS[i], .a = FAST ",'strength':0,'routed':true"),
                     HERALD_CANNOT_ACT, "/attackers/0", "no men");
}
