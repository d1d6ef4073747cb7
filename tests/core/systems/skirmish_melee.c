/* Skirmish: pairing, factors, risk and odds in a melee. */
#include "skirmish_play.h"

#define XAVIER FIGURE("xavier", "mi", ",'weapon':'two-handed'")
#define BETH FIGURE("beth", "mi", ",'temper':'enthusiastic'")
#define RIDER(id) FIGURE(id, "mc", ",'weapon':'lance','temper':'enthusiastic','physique':25")

Test(skirmish, the_sources_example_reads_as_a_post)
{
    expect_once(
        play(SYSTEM, REQUEST("melee", MI("abel") "," BETH, XAVIER, "'dice':[1,2,3,2,6,2,1,3,5]")),
        "/exchanges/0/summary",
        "'xavier beats abel and beth by 4 to 3. abel escapes harm. "
        "beth takes a light wound (5 against physique 10).'");
}

Test(skirmish, in_the_sources_example_the_disciplined_escape_once_in_six_and_others_twice)
{
    for (int face = 1; face <= 6; face++) {
        json_auto_t *result = play(
            SYSTEM, REQUEST("melee", MI("abel") "," BETH, XAVIER, "'dice':[1,2,3,2,6,2,%d,%d%s%s]"),
            face, face, face > 1 ? ",4" : "", face > 2 ? ",4" : "");
        expect_at(result, "/after", "{'abel':{'wounds':%d},'beth':{'wounds':%d}}", face > 1,
                  face > 2);
    }
}

Test(skirmish, risk_is_the_die_times_the_excess)
{
    expect_scored(
        play(SYSTEM, REQUEST("melee", MI("abel") "," BETH, XAVIER, "'dice':[1,2,3,2,6,1,1,1,2,3]")),
        "{'defender_total':5,'abel.risk':4,'beth.risk':2,'abel.wound':5}");
}

