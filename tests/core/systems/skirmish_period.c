/* Skirmish: missile fire, morale, and the period that puts them before the melee. */
#include "skirmish_play.h"

#define WOUNDED(id, more) FIGURE(id, "mi", ",'wounds':1" more)
#define RECOILING(id) FIGURE(id, "mi", ",'recoiling':true")
#define SCOUT(id) FIGURE(id, "lc", ",'missile':'bow','temper':'enthusiastic'")
#define MISS EVEN "," EVEN
#define KILL "6,1,1,6,6,6,6" /* a bow scores 3 against 0, and the wound is 18 */

Test(skirmish, the_firer_with_initiative_can_stop_the_other_shooting)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST("missile", ARCHER("a"), ARCHER("d"),
                             "'situation':{'return_fire':true},'dice':[1,6," KILL "]"));
    expect_outcome(result, "hit");
    expect_values(result, "{'attacker_total':0,'defender_total':3}");
    expect_at(result, "/after", "{'a':{'status':'dead'},'d':{'status':'fit'}}");
}

Test(skirmish, tied_firers_throw_again_among_themselves)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST("missile", ARCHER("a") "," ARCHER("b") "," ARCHER("c"), MI("d"),
                             "'dice':[2,6,3, 4,5, 1,2, " MISS "," MISS "," MISS "]"));
    expect_told(result,
                "b shoots at d and misses, 1 to 1. c shoots at d and misses, 1 to 1. a shoots");
}

Test(skirmish, after_eight_throws_tied_firers_shoot_in_listed_order)
{
    json_auto_t *pair =
        play(SYSTEM, REQUEST("missile", ARCHER("a") "," ARCHER("b"), MI("d"),
                             "'dice':[" MISS "," MISS "," MISS "," MISS "," KILL "]"));
    expect_told(pair, "b holds fire");
    json_auto_t *three = play(
        SYSTEM, REQUEST("missile", ARCHER("a") "," ARCHER("b") "," ARCHER("c"), MI("d"),
                        "'dice':[" MISS "," MISS "," MISS "," MISS "," MISS "," MISS "," KILL "]"));
    expect_told(three, "b holds fire, as d is out of the fight. c holds fire");
}

Test(skirmish, a_firer_shoots_at_the_enemy_in_its_own_place)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST("missile", MI("a") "," ARCHER("b") "," ARCHER("c"),
                             MI("d") "," ARCHER("e"), "'dice':[6,1," MISS "," MISS "]"));
    expect_outcome(result, "missed");
    expect_told(result,
                "a has nothing to shoot with. b shoots at e and misses, 1 to 1. c shoots at d");
}

Test(skirmish, range_cover_and_wounds_hinder_any_firer_and_modifiers_move_attackers_alone)
{
    expect_scored(
        play(SYSTEM,
             REQUEST("missile", ARCHER("a"), WOUNDED("d", ",'missile':'bow','shield':false"),
                     BLOODLESS ",'situation':{'return_fire':true,'long_range':true,'cover':true,"
                               "'modifiers':[{'label':'m','value':5}]},'dice':[6,1," MISS "," MISS
                               "]")),
        "{'a.factor':4,'d.factor':-2,'a.evasion':1,'d.evasion':1}");
}

Test(skirmish, missile_fire_needs_a_missile_and_a_target)
{
    expect_error(refusal(SYSTEM, REQUEST("missile", MI("a"), MI("d"), "'repeat':1")),
                 HERALD_INVALID, "/attackers/0/stats/missile", "no missile");
    expect_error(
        refusal(SYSTEM, REQUEST("missile", ARCHER("a"), DEAD("d") "," MI("e"), "'repeat':1")),
        HERALD_CANNOT_ACT, "", "fit target");
}

Test(skirmish, a_duel_of_archers_has_exact_and_even_odds)
{
    json_auto_t *odds = play_odds(
        SYSTEM, REQUEST("missile", ARCHER("a"), ARCHER("d"), "'situation':{'return_fire':true}"));
    expect_at(odds, "/method", "'exact'");
    double lead = json_real_value(json_at(odds, "/after/a/status/0/p")) -
                  json_real_value(json_at(odds, "/after/d/status/0/p"));
    cr_expect(lead > 0 && lead < 1e-5, "Only eight ties favour the attacker, not %g", lead);
}

Test(skirmish, a_duel_of_horse_archers_on_plain_dice_has_exact_odds)
{
    expect_once(play_odds(SYSTEM, REQUEST("missile", SCOUT("a"), SCOUT("d"),
                                          "'situation':{'return_fire':true}")),
                "/method", "'exact'");
}

Test(skirmish, a_wounded_figure_flees_on_three_or_less)
{
    json_auto_t *fled = play(SYSTEM, REQUEST("morale", WOUNDED("a", ""), "", "'dice':[1]"));
    expect_outcome(fled, "fled");
    expect_values(fled, "{'a.morale':3}");
    expect_at(fled, "/after/a/status", "'fled'");
    expect_once(play(SYSTEM, REQUEST("morale", WOUNDED("a", ""), "", "'dice':[2]")),
                "/exchanges/0/outcome", "'held'");
}

Test(skirmish, players_and_the_unharmed_do_not_test)
{
    expect_once(play(SYSTEM, REQUEST("morale", WOUNDED("a", ",'player':true"),
                                     MI("d") "," MI("e") "," DEAD("f"), "'dice':[]")),
                "/exchanges/0/outcome", "'held'");
}

Test(skirmish, being_half_out_and_outnumbered_each_lower_morale)
{
    expect_scored(play(SYSTEM, REQUEST("morale", MI("a") "," DEAD("b"),
                                       MI("d") "," WOUNDED("e", ""), "'dice':[6,6]")),
                  "{'a.morale':5,'e.morale':6}");
}

