/* Mass combat: each stage of an attack, and its odds. */
#include "mass_combat.h"

/* A bare hit, then five damage dice that cost this many health levels. */
#define ONE_LEVEL "'dice':[7,1, 7,1,1,1,1"
#define FOUR_LEVELS "'dice':[7,1, 7,7,7,7,1"

Test(mass_combat, tens_count_double_to_hit_and_single_for_damage)
{
    EXPECT("attack", "'commander':{'dexterity':5,'war':0}",
           "'commander':{'dv':1,'soak':9,'health_levels':7}", "'dice':[1,7,5,9,10, 1,7,5,9,10]",
           "hit", "'successes':4,'health_levels':3", "'d':{'damage':3,'count':500}");
}

Test(mass_combat, every_face_of_both_dice)
{
    for (int face = 1; face <= 10; face++) {
        json_auto_t *dice = json_sprintf("'dice':[%d,7, %d]", face, face);
        json_auto_t *values = json_sprintf("'successes':%d,'health_levels':%d",
                                           1 + (face >= 7) + (face == 10), face >= 7);
        EXPECT("attack", "'count':1", "'count':1,'commander':{'dv':0,'soak':9}",
               json_string_value(dice), "hit", json_string_value(values));
    }
}

Test(mass_combat, successes_must_exceed_dv_with_cover)
{
    EXPECT("attack", "", "", "'dice':[6,6]", "missed", "'successes':2,'dv':2,'health_levels':0");
    EXPECT("attack", "", "", "'situation':{'cover':2},'dice':[7,7]", "missed", "'dv':4");
    EXPECT("attack", "'count':2", "", "'dice':[1,1]", "missed", "'successes':0");
    expect_error(REFUSAL("attack", "", "", "'situation':{'cover':7}"), HERALD_INVALID,
                 "/situation/cover", "6");
}

Test(mass_combat, raw_damage_must_exceed_hardness)
{
    EXPECT("attack", "", "'troops':{'hardness':4}", "'dice':[7,1]", "absorbed",
           "'raw_damage':4,'health_levels':0");
    EXPECT("attack", "", "'troops':{'hardness':3}", "'dice':[7,1, 1,1,1,1,1]", "hit",
           "'damage_pool':5,'health_levels':0");
}

Test(mass_combat, a_full_track_costs_a_dot_and_the_rest_carries_over)
{
    EXPECT("attack", "", "", FOUR_LEVELS ", 7]", "magnitude-lost", "'rout_dice':1",
           "'d':{'count':300,'damage':1,'full_count':500}");
    EXPECT("attack", "", "'damage':2", FOUR_LEVELS ", 1,7]", "magnitude-lost", "'rout_dice':2",
           "'d':{'count':150,'damage':0}");
}

Test(mass_combat, the_last_dot_or_a_solos_track_destroys)
{
    const char *gone = "'d':{'count':0,'damage':0}";
    EXPECT("attack", "", "'count':10", "'dice':[1,1, 7,7,7,7,1,1]", "destroyed", "", gone);
    EXPECT("attack", "", "'count':1,'troops':null", "'dice':[1,1, 7,7,7,7,1,1,1]", "destroyed", "",
           gone);
    expect_error(REFUSAL("attack", "", "'count':0,'full_count':1,'troops':null", ""),
                 HERALD_CANNOT_ACT, "/defenders/0", "destroyed");
}

Test(mass_combat, each_success_short_on_a_rout_check_costs_a_dot)
{
    EXPECT("attack", "", "", FOUR_LEVELS ", 6]", "routed", "'rout_difficulty':1",
           "'d':{'count':150,'damage':0}");
    EXPECT("attack", "", "'formation':'unordered'", FOUR_LEVELS ", 10]", "routed",
           "'rout_difficulty':3", "'d':{'count':150}");
    EXPECT("attack", "", "'formation':'skirmish'", "'dice':[1,1, 7,7,7,7,1,1, 1]", "routed",
           "'rout_difficulty':3", "'d':{'count':10}");
    EXPECT("attack", "", "'formation':'unordered','count':300", "'dice':[1,1, 7,7,7,7,1, 1,1]",
           "destroyed", "", "'d':{'count':0,'damage':0}");
}

Test(mass_combat, close_formation_makes_no_rout_check)
{
    EXPECT("attack", "", "'formation':'close'", "'dice':[7,7, 7,7,7,7,1]", "magnitude-lost",
           "'rout_difficulty':-1", "'d':{'count':300,'damage':1}");
}

Test(mass_combat, too_few_relays_cost_two_rout_dice_from_magnitude_three)
{
    EXPECT("attack", "", "'drill':5,'specials':{'relays':4}", FOUR_LEVELS ", 7,1,1,1]",
           "magnitude-lost", "'rout_dice':4");
    EXPECT("attack", "", "'drill':5,'specials':{'relays':3}", FOUR_LEVELS ", 7,1]",
           "magnitude-lost", "'rout_dice':2");
    EXPECT("attack", "", "'specials':{}", FOUR_LEVELS ", 7]", "magnitude-lost", "'rout_dice':1");
    EXPECT("attack", "", "'count':300,'drill':4,'specials':{}", "'dice':[1,1, 7,7,7,1,1, 7,1]",
           "magnitude-lost", "'rout_dice':2");
    EXPECT("attack", "", "'count':150,'specials':{}", "'dice':[1,1, 7,7,7,1,1, 7,1,1]",
           "magnitude-lost", "'rout_dice':3");
}

