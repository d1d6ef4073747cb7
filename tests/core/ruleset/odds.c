/* Exact odds, against published figures and against rolling every way that the dice can fall. */
#include "dice/source.h"
#include "trial.h"

#include <herald/memory.h>
#include <math.h>

enum {
    MOST_DICE = 64
};

/* Dice that count through every fall, as an odometer does. */
struct odometer {
    struct herald_dice source;
    int faces[MOST_DICE];
    int sides[MOST_DICE];
    int length;
    int thrown;
    double chance;
};

static int next_face(struct herald_dice *source, int sides)
{
    struct odometer *dice = (struct odometer *)source;
    if (dice->thrown == dice->length) {
        dice->faces[dice->length] = 1;
        dice->sides[dice->length++] = sides;
    }
    dice->chance /= sides;
    return dice->faces[dice->thrown++];
}

static bool turn_over(struct odometer *dice)
{
    while (dice->length > 0 && dice->faces[dice->length - 1]++ == dice->sides[dice->length - 1])
        dice->length--;
    dice->thrown = 0;
    dice->chance = 1;
    return dice->length > 0;
}

static void expect_odds_of_every_fall(const struct herald_rules *rules, const json_t *request,
                                      const char *in_result, const char *in_odds)
{
    struct herald_error error;
    json_auto_t *odds = herald_odds(rules, request, &error);
    expect_at(odds, "/method", "'exact'");
    json_auto_t *unaccounted = json_deep_copy(json_at(odds, in_odds));
    struct odometer dice = {{next_face}, .chance = 1};
    size_t index;
    json_t *share;
    do {
        json_auto_t *result = herald_resolve(rules, request, &dice.source, &error);
        const json_t *value = json_at(result, in_result);
        bool is_listed = !value;
        json_array_foreach (unaccounted, index, share) {
            json_t *p = json_object_get(share, "p");
            if (json_equal(json_object_get(share, "value"), value))
                is_listed = json_real_set(p, json_real_value(p) - dice.chance) == 0;
        }
        if (!is_listed)
            cr_assert_fail("The odds of %s lack %s", json_text(request), json_text(value));
    } while (turn_over(&dice));
    json_array_foreach (unaccounted, index, share)
        cr_assert_lt(fabs(json_real_value(json_object_get(share, "p"))), 1e-12, "%s is off by %s",
                     json_text(request), json_text(share));
}

Test(ruleset_odds, each_suffix_has_the_odds_of_its_throws)
{
    static const char *const FORMULAS[] = {
        "4d4kh3",
        "4d3dh1",
        "3d4kl2cs<3",
        "3d4kh0",
        "2d4dl5",
        "3d3ro1",
        "2d2rr1",
        "d3rr>2",
        "2d2!",
        "d3ro1e1min2",
        "2d2!kh3",
        "2d2e1dl2",
        "2d2!cs2cf1",
        "4d3min2max2",
        "3dFkh2",
        "3d{0.5,1,1}kl2 * 2",
        "2d{1,1000000}",
        "d{3,-1}e-1",
        "(d3)d(d3)",
        "3d0",
        "item(faces(3d4kl2), 1)",
        "count(faces(d2!))",
        "sum(d3 for i in 1 to d3 if d2 = 1)",
        "6 / (d4 - 2)",
        "d2 = 1 or d3 > d3",
        "d2 * 10^14 - 10^15",
        "sum(list(d2 * i for i in 1 to 3))",
    };
    RULES_AUTO rules = rules_of("world-story");
    for (size_t i = 0; i < sizeof FORMULAS / sizeof *FORMULAS; i++) {
        json_auto_t *request =
            json_of("{'action':'roll','situation':{'formula':'%s'}}", FORMULAS[i]);
        expect_odds_of_every_fall(rules, request, "/exchanges/0/values/total", "/values/total");
    }
}

Test(ruleset_odds, loops_defines_faults_and_repeats_have_the_odds_of_their_rolls)
{
    RULES_AUTO rules =
        rules_from(HEAD "table t\nk|v\n1|1d2\n2|3\ndefine hit(u) = t(d2).v + (u.men < 98)\n"
                        "action act: 1 attacker, 1 defender\nrequire defender.men > 94, \"Done.\"\n"
                        "kept = d2\nfor i in 1 to 2\ndefender.men -= hit(defender)\nif "
                        "defender.men = 97\nbreak\nend\nend\n"
                        "defender.men -= kept / (defender.men - 96 + exchange - 1)");
    json_auto_t *request = json_of("{" PAIR ",'repeat':3}");
    expect_odds_of_every_fall(rules, request, "/after/d/men", "/after/d/men");
}

#define ARMIES                                                                                     \
    "{'action':'attack','attackers':[{'id':'a','stats':{'armies':%d}}],'defenders':[{'id':'d','"   \
    "stats':{'armies':%d}}],'repeat':%d}"

Test(ruleset_odds, three_dice_against_two_have_the_published_odds)
{
    herald_text_auto *text = example_text("highest-pairs.rules");
    json_auto_t *once = weigh_ruleset(text, ARMIES, 5, 5, 1);
    expect_chance(once, "/outcomes/Attacker wins", 2890.0 / 7776);
    expect_chance(once, "/outcomes/Split", 2611.0 / 7776);
    expect_chance(once, "/outcomes/Defender wins", 2275.0 / 7776);

    /* From a recursion over the armies left, worked out apart from the engine. */
    json_auto_t *to_the_end = weigh_ruleset(text, ARMIES, 10, 10, 100);
    expect_at(to_the_end, "/method", "'exact'");
    expect_shape(to_the_end, "/after/d/armies/0", "{'value':0}");
    expect_chance(to_the_end, "/after/d/armies/0/p", 0.5675928721353);
}

Test(ruleset_odds, large_handfuls_are_exact)
{
    json_auto_t *kept =
        play_odds("brigade", "{'action':'roll','situation':{'formula':'20d10kh5'}}");
    cr_expect_float_eq(chance_of(json_at(kept, "/values/total"), 5) / 1e-20, 1, 1e-9);
    json_auto_t *many = play_odds("brigade", "{'action':'roll','situation':{'formula':'100d6'}}");
    cr_expect_eq(json_array_size(json_at(many, "/values/total")), 501);
    json_auto_t *huge =
        play_odds("brigade", "{'action':'roll','situation':{'formula':'d1000000000'}}");
    expect_at(huge, "/method", "'sampled'");
}

Test(ruleset_odds, they_show_faults_and_nations)
{
    json_auto_t *odds =
        weigh_ruleset(DUEL "attacker.nation.gold -= 6 / (d4 - 1)",
                      "{'action':'act','attackers':[{'id':'a','nation':'n','stats':{}}],"
                      "'defenders':[{'id':'d','stats':{}}],'nations':[{'id':'n'}]}");
    expect_chance(odds, "/outcomes/fault", 0.25);
    expect_shape(odds, "/nations_after/n/gold",
                 "[{'value':24},{'value':27},{'value':28},{'value':30}]");
}

Test(ruleset_odds, merging_does_not_hide_a_run_that_is_out_of_work)
{
    RULES_AUTO rules = rules_from(
        DUEL "require exchange = 1, \"Once.\"\nfor i in 1 to 9000 * (d2 - 1)\nend\nx = d2\n"
             "x = count(j for j in 1 to 4000)");
    json_auto_t *request = json_of("{" PAIR ",'repeat':100}");
    struct herald_error error;
    json_auto_t *odds = herald_odds_within(rules, request, 2, &error);
    cr_expect_float_eq(json_number_value(json_at(odds, "/outcomes/fault")), 0.5, 0.25);
}
