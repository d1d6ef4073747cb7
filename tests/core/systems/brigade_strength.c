/* Brigade strengths: every row of the source's tables, the rulings, and what is refused. */
#include "play.h"

#include <stdio.h>

#define SYSTEM "brigade"
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define REQUEST                                                                                    \
    "{'action':'strength','attackers':[%s],'defenders':[%s],'situation':{%s},'rules':{%s},'dice':" \
    "[]}"
#define UNIT(id, stats) "{'id':'" id "','stats':{" stats "}}"
#define A(stats) UNIT("a", stats)
#define FOOT "'arm':'infantry','men':1000"
#define HORSE "'arm':'cavalry','men':1000"
#define MILITIA "'arm':'militia','men':1000"
#define GUNS(arm) "'arm':'" arm "','men':100"
#define ORDERS(orders) "'units':{'a':{" orders "}}"
#define SECOND ORDERS("'line':'second'")
#define EXPECT_ROWS(...)                                                                           \
    const struct row rows[] = {__VA_ARGS__};                                                       \
    expect_rows(rows, COUNT(rows))

/* Attackers against 1,000 infantry, and their strengths. */
struct row {
    const char *attackers;
    const char *situation;
    int firing;
    int melee;
};

static json_t *strength(const char *attackers, const char *defenders, const char *situation)
{
    return play(SYSTEM, REQUEST, attackers, defenders, situation, "");
}

static void expect_rows(const struct row *rows, size_t count)
{
    for (const struct row *row = rows; row < rows + count; row++) {
        json_auto_t *result = strength(row->attackers, UNIT("d", FOOT), row->situation);
        json_auto_t *expected =
            json_of("{'attacker_firing':%d,'attacker_melee':%d}", row->firing, row->melee);
        const json_t *values = json_at(result, "/exchanges/0/values");
        cr_expect(json_includes(values, expected, 0), "%s with %s: %s", row->attackers,
                  row->situation, json_text(values));
    }
}

static void expect_firing(const char *stats, const char *situation, int firing)
{
    json_auto_t *unit = json_sprintf(A("%s"), stats);
    json_auto_t *result = strength(json_string_value(unit), UNIT("d", FOOT), situation);
    cr_expect_eq(json_integer_value(json_at(result, "/exchanges/0/values/attacker_firing")), firing,
                 "%s with %s", stats, situation);
}

Test(brigade_strength, every_arm_in_every_circumstance)
{
    static const char *const GROUND[] = {"", "'hills'", "'mountain-pass'", "'forest'", "'town'"};
    static const struct {
        const char *stats, *line;
        int on_ground[5], upgraded, moved, moved_in_forest, no_ammunition;
    } ARMS[] = {
        {FOOT, "front", {1000, 1000, 1000, 800, 1000}, 1100, 800, 512, 500},
        {HORSE, "front", {600, 402, 402, 480, 600}, 660, 480, 307, 300},
        {MILITIA, "front", {500, 500, 500, 400, 750}, 500, 335, 214, 250},
        {GUNS("horse-artillery"), "second", {600, 750, 750, 402, 480}, 720, 480, 257, 60},
        {GUNS("light-artillery"), "second", {900, 1125, 1125, 450, 720}, 1080, 720, 288, 90},
        {GUNS("siege-artillery"), "second", {600, 750, 750, 300, 480}, 720, 150, 60, 60},
        {GUNS("naval-battery"), "second", {300, 375, 375, 150, 240}, 360, 240, 96, 30},
        {"'arm':'light-artillery','men':40", "front", {20, 20, 20, 16, 20}, 20, 16, 10, 10},
    };
    for (size_t i = 0; i < COUNT(ARMS); i++) {
        char text[200];
        for (size_t kind = 0; kind < COUNT(GROUND); kind++) {
            snprintf(text, sizeof text, "'terrain':[%s]," ORDERS("'line':'%s'"), GROUND[kind],
                     ARMS[i].line);
            expect_firing(ARMS[i].stats, text, ARMS[i].on_ground[kind]);
        }
        snprintf(text, sizeof text, ORDERS("'line':'%s','moved':true"), ARMS[i].line);
        expect_firing(ARMS[i].stats, text, ARMS[i].moved);
        snprintf(text, sizeof text, "'terrain':['forest']," ORDERS("'line':'%s','moved':true"),
                 ARMS[i].line);
        expect_firing(ARMS[i].stats, text, ARMS[i].moved_in_forest);

        char stats[200];
        snprintf(text, sizeof text, ORDERS("'line':'%s'"), ARMS[i].line);
        snprintf(stats, sizeof stats, "%s,'upgraded_weapons':true", ARMS[i].stats);
        expect_firing(stats, text, ARMS[i].upgraded);
        snprintf(stats, sizeof stats, "%s,'ammunition':false", ARMS[i].stats);
        expect_firing(stats, text, ARMS[i].no_ammunition);
    }
}

