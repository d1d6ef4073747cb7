/* Skirmish: every cell of its tables, its stats, and house rules. */
#include "skirmish_play.h"

static const char *const TYPES[] = {"ehc",      "hc",      "mc",      "lc",       "ehi",
                                    "hi",       "lhi",     "mi",      "lmi",      "li",
                                    "elephant", "monster", "chariot", "artillery"};
enum {
    LC = 3,
    MI_COLUMN = 7,
    LI = 9
};

struct row {
    const char *id;
    int against[COUNT(TYPES)];
};

static const struct row WEAPONS[] = {
    {"lance", {3, 4, 4, 5, 3, 4, 4, 5, 5, 6, 1, 1, 2, 2}},
    {"long-spear", {2, 3, 4, 4, 1, 2, 2, 3, 3, 3, 1, 1, 2, 2}},
    {"light-spear", {1, 2, 3, 3, 1, 2, 2, 3, 3, 4, 2, 2, 2, 2}},
    {"two-handed", {2, 2, 3, 3, 2, 3, 3, 3, 3, 3, 2, 2, 2, 2}},
    {"sword", {0, 1, 2, 2, 0, 1, 1, 2, 2, 3, 0, 0, 1, 1}},
    {"trample", {4, 5, 6, 5, 4, 5, 5, 6, 6, 4, 3, 3, 4, 4}},
    {"scythes", {2, 3, 4, 3, 2, 3, 3, 4, 4, 2, 0, 0, 2, 2}},
};

static const struct row MISSILES[] = {
    {"bow", {1, 2, 3, 2, 0, 1, 1, 2, 2, 1, 1, 1, 1, 1}},
    {"sling", {2, 2, 3, 2, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1}},
    {"javelin", {1, 2, 3, 3, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2}},
    {"crossbow", {3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 2, 2}},
    {"engine", {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3}},
};

/* Rules are built once for a whole table, and nobody scores. */
static struct herald_rules *bloodless_rules(const char *missile)
{
    json_auto_t *patch = json_of("{'casualties':[{'total':0}],'missile':{%s}}", missile);
    struct herald_error error;
    return herald_rules_new(herald_system_find(SYSTEM, 0, &error), patch, &error);
}

static void expect_factor(const struct herald_rules *rules, const char *striker, const char *stat,
                          const char *arm, const char *target, int factor)
{
    json_auto_t *request =
        json_of(REQUEST("%s", FIGURE("a", "%s", ",'%s':'%s'"), FIGURE("d", "%s", ""),
                        "'dice':[" EVEN "," EVEN "]"),
                strcmp(stat, "weapon") == 0 ? "melee" : "missile", striker, stat, arm, target);
    struct herald_error error;
    expect_scored(herald_resolve(rules, request, NULL, &error), "{'a.factor':%d}", factor);
}

Test(skirmish, in_melee_light_infantry_counts_as_light_medium)
{
    RULES_AUTO rules = bloodless_rules("");
    for (const struct row *row = WEAPONS; row < WEAPONS + COUNT(WEAPONS); row++)
        for (size_t type = 0; type < COUNT(TYPES); type++)
            expect_factor(rules, "hi", "weapon", row->id, TYPES[type],
                          row->against[type == LI ? MI_COLUMN : type]);
}

Test(skirmish, against_a_model_the_unarmoured_count_as_light_infantry)
{
    RULES_AUTO rules = bloodless_rules("");
    for (const struct row *row = WEAPONS; row < WEAPONS + COUNT(WEAPONS); row++)
        for (size_t type = 0; type < COUNT(TYPES); type++)
            expect_factor(rules, TYPES[LI + 1 + type % 4], "weapon", row->id, TYPES[type],
                          row->against[type >= MI_COLUMN && type < LI ? LI : type]);
}

Test(skirmish, under_fire_a_target_takes_the_better_of_its_own_type_and_a_light_one)
{
    RULES_AUTO rules = bloodless_rules("");
    for (const struct row *row = MISSILES; row < MISSILES + COUNT(MISSILES); row++) {
        for (size_t type = 0; type < COUNT(TYPES); type++) {
            int own = row->against[type];
            int light = type > LI ? own : row->against[type <= LC ? LC : LI];
            expect_factor(rules, "li", "missile", row->id, TYPES[type], light < own ? light : own);
        }
    }
}