Test(mass_combat, spare_relays_leave_first_then_sorcerers_then_heroes)
{
    EXPECT("attack", "", "'specials':{'heroes':3,'sorcerers':2,'relays':5}", FOUR_LEVELS ", 7]",
           "magnitude-lost", "'specials_lost':2",
           "'d':{'specials':{'heroes':3,'sorcerers':1,'relays':4}}");
    EXPECT("attack", "", "'specials':{'heroes':5,'sorcerers':2,'relays':3}", FOUR_LEVELS ", 1]",
           "routed", "", "'d':{'specials':{'heroes':3,'sorcerers':0,'relays':3}}");
}

Test(mass_combat, armor_tires_an_attacker_that_has_endurance_left)
{
    EXPECT("attack", "'armor_fatigue':2", "", ONE_LEVEL ", 10,1,1]", "hit", "",
           "'a':{'fatigue':0}");
    EXPECT("attack", "'armor_fatigue':2", "", ONE_LEVEL ", 9,1,1]", "hit", "", "'a':{'fatigue':1}");
    EXPECT("attack", "'armor_fatigue':2,'fatigue':4", "", "'dice':[]", "missed", "'attack_dice':0",
           "'a':{'fatigue':4}");
}

Test(mass_combat, repeating_stops_when_the_defender_is_destroyed)
{
    EXPECT("attack", "'count':1", "'count':1,'damage':1,'commander':{'dv':0,'soak':9}",
           "'repeat':9,'dice':[7,1,7, 7,1,7]", "hit", "", "'d':{'count':0}");
}

Test(mass_combat, a_pool_that_could_pass_the_limit_is_refused_before_any_throw)
{
    expect_error(REFUSAL("attack", "", "", "'situation':{" MODIFIER(499) "}"), HERALD_INVALID,
                 "/situation/modifiers", "attack throw could take 501");
    expect_error(REFUSAL("attack",
                         "'commander':{'dexterity':100,'accuracy':100,'melee_damage':101}", "", ""),
                 HERALD_INVALID, "/attackers/0/stats/commander", "damage throw could take 501");
}

Test(mass_combat, traits_reach_1000)
{
    EXPECT("attack", "", "'commander':{'dv':1000,'soak':1000,'health_levels':1000}",
           "'dice':[10,10]", "missed", "'dv':1001");
}

Test(mass_combat, a_trait_that_overfills_any_throw_is_named)
{
    expect_error(REFUSAL("attack", "'armor_fatigue':1,'commander':{'charisma':499}", "", ""),
                 HERALD_INVALID, "/attackers/0/stats/commander", "exhaustion throw could take 501");
    expect_error(REFUSAL("attack", "", "'commander':{'valor':500},'troops':{'valor':500}", ""),
                 HERALD_INVALID, "/defenders/0/stats/commander/valor",
                 "rout check throw could take 501");
    expect_error(REFUSAL("initiative", "", "'commander':{'wits':504}", ""), HERALD_INVALID,
                 "/defenders/0/stats/commander", "could take 501");
    expect_error(REFUSAL("disengage", "'commander':{'wits':502}", "", ""), HERALD_INVALID,
                 "/attackers/0/stats/commander", "could take 501");
}

Test(mass_combat, the_odds_of_an_attack_match_a_sum_by_hand)
{
    /* Any success hits, on 5 dice unless there are 3 or 4, which throw 6 and 7. */
    json_auto_t *odds = ODDS("attack", "'armor_fatigue':1", "'damage':2", "");
    double unharmed = 0.07776 * (0.36 + 0.21 + 0.06 * 0.6 + 0.01 * 0.36);
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/outcomes/missed", 0.36);
    expect_chance(odds, "/outcomes/hit", unharmed);
    expect_chance(odds, "/after/a/fatigue/1/p", 0.216);
}

Test(mass_combat, the_odds_of_a_rout_match_a_sum_by_hand)
{
    /* One success and one damage die fill the track, and one die checks for rout. */
    json_auto_t *odds =
        ODDS("attack", "'count':1", "'damage':2,'commander':{'dv':0,'war':0,'soak':9}", "");
    expect_chance(odds, "/outcomes/magnitude-lost", 0.64 * 0.4 * 0.4);
    expect_chance(odds, "/outcomes/routed", 0.64 * 0.4 * 0.6);
}

Test(mass_combat, an_attack_between_the_greatest_hosts_has_exact_odds)
{
    const char *host = "'count':10000,'drill':5,'might':5,'armor_fatigue':3,'formation':'skirmish',"
                       "'specials':{'heroes':9,'relays':9},'commander':{'dexterity':10,'war':10,"
                       "'melee':10,'accuracy':10,'melee_damage':30,'health_levels':12}";
    json_auto_t *odds = ODDS("attack", host, host, "");
    expect_at(odds, "/method", "'exact'");
}
