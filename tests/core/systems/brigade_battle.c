/* Brigades under fire: battle, morale, bombardment and rest. */
#include "play.h"

#include <stdlib.h>

#define SYSTEM "brigade"
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define REQUEST "{'action':'%s','attackers':[%s],'defenders':[%s],'situation':{%s},'dice':[%s]}"
#define UNIT(id, stats) "{'id':'" id "','stats':{" stats "}}"
#define FOOT "'arm':'infantry','men':1000"
#define A UNIT("a", FOOT)
#define D UNIT("d", FOOT)
#define SIEGE UNIT("a", "'arm':'siege-artillery','men':100")

/* Each side loses 10 men, too few for a morale check. */
#define LIGHT_FIRE "1,1, 1,1, "

static json_t *battle(const char *attackers, const char *defenders, const char *situation,
                      const char *dice)
{
    return play(SYSTEM, REQUEST, "battle", attackers, defenders, situation, dice);
}

static json_t *bombard(const char *attackers, const char *defenders, const char *situation,
                       const char *dice)
{
    return play(SYSTEM, REQUEST, "bombard", attackers, defenders, situation, dice);
}

Test(brigade_battle, runs_through_firing_morale_melee_and_morale)
{
    json_auto_t *result = battle(A, D, "", "4,4, 2,2, 1000,1000, 51, 3,4, 2,3, 1000,1000");
    expect_outcome(result, "attacker-wins");
    expect_values(
        result,
        "{'attacker_firing':1000,'defender_firing':1000,'a.firing_losses':20,'d.firing_losses':40,"
        "'attacker_melee':980,'defender_melee':960,'attacker_wins_on':51,"
        "'a.melee_losses':48,'d.melee_losses':88,'attacker_losses':68,'defender_losses':128}");
    expect_at(result, "/after",
              "{'a':{'men':932,'status':'steady','fatigue':1},'d':{'men':872,'status':'retreated','"
              "fatigue':1}}");
}

Test(brigade_battle, the_defender_wins_one_face_above_the_attackers_share)
{
    json_auto_t *result = battle(A, D, "", LIGHT_FIRE "51, 1,1, 1,1, 1000,1000");
    expect_outcome(result, "defender-wins");
    expect_values(result, "{'attacker_wins_on':50,'attacker_losses':62,'defender_losses':45}");
}

Test(brigade_battle, a_melee_between_sides_of_no_strength_is_even)
{
    json_auto_t *result = battle(UNIT("a", "'arm':'militia','men':1,'ammunition':false"),
                                 UNIT("d", "'arm':'militia','men':1,'ammunition':false"), "",
                                 LIGHT_FIRE "50, 1,1, 1,1");
    expect_outcome(result, "attacker-wins");
    expect_values(result, "{'attacker_melee':0,'attacker_wins_on':50}");
}

Test(brigade_battle, the_melee_shifts_the_chances_of_winner_and_loser)
{
    json_auto_t *result = play(SYSTEM, "{'action':'battle','attackers':[" A "],'defenders':[" D
                                       "],'rules':{'losses':{'melee_bonus':42}},"
                                       "'dice':[" LIGHT_FIRE "1, 1,1, 1,1, 150,361]}");
    expect_values(result, "{'a.rout_on':0,'a.retreat_on':150,'d.rout_on':360,'d.retreat_on':760}");
    expect_outcome(result, "both-withdraw");
}

Test(brigade_battle, a_rout_costs_a_tenth_more_and_ends_it_before_the_melee)
{
    json_auto_t *result = battle(A, D, "", "6,6, 1,1, 20");
    expect_outcome(result, "attacker-wins");
    expect_values(
        result, "{'d.rout_losses':94,'defender_losses':154,'attacker_melee':0,'defender_melee':0}");
    expect_at(result, "/after/d", "{'men':846,'status':'routed','fatigue':1}");
}

