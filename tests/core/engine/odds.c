/* Odds against closed forms, and what happens past the budget. */
#include "play.h"

#include <math.h>

#define SALVO                                                                                      \
    "{'action':'shot','attackers':[{'id':'a','stats':{'class':'main-battle-tank','ready':%d}}],"   \
    "'defenders':[{'id':'d','stats':{'class':'main-battle-tank','ready':%d}}],'repeat':%d}"

Test(odds, a_shot_has_the_chances_of_two_dice)
{
    json_auto_t *odds = play_odds("world-story", SALVO, 1, 1, 1);
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/outcomes/destroyed", 10.0 / 36);
    expect_chance(odds, "/outcomes/damaged", 20.0 / 36);
    expect_chance(odds, "/outcomes/missed", 6.0 / 36);
    expect_at(odds, "/after/a/ready", "[{'value':1,'p':1.0}]");
}

Test(odds, forty_tanks_at_forty_are_exactly_binomial)
{
    json_auto_t *odds = play_odds("world-story", SALVO, 40, 40, 40);
    expect_at(odds, "/method", "'exact'");
    double p = pow(26.0 / 36, 40);
    for (size_t kills = 0; kills <= 40; kills++) {
        const json_t *share = json_array_get(json_at(odds, "/after/d/destroyed"), kills);
        expect_at(share, "/value", "%zu", kills);
        expect_chance(share, "/p", p);
        p *= (double)(40 - kills) / (double)(kills + 1) * 10 / 26;
    }
}

Test(odds, a_salvo_stops_with_its_last_target)
{
    json_auto_t *odds = play_odds("world-story", SALVO, 3, 1, 100);
    expect_chance(odds, "/after/d/ready/1/p", 1.0 / 216);
    expect_chance(odds, "/after/d/destroyed/1/p", 10.0 / 36 * (1 + 1.0 / 6 + 1.0 / 36));
}

Test(odds, past_the_budget_they_are_sampled_and_say_so)
{
    RULES_AUTO rules = rules_of("world-story");
    json_auto_t *request = json_of(SALVO, 100, 100, 100);
    struct herald_error error;
    json_auto_t *odds = herald_odds_within(rules, request, 1, &error);
    json_auto_t *again = herald_odds_within(rules, request, 1, &error);
    expect_at(odds, "/method", "'sampled'");
    cr_expect(json_equal(odds, again));

    double margin = json_number_value(json_at(odds, "/margin"));
    cr_expect_float_eq(margin, 0.98 / sqrt((double)herald_integer_at(odds, "samples")), 1e-9);
    cr_expect_float_eq(json_number_value(json_at(odds, "/outcomes/damaged")), 20.0 / 36,
                       2 * margin);
}

Test(odds, scripted_dice_are_refused)
{
    RULES_AUTO rules = rules_of("world-story");
    json_auto_t *request =
        json_of("{'action':'dice','situation':{'count':1,'sides':6},'dice':[1]}");
    struct herald_error error;
    cr_expect_null(herald_odds(rules, request, &error));
    expect_error(error, HERALD_INVALID, "/dice", "Leave out");
}
