/* Advantage: every row of every table, and house rules on them. */
#include "advantage_play.h"

#define SHARED(...) VALUE("shared_advantages", __VA_ARGS__)
#define SHOOTING(...) VALUE("attacker_advantages", "volley", __VA_ARGS__)

static const char *const TIERS[] = {"horrendous",    "low",       "bad",     "inferior",
                                    "medium",        "superior",  "good",    "high",
                                    "extraordinary", "legendary", "mythical"};

Test(advantage, each_tier_is_one_advantage)
{
    for (int tier = 0; tier < (int)COUNT(TIERS); tier++) {
        const char *stats = bout_text("'attack':'%s','ranged':'%s'", TIERS[tier], TIERS[tier]);
        cr_expect_eq(VALUE("attacker_advantages", .a = stats), tier - 4);
        cr_expect_eq(VALUE("defender_advantages", .d = stats), tier - 4);
        cr_expect_eq(SHOOTING(.a = stats), tier - 4);
        cr_expect_eq(SHOOTING(.d = bout_text("'defense':'%s'", TIERS[tier])), 4 - tier);
    }
}

Test(advantage, every_row_of_the_strike_table)
{
    static const int BONUS[] = {0, 10, 20, 30, 45, 45, 60, 80, 100, 125};
    for (int advantages = -9; advantages <= 9; advantages++) {
        bool twice = advantages <= -5 || advantages >= 5;
        int die = advantages >= 5 ? 70 : 30;
        json_auto_t *result =
            PLAY("volley", .a = "'strength':10", .dice = twice ? "30,70" : "30",
                 .situation = bout_text("'modifiers':[{'label':'m','value':%d}]", advantages));
        expect_values(result, "{'attacker_result':%d}",
                      advantages < 0 ? die - BONUS[-advantages] : die + BONUS[advantages]);
    }
}

Test(advantage, both_edges_of_every_row_of_numbers_either_way)
{
    static const int ROWS[][3] = {{100, 119, 0}, {120, 199, 1}, {200, 299, 2},
                                  {300, 399, 3}, {400, 499, 5}, {500, 1000000, 7}};
    const char *few = "'strength':100";
    const char *open = "'max_odds':'5:1'";
    for (size_t i = 0; i < 2 * COUNT(ROWS); i++) {
        const char *many = bout_text("'strength':%d", ROWS[i / 2][i % 2]);
        cr_expect_eq(SHARED(.a = many, .d = few, .situation = open), ROWS[i / 2][2]);
        cr_expect_eq(SHARED(.a = few, .d = many, .situation = open), -ROWS[i / 2][2]);
    }
}

Test(advantage, max_odds_limits_both_numbers_and_the_men_exposed)
{
    static const struct {
        const char *situation;
        int advantages, exposed;
    } LIMITS[] = {
        {"'max_odds':'1:1'", 0, 99},
        {"'max_odds':'1.2:1'", 1, 118},
        {"'max_odds':'2:1'", 2, 198},
        {"'max_odds':'3:1'", 3, 297},
        {"'max_odds':'4:1'", 5, 396},
        {"'max_odds':'5:1'", 7, 396},
        {"", 5, 396},
    };
    for (size_t i = 0; i < COUNT(LIMITS); i++) {
        struct bout bout = {.a = "'strength':99,'roll_bonus':100",
                            .situation = LIMITS[i].situation};
        cr_expect_eq(bout_value(bout, "shared_advantages"), -LIMITS[i].advantages);
        cr_expect_eq(bout_value(bout, "defender_exposed"), LIMITS[i].exposed);
    }
}

Test(advantage, a_charge_counts_from_flank_or_rear_and_never_at_range)
{
    static const struct {
        const char *situation;
        int advantages, charging;
    } POSITIONS[] = {
        {"'position':'front'", 0, 0}, {"'position':'flank'", 3, 5}, {"'position':'rear'", 5, 7}};
    for (size_t i = 0; i < COUNT(POSITIONS); i++) {
        const char *situation = POSITIONS[i].situation;
        cr_expect_eq(SHARED(.d = "'charge':2", .situation = situation), POSITIONS[i].advantages);
        cr_expect_eq(SHARED(.a = "'charge':2", .situation = situation), POSITIONS[i].charging);
        cr_expect_eq(SHOOTING(.a = "'charge':2", .situation = situation), POSITIONS[i].advantages);
    }
}

Test(advantage, both_edges_of_every_band_of_commanders)
{
    static const int BANDS[][3] = {{0, 4, -3},  {5, 9, -1},  {10, 10, 0},  {11, 15, 1},
                                   {16, 20, 2}, {21, 24, 3}, {25, 30, 4},  {31, 34, 5},
                                   {35, 40, 7}, {41, 44, 9}, {45, 49, 11}, {50, 1000, 11}};
    for (size_t i = 0; i < 2 * COUNT(BANDS); i++) {
        const char *stats = bout_text("'martial':%d", BANDS[i / 2][i % 2]);
        cr_expect_eq(SHARED(.a = stats), BANDS[i / 2][2]);
        cr_expect_eq(SHARED(.d = stats), -BANDS[i / 2][2]);
    }
}