Test(skirmish, all_test_on_the_numbers_as_they_stood)
{
    expect_scored(play(SYSTEM, REQUEST("morale", WOUNDED("a", "") "," WOUNDED("b", ""),
                                       MI("d") "," MI("e"), "'dice':[1,2]")),
                  "{'a.morale':3,'b.morale':4}");
}

Test(skirmish, a_period_runs_morale_then_initiative_then_fire_then_melee)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST("period", ARCHER("a") "," WOUNDED("b", ""), ARCHER("d"),
                             "'situation':{'engage':{'b':'d'},'shoot':{'a':'d','d':'b'}},"
                             "'dice':[6, 1,6, " MISS "," MISS ", 4,3,3,3]"));
    expect_told(result, "b stands firm. d shoots at b and misses, 1 to 1. "
                        "a shoots at d and misses, 1 to 1. b holds d to a draw");
    expect_values(result, "{'attacker_total':4,'defender_total':4}");
}

Test(skirmish, a_figure_that_flees_or_is_shot_down_does_not_fight)
{
    expect_once(play(SYSTEM, REQUEST("period", WOUNDED("a", ""), MI("d"), "'dice':[1]")),
                "/exchanges/0/outcome", "'defender-wins'");
    expect_once(play(SYSTEM, REQUEST("period", MI("a"), ARCHER("d"),
                                     "'situation':{'engage':{'a':'d'},'shoot':{'d':'a'}},"
                                     "'dice':[" KILL "]")),
                "/exchanges/0/outcome", "'defender-wins'");
}

Test(skirmish, a_recoiling_figure_leaves_the_fight_unless_pressed)
{
    json_auto_t *result = play(SYSTEM, REQUEST("period", MI("a"), RECOILING("d"), "'dice':[]"));
    expect_outcome(result, "tie");
    expect_told(result, "d falls back");
    expect_at(result, "/after/d/recoiling", "false");
}

Test(skirmish, a_recoiling_figure_neither_shoots_nor_presses)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST("period", FIGURE("a", "mi", ",'recoiling':true,'missile':'bow'"),
                             RECOILING("d"),
                             "'situation':{'engage':{'a':'d'},'shoot':{'a':'d'},'pressing':['a']},"
                             "'dice':[]"));
    expect_told(result, "Nobody comes to blows.");
}

Test(skirmish, pressing_earns_the_charge_bonus_and_opens_the_flank)
{
    expect_scored(
        play(SYSTEM, REQUEST("period", MI("a"), RECOILING("d") "," MI("e"),
                             BLOODLESS ",'situation':{'pressing':['a']},'dice':[3,3,3,3,3,3]")),
        "{'a.factor':3,'d.factor':2,'e.factor':3}");
}

Test(skirmish, a_presser_strikes_at_the_figure_that_it_presses)
{
    expect_scored(
        play(SYSTEM, REQUEST("period", FIGURE("a", "ehi", "") "," RECOILING("b"), MI("d"),
                             BLOODLESS ",'situation':{'pressing':['d'],'engage':{'a':'d','d':'b'}},"
                                       "'dice':[3,3,3,3,3,3]")),
        "{'d.factor':3,'a.factor':3,'b.factor':2}");
}

Test(skirmish, pressing_a_figure_that_does_not_recoil_earns_nothing)
{
    expect_scored(play(SYSTEM, REQUEST("period", MI("a"), MI("d"),
                                       "'situation':{'pressing':['a']},'dice':[" MISS "]")),
                  "{'a.factor':2}");
}

Test(skirmish, a_recoil_carries_into_the_next_period_and_a_charge_does_not)
{
    json_auto_t *result = play(
        SYSTEM, REQUEST("period", MI("a"), MI("d"),
                        "'repeat':3,'situation':{'charging':['a']},'dice':[4,3,3,3,1," MISS "]"));
    expect_values(result, "{'a.factor':4}");
    expect_at(result, "/exchanges/1/throws", "[]");
    expect_at(result, "/exchanges/2/values", "{'a.factor':2}");
}

Test(skirmish, one_of_a_group_turns_to_meet_a_newcomer)
{
    json_auto_t *result = play(SYSTEM, REQUEST("period", MI("a") "," MI("b"), MI("d") "," MI("e"),
                                               "'situation':{'engage':{'a':'d','b':'d','e':'a'}},"
                                               "'dice':[" MISS "," MISS "]"));
    expect_told(result, "a turns to meet e. b holds d to a draw, at 2 each. a holds e");
}

Test(skirmish, an_order_lapses_if_both_figures_are_engaged_elsewhere)
{
    json_auto_t *result = play(SYSTEM, REQUEST("period", MI("a") "," MI("b"), MI("d") "," MI("e"),
                                               "'situation':{'engage':{'a':'d','b':'e','e':'a'}},"
                                               "'dice':[" MISS "," MISS "]"));
    expect_told(result, "e is already engaged, and cannot reach a. a holds d");
}

Test(skirmish, faulty_orders_are_refused_at_their_place)
{
    static const char *const ROWS[][3] = {
        {"'engage':{'a':'b'}", "/situation/engage/a", "same side"},
        {"'shoot':{'b':'b'}", "/situation/shoot/b", "same side"},
        {"'shoot':{'a':'dagny'}", "/attackers/0/stats/missile", "no missile"},
        {"'engage':{'a':'dagni'}", "/situation/engage/a", "\"dagny\""},
        {"'presing':[]", "/situation/presing", "\"pressing\""},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_error(
            refusal(SYSTEM,
                    REQUEST("period", MI("a") "," ARCHER("b"), MI("dagny"), "'situation':{%s}"),
                    ROWS[i][0]),
            HERALD_INVALID, ROWS[i][1], ROWS[i][2]);
}