Test(skirmish, each_circumstance_adds_to_the_factor)
{
    static const struct {
        const char *striker, *target, *situation;
        int factor;
    } ROWS[] = {
        {"'mi'", "'mi'", "", 2},
        {"'mi','wounds':2", "'mi'", "", 0},
        {"'mi'", "'mi','shield':false", "", 3},
        {"'mi'", "'chariot','shield':false", "", 1},
        {"'mi'", "'mi'", "'charging':['a']", 3},
        {"'mc','mount':'lamed'", "'mi'", "'charging':['a']", 2},
        {"'mc','mount':'lost'", "'mi'", "'charging':['a']", 3},
        {"'mi'", "'mi'", "'uphill':['a']", 3},
        {"'mi'", "'mi'", "'disordered':['a']", 1},
        {"'mi'", "'mi'", "'modifiers':[{'label':'m','value':5}]", 7},
        {"'mi','weapon':'long-spear'", "'ehc','mount':'lost'", "", 1},
        {"'mi','weapon':'long-spear'", "'hc','mount':'lost'", "", 2},
        {"'elephant'", "'mc','mount':'lost'", "", 4},
        {"'elephant'", "'lc','mount':'lost'", "", 4},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_scored(play(SYSTEM,
                           REQUEST("melee", "{'id':'a','stats':{'type':%s}}",
                                   "{'id':'d','stats':{'type':%s}}",
                                   BLOODLESS ",'situation':{%s},'dice':[3,3,3,3]"),
                           ROWS[i].striker, ROWS[i].target, ROWS[i].situation),
                      "{'a.factor':%d}", ROWS[i].factor);
}

/* A bloodless melee of `count` like attackers, a0 and on, with as many dice as it needs. */
static json_t *crowd(const char *type, int count, const char *defenders)
{
    json_auto_t *request = json_of(REQUEST("melee", "", "%s", BLOODLESS), defenders);
    for (int i = 0; i < count; i++)
        json_array_append_new(json_object_get(request, "attackers"),
                              json_of(FIGURE("a%d", "%s", ""), i, type));
    RULES_AUTO rules = rules_of(SYSTEM);
    struct herald_dice *dice = herald_dice_seeded((unsigned char[32]){0});
    struct herald_error error;
    json_t *result = herald_resolve(rules, request, dice, &error);
    herald_dice_free(dice);
    cr_assert_not_null(result, "%s", error.detail);
    return result;
}

static void expect_admitted(const char *type, const char *defender, size_t admitted)
{
    json_auto_t *result = crowd(type, 12, defender);
    cr_expect_eq(json_array_size(json_at(result, "/exchanges/0/throws")), 2 * (admitted + 1),
                 "%s at %s", type, defender);
}

Test(skirmish, opponents_frontages_total_at_most_four_times_a_figures_own)
{
    static const struct {
        const char *type;
        size_t frontage;
    } ROWS[] = {{"ehi", 15},      {"hi", 15},      {"mi", 15},      {"lhi", 20},      {"lmi", 20},
                {"ehc", 20},      {"hc", 20},      {"mc", 20},      {"li", 30},       {"lc", 30},
                {"elephant", 60}, {"monster", 60}, {"chariot", 60}, {"artillery", 60}};
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_admitted(ROWS[i].type, FIGURE("d", "li", ""), 120 / ROWS[i].frontage);
    expect_admitted("mi", FIGURE("d", "mc", ""), 5);
    expect_admitted("mi", FIGURE("d", "mc", ",'mount':'lost'"), 4);
}

Test(skirmish, a_figure_always_admits_two)
{
    expect_admitted("elephant", MI("d"), 2);
}

Test(skirmish, extra_figures_are_dealt_round_the_fit_enemies)
{
    json_auto_t *result = crowd("mi", 5, MI("d") "," DEAD("x") "," MI("e"));
    expect_told(result, "a0, a2 and a4 hold d to a draw, at 0 each. a1 and a3 hold e to a draw");
}

Test(skirmish, a_figure_turned_away_tries_the_next_enemy_and_then_waits)
{
    json_auto_t *result = crowd("li", 7, MI("d") "," FIGURE("e", "li", ""));
    expect_told(result, "a6 finds no room to fight, and waits. a0 and a2 hold d");
    expect_told(result, "a1, a3, a4 and a5 hold e");
}

Test(skirmish, a_lone_figure_strikes_at_its_first_opponent)
{
    expect_scored(
        play(SYSTEM, REQUEST("melee", MI("a"),
                             FIGURE("d", "ehi", "") "," FIGURE("e", "li", ",'shield':false"),
                             BLOODLESS ",'dice':[3,3,3,3,3,3]")),
        "{'a.factor':0,'d.factor':2,'e.factor':2}");
}

Test(skirmish, each_fight_is_finished_before_the_next_and_the_totals_sum)
{
    json_auto_t *result = play(SYSTEM, REQUEST("melee", MI("a") "," MI("b"), MI("d") "," MI("e"),
                                               "'dice':[6,2,3,3,4, 1,6,3,3,1]"));
    expect_outcome(result, "tie");
    expect_values(result, "{'attacker_total':4,'defender_total':4}");
    expect_at(result, "/after", "{'d':{'wounds':1},'b':{'recoiling':true}}");
}

Test(skirmish, melee_neither_reads_nor_clears_a_recoil)
{
    expect_once(play(SYSTEM, REQUEST("melee", MI("a"), FIGURE("d", "mi", ",'recoiling':true"),
                                     "'dice':[3,3,3,3]")),
                "/after/d/recoiling", "true");
}

Test(skirmish, a_melee_needs_a_fit_figure_on_each_side)
{
    expect_error(refusal(SYSTEM, REQUEST("melee", MI("a"), DEAD("d"), "'repeat':1")),
                 HERALD_CANNOT_ACT, "/defenders/0", "no fit figure");
    json_auto_t *result =
        play(SYSTEM, REQUEST("melee", MI("a"), MI("d"), "'repeat':5,'dice':[6,1,3,3,6,6]"));
    cr_expect_eq(json_array_size(json_at(result, "/exchanges")), 1);
}

/* Like swordsmen score 1, 2, 3 or 4 in 13, 18, 4 and 1 of 36 throws. */
Test(skirmish, the_odds_of_a_duel_are_those_worked_by_hand)
{
    json_auto_t *odds = play_odds(SYSTEM, REQUEST("melee", MI("a"), MI("d"), "'repeat':1"));
    expect_chance(odds, "/outcomes/tie", (13 * 13 + 18 * 18 + 4 * 4 + 1) / 1296.0);
}

Test(skirmish, two_against_one_has_exact_odds)
{
    json_auto_t *odds =
        play_odds(SYSTEM, REQUEST("melee", MI("a") "," MI("b"), MI("d"), "'repeat':1"));
    expect_at(odds, "/method", "'exact'");
    expect_chance(odds, "/outcomes/defender-wins", (13 * 13 * 5 + 2 * 13 * 18) / 46656.0);
}

Test(skirmish, two_against_one_has_exact_odds_when_all_are_mounted)
{
    expect_once(play_odds(SYSTEM, REQUEST("melee", RIDER("a") "," RIDER("b"), RIDER("d"),
                                          "'situation':{'charging':['d'],'hit_locations':true}")),
                "/method", "'exact'");
}