Test(brigade_strength, morale_may_pass_100)
{
    expect_firing(FOOT ",'morale':350", "", 2000);
}

Test(brigade_strength, a_battery_needs_50_men_and_uses_100)
{
    expect_firing("'arm':'light-artillery','men':49", "", 25);
    expect_firing("'arm':'light-artillery','men':49", SECOND, 0);
    expect_firing("'arm':'light-artillery','men':50", SECOND, 450);
    expect_firing("'arm':'light-artillery','men':300,'batteries':3", SECOND, 2700);
    expect_firing("'arm':'light-artillery','men':300,'batteries':2", SECOND, 1800 + 55);
    expect_firing("'arm':'infantry','men':49,'batteries':1", "", 49);
    expect_firing("'arm':'infantry','men':50,'batteries':1", "", 450);
}

Test(brigade_strength, an_attached_battery_is_artillery_in_all_but_its_line)
{
    EXPECT_ROWS({A(FOOT ",'batteries':1"), "", 990 + 900, 990 + 900},
                {A(HORSE ",'batteries':1"), "", 594 + 600, 594 + 600},
                {A(FOOT ",'batteries':1,'upgraded_weapons':true"), "", 1089 + 1080, 1089 + 1080},
                {A(FOOT ",'batteries':1,'ammunition':false"), "", 450 + 90, 450 + 90},
                {A(FOOT ",'batteries':1"), "'terrain':['forest']", 792 + 450, 792 + 450},
                {A(FOOT ",'batteries':1"), SECOND, 0, 1980});
}

Test(brigade_strength, every_branch_in_every_line)
{
    EXPECT_ROWS(
        {A(GUNS("light-artillery")), "", 603, 297}, {A(GUNS("light-artillery")), SECOND, 900, 900},
        {A(GUNS("light-artillery")), ORDERS("'line':'rear'"), 0, 450}, {A(FOOT), "", 1000, 1000},
        {A(FOOT), SECOND, 0, 1100}, {A(FOOT), ORDERS("'line':'rear'"), 0, 500},
        {A(HORSE), "", 600, 600}, {A(HORSE), SECOND, 0, 660},
        {A(HORSE), ORDERS("'line':'rear'"), 0, 300}, {A(MILITIA), SECOND, 0, 550});
}

Test(brigade_strength, every_quality)
{
    static const char *const GRADES[] = {"very-poor", "poor",      "fair",     "average",
                                         "good",      "very-good", "excellent"};
    for (int i = 0; i < (int)COUNT(GRADES); i++) {
        json_auto_t *stats = json_sprintf(FOOT ",'quality':'%s'", GRADES[i]);
        expect_firing(json_string_value(stats), "", 700 + 100 * i);
    }
}

Test(brigade_strength, experience_counts_by_its_root_without_a_cap)
{
    for (int root = 0; root <= 100; root++) {
        json_auto_t *stats = json_sprintf(FOOT ",'experience':%d", root * root);
        expect_firing(json_string_value(stats), "", 600 + 100 * root);
    }
    expect_firing("'arm':'infantry','men':1000000,'experience':2", "", 741421);
}

Test(brigade_strength, morale_is_not_rounded)
{
    expect_firing(FOOT ",'morale':80", "", 1100);
    expect_firing(FOOT ",'morale':20", "", 900);
    expect_firing(FOOT ",'morale':52", "", 1007);
}

Test(brigade_strength, fatigue_tells_only_past_six)
{
    expect_firing(FOOT ",'fatigue':6", "", 1000);
    expect_firing(FOOT ",'fatigue':7", "", 857);
    expect_firing(FOOT ",'fatigue':12", "", 500);
}