Test(brigade_battle, attitude_changes_losses_and_skirmishers_leave_after_the_firing)
{
    static const struct {
        const char *attitude;
        int losses;
        const char *dice;
        const char *outcome;
    } ROWS[] = {
        {"assault", 11, LIGHT_FIRE "100, 1,1, 1,1, 1000,1000", "defender-wins"},
        {"last-ditch", 11, LIGHT_FIRE "100, 1,1, 1,1, 1000,1000", "defender-wins"},
        {"attack", 10, LIGHT_FIRE "100, 1,1, 1,1, 1000,1000", "defender-wins"},
        {"defend", 10, LIGHT_FIRE "100, 1,1, 1,1, 1000,1000", "defender-wins"},
        {"skirmish", 5, "1,1, 1,1", "attacker-wins"},
        {"evade", 2, "1,1, 1,1", "attacker-wins"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        json_auto_t *orders = json_sprintf("'units':{'d':{'attitude':'%s'}}", ROWS[i].attitude);
        json_auto_t *result = battle(A, D, json_string_value(orders), ROWS[i].dice);
        expect_values(result, "{'d.firing_losses':%d}", ROWS[i].losses);
        expect_outcome(result, ROWS[i].outcome);
    }
}

Test(brigade_battle, empty_lines_close_up_before_each_phase)
{
    json_auto_t *result = battle(A "," UNIT("b", FOOT), D,
                                 "'units':{'a':{'line':'second','attitude':'skirmish'},'b':{'line':"
                                 "'rear'},'d':{'line':'rear'}}",
                                 LIGHT_FIRE "1, 1,1, 1,1, 1000,1000");
    expect_values(result, "{'attacker_firing':500,'defender_firing':1000,'attacker_melee':1000}");
    expect_at(result, "/after", "{'a':{'men':995,'status':'retreated'},'b':{'status':'steady'}}");
}

Test(brigade_battle, a_retreated_brigade_fights_again_and_a_routed_one_cannot)
{
    json_auto_t *result = battle(UNIT("a", FOOT ",'status':'retreated'"), D, "", "6,6, 1,1, 20");
    expect_at(result, "/after/a/status", "'steady'");
    expect_error(
        refusal(SYSTEM, REQUEST, "battle", A, UNIT("d", FOOT ",'status':'routed'"), "", ""),
        HERALD_CANNOT_ACT, "/defenders/0", "rest");
}

Test(brigade_battle, a_repeat_stops_at_a_rout)
{
    json_auto_t *result = play(SYSTEM, "{'action':'battle','attackers':[" A "],'defenders':[" D
                                       "],'repeat':9,'dice':[6,6,1,1,21, 6,6,1,1,20]}");
    cr_expect_eq(json_array_size(json_at(result, "/exchanges")), 2);
    expect_at(result, "/after/d", "{'status':'routed','fatigue':2}");
}

Test(brigade_battle, the_greatest_strengths_still_fit_a_log)
{
#define BOOST "{'label':'m','value':1000}"
    json_auto_t *result = battle(UNIT("a", "'arm':'infantry','men':1000000,'fatigue':1000"), D,
                                 "'modifiers':[" BOOST "," BOOST "," BOOST "," BOOST "," BOOST
                                 "," BOOST "," BOOST "]",
                                 "6,6, 6,6");
    expect_at(result, "/after", "{'a':{'fatigue':1000},'d':{'men':0,'status':'routed'}}");
    struct herald_error error;
    size_t size;
    char *bytes = herald_json_canonical(result, &size, &error);
    cr_expect_not_null(bytes, "%s", error.detail);
    free(bytes);
}

/* A house rule makes the 2 on the dice cost exactly `lost` of 1,000 men. */
static json_t *suffer(int lost, const char *stats, int flanks, const char *morale_die)
{
    return play(SYSTEM,
                "{'action':'bombard','attackers':[" SIEGE "],'defenders':[" UNIT(
                    "d", FOOT "%s") "],"
                                    "'situation':{'flanks_turned':{'defender':%d}},'dice':[1,1%s],"
                                    "'rules':{'arms':{'siege-artillery':{'bombarding':%d}},'losses'"
                                    ":{'per':2},'flanks':{'firing':[1000,1000,1000]}}}",
                stats, flanks, morale_die, 10 * lost);
}

Test(brigade_morale, both_edges_of_every_row)
{
    static const int ROWS[][4] = {{20, 49, 25, 10},     {50, 99, 50, 20},     {100, 199, 100, 40},
                                  {200, 299, 250, 100}, {300, 399, 400, 160}, {400, 499, 500, 200},
                                  {500, 999, 600, 240}};
    for (size_t i = 0; i < 2 * COUNT(ROWS); i++) {
        const int *row = ROWS[i / 2];
        json_auto_t *result = suffer(row[i % 2], "", 0, ",1000");
        expect_values(result, "{'defender_losses':%d,'d.rout_on':%d,'d.retreat_on':%d}", row[i % 2],
                      row[3], row[2] + row[3]);
    }
    json_auto_t *unchecked = suffer(19, "", 0, "");
    expect_at(unchecked, "/after/d", "{'men':981,'status':'steady'}");
}

Test(brigade_morale, the_lowest_faces_rout_and_the_next_retreat)
{
    static const char *const FACES[][2] = {
        {",10", "routed"}, {",11", "retreated"}, {",35", "retreated"}, {",36", "steady"}};
    for (size_t i = 0; i < COUNT(FACES); i++) {
        json_auto_t *result = suffer(20, "", 0, FACES[i][0]);
        expect_at(result, "/after/d/status", "'%s'", FACES[i][1]);
    }
}

Test(brigade_morale, turned_flanks_multiply_the_chances_and_training_divides_them)
{
    json_auto_t *one = suffer(200, "", 1, ",1000");
    json_auto_t *two = suffer(200, "", 2, ",1000");
    json_auto_t *veterans =
        suffer(200, ",'quality':'excellent','experience':36,'morale':80", 0, ",1000");
    expect_values(one, "{'d.rout_on':110,'d.retreat_on':385}");
    expect_values(two, "{'d.rout_on':120,'d.retreat_on':420}");
    expect_values(veterans, "{'d.rout_on':58,'d.retreat_on':203}");
}

Test(brigade_bombard, gunners_alone_fire_from_any_line_and_siege_guns_count_24)
{
    json_auto_t *result = bombard(UNIT("a", "'arm':'siege-artillery','men':150") "," UNIT(
                                      "b", FOOT ",'batteries':1") "," UNIT("c", FOOT),
                                  D, "'units':{'b':{'line':'rear'}},'line_length':10", "1,1, 1000");
    expect_outcome(result, "bombarded");
    expect_values(result, "{'attacker_firing':3300,'defender_losses':33}");
    expect_at(result, "/after", "{'a':{'men':150,'fatigue':0},'d':{'men':967}}");
}

Test(brigade_bombard, the_foremost_line_shares_losses_by_manpower)
{
    json_auto_t *result =
        bombard(SIEGE, D "," UNIT("e", "'arm':'cavalry','men':3000") "," UNIT("f", FOOT),
                "'units':{'d':{'line':'second'},'e':{'line':'second'},'f':{'line':'rear'}}", "2,2");
    expect_at(result, "/after", "{'d':{'men':988},'e':{'men':2964},'f':{'men':1000}}");
}

Test(brigade_bombard, what_a_line_cannot_absorb_falls_on_the_next)
{
    json_auto_t *result = bombard(SIEGE, UNIT("d", "'arm':'infantry','men':40") "," UNIT("e", FOOT),
                                  "'units':{'e':{'line':'rear'}}", "2,2");
    expect_at(result, "/after", "{'d':{'men':0,'status':'routed'},'e':{'men':992}}");
}

Test(brigade_bombard, a_routed_target_throws_no_morale_and_stays_routed)
{
    json_auto_t *result = bombard(SIEGE, UNIT("d", FOOT ",'status':'routed'"), "", "6,6");
    expect_at(result, "/after/d", "{'men':856,'status':'routed'}");
}

Test(brigade_bombard, needs_gunners)
{
    expect_error(refusal(SYSTEM, REQUEST, "bombard", A, D, "", ""), HERALD_CANNOT_ACT, "",
                 "battery");
}

Test(brigade_bombard, has_exact_odds)
{
    json_auto_t *odds =
        play_odds(SYSTEM, "{'action':'bombard','attackers':[" SIEGE "],'defenders':[" D "]}");
    expect_at(odds, "/method", "'exact'");
    expect_at(odds, "/after/d/status/2/value", "'routed'");
    /* Of 36 throws, 6 cost under 5% of the men, 20 under 10%, and 10 more. */
    expect_chance(odds, "/after/d/status/2/p", (6 * 0.01 + 20 * 0.02 + 10 * 0.04) / 36);
}

Test(brigade_rest, sheds_fatigue_and_ends_a_rout)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST, "rest",
             UNIT("a", FOOT ",'status':'routed','fatigue':7") "," UNIT("b", FOOT ",'fatigue':1"),
             "", "", "");
    expect_outcome(result, "rested");
    expect_at(result, "/after", "{'a':{'status':'steady','fatigue':5},'b':{'fatigue':0}}");
}