Test(skirmish, missile_factors_that_a_light_type_usually_hides)
{
    RULES_AUTO rules = bloodless_rules("'light_foot':'mc','light_mounted':'mc'");
    for (const struct row *row = MISSILES; row < MISSILES + COUNT(MISSILES); row++)
        for (size_t type = 0; type <= LI; type++)
            expect_factor(rules, "li", "missile", row->id, TYPES[type], row->against[type]);
}

Test(skirmish, casualties_for_every_factor)
{
    static const int TOTALS[] = {0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 12, 12};
    for (int factor = -3; factor <= 11; factor++)
        expect_scored(play(SYSTEM,
                           REQUEST("missile", ARCHER("a"), MI("d"),
                                   "'situation':{'modifiers':[{'label':'m','value':%d}]},"
                                   "'rules':{'missile':{'target_factor':10}},'dice':[3,3,3,3]"),
                           factor - 1),
                      "{'a.factor':%d,'attacker_total':%d}", factor, TOTALS[factor + 3]);
}

Test(skirmish, the_random_factor_is_the_own_die_less_an_averaging_die)
{
    static const int AVERAGING[] = {2, 3, 3, 4, 4, 5};
    for (int face = 1; face <= 6; face++)
        expect_scored(play(SYSTEM,
                           REQUEST("melee", FIGURE("a", "ehi", ",'temper':'enthusiastic'"),
                                   FIGURE("d", "ehi", ""), BLOODLESS ",'dice':[%d,1,1,%d]"),
                           face, face),
                      "{'a.factor':%d,'d.factor':%d}", face - 2, 2 - AVERAGING[face - 1]);
}

/* An excess of 3, so three wound dice and whatever follows them. */
static json_t *wound(const char *stats, bool located, const char *dice)
{
    return play(SYSTEM,
                "{'action':'missile','attackers':[" ARCHER(
                    "a") "],'defenders':[{'id':'d','stats':{%s}}],'situation':{'hit_locations':%s},"
                         "'rules':{'casualties':[{'to':-9,'total':0},{'from':-8,'total':3}],"
                         "'missile':{'target_factor':-20}},'dice':[3,3,3,3,%s]}",
                stats, located ? "true" : "false", dice);
}