Test(brigade_strength, every_attitude_and_order)
{
    expect_firing(FOOT, ORDERS("'attitude':'assault'"), 1100);
    expect_firing(FOOT, ORDERS("'attitude':'last-ditch'"), 1100);
    expect_firing(FOOT, ORDERS("'attitude':'attack'"), 1000);
    expect_firing(FOOT, ORDERS("'attitude':'defend'"), 1000);
    expect_firing(FOOT, ORDERS("'attitude':'skirmish'"), 500);
    expect_firing(FOOT, ORDERS("'attitude':'evade'"), 100);
    expect_firing(FOOT, ORDERS("'climbed':true"), 800);
    expect_firing(FOOT, ORDERS("'out_of_communications':true"), 800);
}

Test(brigade_strength, rounding_happens_once)
{
    expect_firing("'arm':'cavalry','men':8,'quality':'excellent'", "", 6);
    EXPECT_ROWS({A("'arm':'militia','men':1") "," UNIT("b", "'arm':'militia','men':1"), "", 1, 1});
}

Test(brigade_strength, the_defensive_rating_is_for_defenders_in_both_phases)
{
    for (int rating = 0; rating <= 4; rating++) {
        json_auto_t *situation = json_sprintf("'defensive_rating':%d", rating);
        json_auto_t *result = strength(A(FOOT), UNIT("d", FOOT), json_string_value(situation));
        expect_values(result, "{'attacker_firing':1000,'defender_firing':%d,'defender_melee':%d}",
                      900 + 100 * rating, 900 + 100 * rating);
    }
}

Test(brigade_strength, a_fortification_covers_its_facing_and_one_direction_either_side)
{
    static const char *const COMPASS[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    static const int BY_LEVEL[] = {670, 500, 400, 330, 290};
    for (int facing = 0; facing < 8; facing++) {
        for (int turn = 0; turn < 8; turn++) {
            json_auto_t *situation =
                json_sprintf("'fortifications':[{'facing':'%s','level':%d}]," ORDERS("'from':'%s'"),
                             COMPASS[facing], facing % 5 + 1, COMPASS[(facing + turn) % 8]);
            expect_firing(FOOT, json_string_value(situation),
                          turn <= 1 || turn == 7 ? BY_LEVEL[facing % 5] : 1000);
        }
    }
}

Test(brigade_strength, the_strongest_covering_fortification_counts)
{
    EXPECT_ROWS({A(FOOT),
                 "'fortifications':[{'facing':'ne','level':3},{'facing':'n','level':1},{'facing':'"
                 "s','level':5}]," ORDERS("'from':'n'"),
                 400, 400});
}

Test(brigade_strength, a_turned_flank_helps_the_enemys_fire_and_hurts_ones_own_melee)
{
    for (int own = 0; own <= 2; own++) {
        json_auto_t *situation = json_sprintf("'flanks_turned':{'attacker':%d}", own);
        json_auto_t *result = strength(A(FOOT), UNIT("d", FOOT), json_string_value(situation));
        expect_values(result,
                      "{'attacker_firing':1000,'attacker_melee':%d,'defender_firing':%d,'defender_"
                      "melee':1000}",
                      1000 - 200 * own, 1000 + 200 * own);
    }
}

Test(brigade_strength, breechloaders_do_better_against_no_infantry_or_militia)
{
    json_auto_t *cavalry = strength(A(HORSE ",'upgraded_weapons':true"), UNIT("d", HORSE), "");
    json_auto_t *militia = strength(A(HORSE ",'upgraded_weapons':true"), UNIT("d", MILITIA), "");
    expect_values(cavalry, "{'attacker_firing':750}");
    expect_values(militia, "{'attacker_firing':660}");
}

Test(brigade_strength, friendly_guns_help_only_if_they_fire)
{
    EXPECT_ROWS(
        {A(GUNS("light-artillery")) "," UNIT("b", MILITIA), SECOND, 900 + 550, 900 + 550},
        {A(GUNS("light-artillery")) "," UNIT("b", FOOT), ORDERS("'line':'rear'"), 1000, 450 + 1000},
        {A(GUNS("light-artillery") ",'ammunition':false") "," UNIT("b", FOOT), SECOND, 1090, 1090});
}

Test(brigade_strength, men_past_the_line_length_fight_at_half_except_in_the_rear)
{
    EXPECT_ROWS({A(FOOT), "'line_length':1000", 1000, 1000},
                {A(FOOT), "'line_length':600", 800, 800},
                {A(FOOT) "," UNIT("b", HORSE), "'line_length':1000", 1200, 1200},
                {A(FOOT) "," UNIT("b", FOOT), "'line_length':600," SECOND, 800, 800 + 880},
                {A(FOOT), "'line_length':600," ORDERS("'line':'rear'"), 0, 500});
}

Test(brigade_strength, modifiers_multiply_the_attackers_total_and_stop_at_nothing)
{
    json_auto_t *result =
        strength(A(FOOT), UNIT("d", FOOT),
                 "'modifiers':[{'label':'x','value':10},{'label':'y','value':-50}]");
    expect_values(result, "{'attacker_firing':550,'attacker_melee':550,'defender_firing':1000}");
    expect_firing(FOOT, "'modifiers':[{'label':'x','value':-300},{'label':'y','value':-300}]", 0);
}

Test(brigade_strength, a_long_repeat_gives_the_same_values_in_fewer_steps)
{
    json_auto_t *result = play(
        SYSTEM, "{'action':'strength','attackers':[%s],'defenders':[%s],'repeat':61,'dice':[]}",
        A(HORSE ",'quality':'good'"), UNIT("d", MILITIA));
    size_t in_full = json_array_size(json_at(result, "/exchanges/0/steps"));
    cr_expect_eq(json_array_size(json_at(result, "/exchanges/59/steps")), in_full);
    cr_expect_eq(json_array_size(json_at(result, "/exchanges/60/steps")), in_full - 3);
    expect_at(result, "/exchanges/60/values", "{'attacker_firing':660,'defender_melee':500}");
}

Test(brigade_strength, house_rules_add_an_arm_and_a_terrain)
{
    json_auto_t *result =
        play(SYSTEM, REQUEST, A("'arm':'camelry','men':1000"), "", "'terrain':['desert']",
             "'terrain':{'desert':{}},'arms':{'camelry':{'branch':'cavalry','strength':700,'"
             "terrain':{'desert':1500}}}");
    expect_values(result, "{'attacker_firing':1050}");
}

Test(brigade_strength, a_brigade_raised_as_artillery_by_a_technology_gets_a_battery)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    struct herald_error error;
    json_auto_t *given = json_of("{" FOOT "}");
    json_auto_t *stored = herald_stats_complete(rules, given, &error);
    expect_at(stored, "",
              "{'batteries':0,'quality':'average','experience':16,'morale':50,'fatigue':0,'status':"
              "'steady'}");

    json_auto_t *grants = json_of("{'arm':'light-artillery','upgraded_weapons':true}");
    cr_expect(herald_grants_check(rules, grants, &error));
    json_auto_t *edited = herald_json_merge(given, grants);
    json_auto_t *completed = herald_stats_complete(rules, edited, &error);
    expect_at(completed, "", "{'batteries':1,'upgraded_weapons':true}");
    cr_expect_eq(herald_stats_strength(rules, completed), 1000);
}

