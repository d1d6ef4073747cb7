/* Mass combat: initiative, and a commander's orders. A plain unit leads with 3 dice against 3. */
#include "mass_combat.h"

#define TO_CLOSE "'situation':{'formation':'close'"
#define FOR(goal) "'situation':{'goal':'" goal "'}"

Test(mass_combat, initiative_goes_by_successes_then_by_dice)
{
    EXPECT("initiative", "'count':150", "'count':300", "'dice':[7,1, 10]", "defenders-first",
           "'a.initiative':2,'a.successes':1,'a.order':2,'d.successes':2,'d.order':1");
    EXPECT("initiative", "'count':150", "'count':300", "'dice':[7,1, 9]", "attackers-first",
           "'a.order':1,'d.order':2");
    EXPECT("initiative", "'count':300", "'count':300", "'dice':[7,9]", "tie",
           "'a.order':1,'d.order':1");
}

Test(mass_combat, a_unit_without_initiative_throws_nothing)
{
    EXPECT("initiative", "'count':10000", "", "'dice':[]", "defenders-first", "'a.initiative':-4");
}

Test(mass_combat, initiative_modifiers_are_the_attackers)
{
    EXPECT("initiative", "", "", "'situation':{" MODIFIER(1) "},'dice':[1]", "attackers-first",
           "'a.initiative':1,'d.initiative':0");
}

Test(mass_combat, a_formation_changes_when_successes_reach_the_difficulty)
{
    EXPECT("change-formation", "", NULL, TO_CLOSE "},'dice':[10,7,1]", "changed", "'difficulty':3",
           "'a':{'formation':'close'}");
    EXPECT("change-formation", "", NULL, TO_CLOSE "},'dice':[7,7,1]", "failed", "'successes':2",
           "'a':{'formation':'relaxed'}");
    EXPECT("change-formation", "'count':2", NULL, TO_CLOSE ",'engaged':true},'dice':[7,7,1]",
           "failed", "'difficulty':3");
}

Test(mass_combat, the_odds_of_a_formation_are_given_by_name)
{
    json_auto_t *odds = ODDS("change-formation", "'drill':5", NULL, TO_CLOSE "},'repeat':2");
    expect_at(odds, "/after/a/formation/1/value", "'close'");
    expect_chance(odds, "/after/a/formation/1/p", 1 - 0.216 * 0.216);
}

Test(mass_combat, an_impossible_change_of_formation_is_refused)
{
    expect_error(REFUSAL("change-formation", "'drill':1", NULL, TO_CLOSE "}"), HERALD_INVALID,
                 "/situation/formation", "needs Drill 2");
    expect_error(REFUSAL("change-formation", "'count':1", NULL, TO_CLOSE "}"), HERALD_INVALID,
                 "/attackers/0/stats/count", "solo");
    expect_error(REFUSAL("change-formation", "'formation':'close'", NULL, TO_CLOSE "}"),
                 HERALD_CANNOT_ACT, "/attackers/0", "already");
}

Test(mass_combat, a_rally_wins_back_one_dot_and_never_passes_the_full_count)
{
    EXPECT("rally", "'full_count':5000", NULL, "'dice':[7,7,7]", "rallied", "'difficulty':3",
           "'a':{'count':1250}");
    EXPECT("rally", "'full_count':700", NULL, "'dice':[7,7,7]", "rallied", "", "'a':{'count':700}");
    EXPECT("rally", "'full_count':700", NULL, "'dice':[7,7,6]", "failed", "", "'a':{'count':500}");
    EXPECT("rally", "'count':6000,'full_count':9000,'drill':5", NULL, "'dice':[10,10,1]", "rallied",
           "", "'a':{'count':9000}");
}

Test(mass_combat, a_rally_wins_back_drill_points_of_endurance)
{
    const char *rest = FOR("endurance") ",'dice':[10,10,10]";
    EXPECT("rally", "'fatigue':3", NULL, rest, "rallied", "", "'a':{'fatigue':1}");
    EXPECT("rally", "'fatigue':1", NULL, rest, "rallied", "", "'a':{'fatigue':0}");
    EXPECT("rally", "'fatigue':2,'drill':0", NULL, rest, "rallied", "", "'a':{'fatigue':1}");
    EXPECT("rally", "'fatigue':2,'count':1", NULL, rest, "rallied", "", "'a':{'fatigue':1}");
}

Test(mass_combat, a_rally_appoints_a_relay)
{
    EXPECT("rally", "'specials':{'heroes':9}", NULL, FOR("relay") ",'repeat':2,'dice':[7,7,7]",
           "rallied", "", "'a':{'specials':{'heroes':9,'relays':1}}");
}

Test(mass_combat, a_rally_with_nothing_to_gain_is_refused)
{
    static const char *const RALLIES[][3] = {
        {"", "", "full count"},
        {"'count':1,'full_count':9", "", "solo"},
        {"", FOR("endurance"), "no Endurance"},
        {"", FOR("relay"), "without special characters"},
        {"'specials':{'heroes':10}", FOR("relay"), "no room"},
        {"'count':0,'full_count':9", "", "destroyed"},
    };
    for (size_t i = 0; i < COUNT(RALLIES); i++)
        expect_error(REFUSAL("rally", RALLIES[i][0], NULL, RALLIES[i][1]), HERALD_CANNOT_ACT,
                     "/attackers/0", RALLIES[i][2]);
}

Test(mass_combat, disengaging_is_against_the_enemys_drill_and_three)
{
    EXPECT("disengage", "", "'drill':1", "'dice':[10,10]", "disengaged", "'dice':2,'difficulty':4");
    EXPECT("disengage", "", "", "'dice':[10,10]", "failed", "'difficulty':5");
    EXPECT("disengage", "'count':10000", "'count':1", "'dice':[]", "failed",
           "'dice':0,'difficulty':3");
}

Test(mass_combat, no_order_takes_a_pool_past_the_limit)
{
    const char *huge = "'situation':{" MODIFIER(1000) "}";
    const struct herald_error errors[] = {
        REFUSAL("initiative", "", "", huge),
        REFUSAL("rally", "'full_count':900", NULL, huge),
        REFUSAL("disengage", "", "", huge),
        REFUSAL("change-formation", "", NULL, TO_CLOSE "," MODIFIER(1000) "}"),
    };
    for (size_t i = 0; i < COUNT(errors); i++)
        expect_error(errors[i], HERALD_INVALID, "/situation/modifiers", "at most 500");
}