Test(skirmish, both_edges_of_every_wound)
{
    static const char *const ROWS[][2] = {
        {"1,1,1", "'fit','recoiling':true,'wounds':0"},
        {"1,1,2", "'fit','recoiling':false,'wounds':1"},
        {"1,1,5", "'fit','wounds':1"},
        {"1,1,6", "'serious','wounds':0"},
        {"4,4,4", "'serious'"},
        {"4,4,5", "'critical'"},
        {"6,6,5", "'critical'"},
        {"6,6,6", "'dead'"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_once(wound("'type':'mi'", false, ROWS[i][0]), "/after/d", "{'status':%s}",
                    ROWS[i][1]);
}

Test(skirmish, a_share_of_physique_is_not_rounded_in_the_figures_favour)
{
    expect_once(wound("'type':'mi','physique':13", false, "1,1,2"), "/after/d", "{'wounds':1}");
    expect_once(wound("'type':'mi','physique':14", false, "1,1,2"), "/after/d", "{'wounds':0}");
}

Test(skirmish, the_third_light_wound_is_serious)
{
    expect_once(wound("'type':'mi','wounds':1", false, "2,2,2"), "/after/d",
                "{'wounds':2,'status':'fit'}");
    expect_once(wound("'type':'mi','wounds':2", false, "2,2,2"), "/after/d",
                "{'wounds':3,'status':'serious'}");
}

Test(skirmish, half_of_a_riders_wounds_beyond_a_recoil_fall_on_the_mount)
{
    static const char *const ROWS[][3] = {
        {"'type':'mc'", "1,1,1", "'mount':'sound','recoiling':true"},
        {"'type':'mc'", "2,2,2,3", "'mount':'lamed','wounds':0"},
        {"'type':'mc'", "2,2,2,4", "'mount':'sound','wounds':1"},
        {"'type':'mc','mount':'lamed'", "2,2,2,1", "'mount':'lamed'"},
        {"'type':'mc'", "6,6,6,1", "'mount':'lost','status':'fit'"},
        {"'type':'mc','mount':'lost'", "6,6,6", "'status':'dead'"},
        {"'type':'chariot'", "6,6,6", "'status':'dead'"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_once(wound(ROWS[i][0], false, ROWS[i][1]), "/after/d", "{%s}", ROWS[i][2]);
}

Test(skirmish, every_hit_location)
{
    static const char *const ROWS[][2] = {
        {"4,4,4,1", "'status':'fit','wounds':1,'recoiling':true"},
        {"4,4,4,2", "'status':'fit','wounds':1,'recoiling':false"},
        {"4,4,4,3", "'status':'serious'"},
        {"4,4,4,5", "'status':'serious'"},
        {"4,4,4,6", "'status':'critical'"},
        {"2,2,2,2", "'wounds':1"},
        {"6,6,6,6", "'status':'dead'"},
        {"1,1,1", "'recoiling':true"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_once(wound("'type':'mi'", true, ROWS[i][0]), "/after/d", "{%s}", ROWS[i][1]);
}

Test(skirmish, a_location_is_thrown_for_the_rider_and_not_for_the_mount)
{
    expect_once(wound("'type':'mc'", true, "4,4,4,1"), "/after/d", "{'mount':'lost'}");
    expect_once(wound("'type':'mc'", true, "4,4,4,4,6"), "/after/d", "{'status':'critical'}");
}

static json_t *completed(const char *stats)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *given = json_of("{%s}", stats);
    struct herald_error error;
    return herald_stats_complete(rules, given, &error);
}

Test(skirmish, defaults_follow_the_type)
{
    expect_once(completed("'type':'hc'"), "",
                "{'weapon':'sword','temper':'disciplined','shield':true,'player':false,"
                "'physique':10,'wounds':0,'recoiling':false,'status':'fit','mount':'sound'}");
    expect_once(completed("'type':'elephant'"), "/weapon", "'trample'");
    expect_once(completed("'type':'monster'"), "/weapon", "'trample'");
    expect_once(completed("'type':'chariot'"), "/weapon", "'scythes'");
    expect_once(completed("'type':'artillery'"), "/weapon", "'sword'");
}

Test(skirmish, a_rider_edited_into_foot_drops_the_mount)
{
    json_auto_t *stats = completed("'type':'hi','mount':'lamed'");
    cr_assert_not_null(stats);
    cr_expect_null(json_object_get(stats, "mount"));
}

Test(skirmish, strength_is_the_light_wounds_that_a_fit_figure_has_left)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    for (int wounds = 0; wounds <= 3; wounds++) {
        json_auto_t *fit = json_of("{'type':'mi','wounds':%d}", wounds);
        json_auto_t *fled = json_of("{'type':'mi','wounds':%d,'status':'fled'}", wounds);
        cr_expect_eq(herald_stats_strength(rules, fit), wounds < 3 ? 3 - wounds : 1);
        cr_expect_eq(herald_stats_strength(rules, fled), 0);
    }
}

Test(skirmish, a_house_type_borrows_the_factors_of_the_type_that_it_is_like)
{
    expect_scored(play(SYSTEM, REQUEST("melee", MI("a"), FIGURE("d", "camel", ""),
                                       "'rules':{'types':{'camel':{'kind':'mounted','frontage':25,"
                                       "'like':'mc','dismounted':'mi'}}},'dice':[3,3,3,3]")),
                  "{'a.factor':2}");
}

Test(skirmish, faulty_house_rules_are_refused_at_their_place)
{
    static const char *const ROWS[][3] = {
        {"'types':{'ogre':{'kind':'foot','frontage':40}}", "/rules/weapons/lance/against", "ogre"},
        {"'types':{'hc':{'dismounted':null}}", "/rules/types/hc/dismounted", "foot"},
        {"'types':{'hc':{'dismounted':'mc'}}", "/rules/types/hc/dismounted", "foot"},
        {"'missiles':{'bow':{'against':{'li':null}}}", "/rules/missiles/bow/against", "\"li\""},
        {"'weapons':{'sword':null}", "/rules/default_weapon", "sword"},
        {"'casualties':[{'to':0,'total':0},{'from':2,'total':1}]", "/rules/casualties/1/from",
         "gap"},
        {"'wounds':{'chart':[{'to':9,'wound':'light'},{'from':9,'wound':'dead'}]}",
         "/rules/wounds/chart/1/from", "overlap"},
        {"'hit_locations':[{'title':'a','shift':0},{'title':'b','shift':0}]",
         "/rules/hit_locations/0/to", "last row"},
        {"'casualties':[{'total':9999999}]", "/rules/casualties/0/total", "500"},
        {"'wounds':{'dice_per_casualty':42}", "/rules/casualties", "504 dice"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++)
        expect_error(
            refusal(SYSTEM, REQUEST("melee", MI("a"), MI("d"), "'rules':{%s}"), ROWS[i][0]),
            HERALD_INVALID, ROWS[i][1], ROWS[i][2]);
}
