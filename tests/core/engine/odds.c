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

Test(odds, plain_dice_give_the_chance_of_each_total)
{
    json_auto_t *odds =
        play_odds("brigade", "{'action':'dice','repeat':3,'situation':{'count':2,"
                             "'sides':6,'modifiers':[{'label':'envoy','value':-4}]}}");
    expect_at(odds, "", "{'method':'exact','outcomes':{'rolled':1.0}}");
    const json_t *totals = json_at(odds, "/values/total");
    cr_assert_eq(json_array_size(totals), 11);
    for (int sum = 2; sum <= 12; sum++) {
        const json_t *share = json_array_get(totals, (size_t)sum - 2);
        expect_at(share, "/value", "%d", sum - 4);
        expect_chance(share, "/p", (sum <= 7 ? sum - 1 : 13 - sum) / 36.0);
    }
}

Test(odds, sampled_totals_of_plain_dice_centre_on_the_mean)
{
    RULES_AUTO rules = rules_of("brigade");
    json_auto_t *request = json_of("{'action':'dice','situation':{'count':500,'sides':1000}}");
    struct herald_error error;
    json_auto_t *odds = herald_odds_within(rules, request, 1, &error);
    expect_at(odds, "/method", "'sampled'");

    double mean = 0;
    size_t index;
    json_t *share;
    json_array_foreach (json_at(odds, "/values/total"), index, share)
        mean += (double)herald_integer_at(share, "value") * json_number_value(json_at(share, "/p"));
    cr_expect_float_eq(mean, 500 * 500.5, 1500);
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

static bool wanted_twice(void *context)
{
    int *times_asked = context;
    return ++*times_asked <= 2;
}

Test(odds, they_are_given_up_when_nobody_waits)
{
    RULES_AUTO rules = rules_of("world-story");
    json_auto_t *request = json_of(SALVO, 100, 100, 100);
    struct herald_error error;
    int times_asked = 0;
    cr_expect_null(herald_odds_while(rules, request, wanted_twice, &times_asked, &error));
    cr_expect_eq(error.code, HERALD_STOPPING);
    cr_expect_eq(times_asked, 3);
}