Test(advantage, only_mundane_command_holds_a_demigod_back)
{
    cr_expect_eq(SHARED(.a = "'martial':45,'command':'magical'"), 11);
    cr_expect_eq(SHARED(.a = "'martial':45,'command':'mundane'"), 7);
    cr_expect_eq(SHARED(.d = "'martial':41,'command':'mundane'"), -7);
    cr_expect_eq(SHARED(.a = "'martial':31,'command':'mundane'"), 5);
}

Test(advantage, a_volley_takes_half_the_difference_in_commanders_toward_zero)
{
    cr_expect_eq(SHOOTING(.a = "'martial':21"), 1);
    cr_expect_eq(SHOOTING(.d = "'martial':21"), -1);
    cr_expect_eq(SHOOTING(.a = "'martial':11", .d = "'martial':9"), 1);
}

Test(advantage, a_volley_gains_from_numbers_and_never_loses_by_them)
{
    cr_expect_eq(SHOOTING(.a = "'strength':3000"), 3);
    cr_expect_eq(SHOOTING(.d = "'strength':3000"), 0);
}

Test(advantage, height_and_fortification_help_a_volley)
{
    cr_expect_eq(SHOOTING(.situation = "'height':true"), 1);
    cr_expect_eq(SHOOTING(.situation = "'fortification':3"), 3);
    expect_error(REFUSAL("volley", .situation = "'fortification':4"), HERALD_INVALID,
                 "/situation/fortification", "3");
}

Test(advantage, fatigue_is_an_advantage_for_the_enemy)
{
    cr_expect_eq(SHARED(.a = "'fatigue':1", .d = "'fatigue':3"), 2);
    cr_expect_eq(SHOOTING(.a = "'fatigue':3", .d = "'fatigue':1"), -2);
}

Test(advantage, every_tier_of_endurance_tires_only_above_its_threshold)
{
    for (int i = 0; i < 2 * (int)COUNT(TIERS); i++) {
        json_auto_t *result =
            PLAY(.a = bout_text("'roll_bonus':%d", 10 * (i / 2)),
                 .d = bout_text("'clashes':3,'endurance':'%s'", TIERS[i / 2]),
                 .rules = "'losses':{'divisor':5000}", .dice = i % 2 ? "11,1" : "10,1");
        expect_at(result, "/after/d", "{'clashes':4,'fatigue':%d}", i % 2);
    }
}

Test(advantage, every_pressure_adds_to_the_number_to_beat)
{
    static const struct {
        const char *situation;
        int pressure;
    } ROWS[] = {{"'position':'flank'", 10},
                {"'position':'rear'", 20},
                {"'fear':'fear'", 10},
                {"'fear':'terror'", 20},
                {"'position':'rear','fear':'terror'", 40}};
    for (size_t i = 0; i < COUNT(ROWS); i++)
        cr_expect_eq(VALUE("defender_morale_threshold", .a = "'roll_bonus':-1000",
                           .situation = ROWS[i].situation),
                     ROWS[i].pressure);
}

Test(advantage, house_rules_add_rows_in_any_order)
{
    cr_expect_eq(
        SHARED(.a = "'strength':1500", .rules = "'numbers':{'3:2':{'ratio':1500,'advantages':4}}"),
        4);
    cr_expect_eq(
        SHARED(.a = "'strength':2000", .rules = "'numbers':{'3:2':{'ratio':1500,'advantages':4}}"),
        2);
    cr_expect_eq(
        SHARED(.a = "'charge':1", .situation = "'position':'camp'",
               .rules = "'positions':{'flank':null,'camp':{'advantages':6,'charge':true}}"),
        7);
}

Test(advantage, house_rules_move_defaults_and_limits)
{
    cr_expect_eq(SHARED(.a = "'strength':5000", .rules = "'max_odds':'5:1'"), 7);
    cr_expect_eq(
        SHARED(.a = "'charge':5", .situation = "'position':'flank'", .rules = "'max_charge':5"), 8);
    cr_expect_eq(SHARED(.a = "'strength':1100", .rules = "'numbers':{'1:1':null}"), 0);
}

Test(advantage, a_bad_house_rule_is_refused_at_its_place)
{
    static const char *const FAULTS[][3] = {
        {"'commanders':[{'to':9,'advantages':0},{'from':11,'advantages':1}]",
         "/rules/commanders/1/from", "gap"},
        {"'strikes':[{'to':0,'dice':1,'bonus':0},{'from':0,'dice':1,'bonus':5}]",
         "/rules/strikes/1/from", "overlap"},
        {"'strikes':[{'dice':2,'bonus':0}]", "/rules/strikes/0/keep", "which to keep"},
        {"'strikes':[{'dice':9999999,'keep':'best','bonus':0}]", "/rules/strikes/0/dice", "10"},
        {"'numbers':{'4:2':{'ratio':2000,'advantages':1}}", "/rules/numbers/4:2/ratio", "2:1"},
        {"'numbers':{'4:1':null}", "/rules/max_odds", "4:1"},
        {"'positions':{'front':null}", "/rules/positions", "default"},
        {"'tiers':['poor','medium','fine']", "/rules/flight", "extraordinary"},
        {"'losses':{'divisor':0}", "/rules/losses/divisor", "1"},
    };
    for (size_t i = 0; i < COUNT(FAULTS); i++)
        expect_error(REFUSAL(.rules = FAULTS[i][0]), HERALD_INVALID, FAULTS[i][1], FAULTS[i][2]);
}