Test(brigade_strength, a_refusal_names_the_place)
{
    static const char *const CASES[][5] = {
        {A(FOOT ",'batteries':2"), "", "", "/attackers/0/stats/batteries", "0 or 1"},
        {A("'arm':'light-artillery','men':100,'batteries':0"), "", "",
         "/attackers/0/stats/batteries", "1 or more"},
        {A(MILITIA ",'batteries':1"), "", "", "/attackers/0/stats/batteries", "no battery"},
        {A(FOOT), "'terrain':['hills','town','mountain-pass']", "", "/situation/terrain", "both"},
        {A(FOOT), "'fortifications':[{'facing':'n','level':1}]", "", "/situation/units/a/from",
         "direction"},
        {A(FOOT), ORDERS("'attitude':'asault'"), "", "/situation/units/a/attitude", "assault"},
        {A(FOOT), "", "'arms':{'militia':{'battery':'cavalry'}}", "/rules/arms/militia/battery",
         "artillery"},
        {A(FOOT), "", "'arms':{'militia':{'terrain':{'forrest':1}}}",
         "/rules/arms/militia/terrain/forrest", "forest"},
        {A(FOOT), "", "'losses':{'dice':{'count':9999999}}", "/rules/losses/dice/count", "500"},
        {A(FOOT), "",
         "'morale_check':{'by_losses':[{'to':4,'retreat':1,'rout':1},{'from':6,'retreat':1,'rout':"
         "1}]}",
         "/rules/morale_check/by_losses/1/from", "gap"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        expect_error(refusal(SYSTEM, REQUEST, CASES[i][0], "", CASES[i][1], CASES[i][2]),
                     HERALD_INVALID, CASES[i][3], CASES[i][4]);
}
