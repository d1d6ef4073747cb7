/* World Story: every cell and band edge of the chart, and the rulings. */
#include "play.h"

#include <string.h>

#define SYSTEM "world-story"
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FIGHT                                                                                      \
    "{'action':'%s','attackers':[{'id':'a','stats':{%s}}],'defenders':[{'id':'d','stats':{%s}}],%" \
    "s}"
#define INFANTRY "'class':'infantry'"

/* Two sixes less 12, so that the total is the modifiers alone. */
static json_t *shot(const char *attacker, int science, const char *defender, int enemy_science,
                    int modifier)
{
    return play(SYSTEM,
                "{'action':'shot','attackers':[{'id':'a','science':%d,'stats':{'class':'%s'}}],"
                "'defenders':[{'id':'d','science':%d,'stats':{'class':'%s'}}],'dice':[6,6],"
                "'situation':{'modifiers':[{'label':'m','value':%d}]}}",
                science, attacker, enemy_science, defender, modifier - 12);
}

static void expect_total(json_t *result, int total)
{
    expect_values(result, "{'total':%d}", total);
    json_decref(result);
}

Test(world_story, both_edges_of_every_science_band)
{
    static const int BANDS[][3] = {{-1000, -1, -2}, {0, 100, 0},   {101, 200, 1}, {201, 300, 2},
                                   {301, 400, 3},   {401, 500, 4}, {501, 600, 5}, {601, 1000, 5}};
    RULES_AUTO rules = rules_of(SYSTEM);
    for (size_t i = 0; i < 2 * COUNT(BANDS); i++) {
        int science = BANDS[i / 2][i % 2];
        int defending = BANDS[i / 2][2];
        expect_total(shot("transport", science, "transport", 0, 0), -defending);
        expect_total(shot("transport", 0, "transport", science, 0), defending);
        json_auto_t *roster = herald_science_modifiers(rules, science);
        expect_at(roster, "", "{'attacking':%d,'defending':%d}", -defending, defending);
    }
    cr_expect_eq(herald_technology_worth(rules), 7);
}

Test(world_story, every_class_against_every_kind_of_target)
{
    static const struct {
        const char *id;
        int against_planes, against_others, defending;
    } CLASSES[] = {
        {"artillery", -1, -1, 0},      {"light-tank", -1, -1, 1}, {"main-battle-tank", -2, -2, 2},
        {"transport", 0, 0, 0},        {"infantry", 0, 0, 0},     {"fighter", -1, 0, 0},
        {"stealth-fighter", -1, 0, 3}, {"bomber", 0, -2, 0},      {"attack-helicopter", 0, -1, 0},
        {"aircraft-carrier", 0, 0, 3}, {"battleship", -2, -2, 3}, {"destroyer", -2, -2, 2},
        {"frigate", -1, -1, 0},        {"corvette", -1, -1, 0},   {"submarine", 0, 0, 2},
    };
    for (size_t i = 0; i < COUNT(CLASSES); i++) {
        expect_total(shot(CLASSES[i].id, 0, "fighter", 0, 0), CLASSES[i].against_planes);
        expect_total(shot(CLASSES[i].id, 0, "transport", 0, 0), CLASSES[i].against_others);
        expect_total(shot(CLASSES[i].id, 0, "frigate", 0, 0), CLASSES[i].against_others);
        expect_total(shot(CLASSES[i].id, 0, "building", 0, 0), CLASSES[i].against_others);
        expect_total(shot("transport", 0, CLASSES[i].id, 0, 0), CLASSES[i].defending);
    }
}

Test(world_story, every_total_on_every_chart)
{
    static const struct {
        const char *target;
        int from, to;
        const char *outcome, *becomes;
    } ROWS[] = {
        {"transport", -3, 5, "destroyed", "destroyed"},
        {"transport", 6, 9, "damaged", "out"},
        {"transport", 10, 15, "missed", "ready"},
        {"fighter", -3, 3, "destroyed", "destroyed"},
        {"fighter", 4, 5, "crashed", "destroyed"},
        {"fighter", 6, 7, "damaged", "out"},
        {"fighter", 8, 15, "missed", "ready"},
        {"frigate", -3, 3, "destroyed", "destroyed"},
        {"frigate", 4, 5, "disabled", "out"},
        {"frigate", 6, 8, "damaged", "damaged"},
        {"frigate", 9, 10, "intercepted", "ready"},
        {"frigate", 11, 15, "missed", "ready"},
        {"building", -3, 4, "destroyed", "destroyed"},
        {"building", 5, 6, "severely-damaged", "out"},
        {"building", 7, 8, "damaged", "damaged"},
        {"building", 9, 10, "missed", "ready"},
        {"building", 11, 15, "intercepted", "ready"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        for (int total = ROWS[i].from; total <= ROWS[i].to; total++) {
            json_auto_t *result = shot("transport", 0, ROWS[i].target, 0, total);
            expect_outcome(result, ROWS[i].outcome);
            expect_at(result, "/after/d", "{'%s':1}", ROWS[i].becomes);
        }
    }
}

Test(world_story, each_class_is_shot_at_on_its_own_chart)
{
    RULES_AUTO rules = rules_of(SYSTEM);
    json_auto_t *charts = json_of(
        "{'vehicle':['artillery','light-tank','main-battle-tank','transport','infantry'],"
        "'plane':['fighter','stealth-fighter','bomber','attack-helicopter'],'building':['building']"
        ","
        "'ship':['aircraft-carrier','battleship','destroyer','frigate','corvette','submarine']}");
    const char *id;
    json_t *row;
    json_object_foreach (json_object_get(herald_rules_tables(rules), "classes"), id, row)
        cr_expect(herald_json_lists(json_object_get(charts, herald_text_at(row, "chart")), id));
}

Test(world_story, every_condition_of_a_firefight)
{
    static const struct {
        const char *side, *id;
        int value;
    } CONDITIONS[] = {
        {"attacker", "uphill", 1},       {"attacker", "night", 2},
        {"attacker", "ambush", 3},       {"attacker", "terrain-change", -3},
        {"attacker", "bad-weather", -1}, {"attacker", "inadequate-preparation", -1},
        {"defender", "dug-in", 2},       {"defender", "uphill", 1},
        {"defender", "night", -2},       {"defender", "not-prepared", -1},
    };
    for (size_t i = 0; i < COUNT(CONDITIONS); i++) {
        json_auto_t *rest = json_sprintf("'dice':[3,4,3,4],'situation':{'%s':['%s']}",
                                         CONDITIONS[i].side, CONDITIONS[i].id);
        json_auto_t *result =
            play(SYSTEM, FIGHT, "firefight", INFANTRY, INFANTRY, json_string_value(rest));
        expect_values(result, "{'%s_total':%d}", CONDITIONS[i].side, 7 + CONDITIONS[i].value);
    }
}

Test(world_story, a_tied_firefight_changes_nothing)
{
    json_auto_t *result = play(SYSTEM, FIGHT, "firefight", INFANTRY, INFANTRY, "'dice':[1,6,3,4]");
    expect_outcome(result, "tie");
    expect_at(result, "/after", "{'a':{'ready':1},'d':{'ready':1}}");
}

Test(world_story, a_salvo_has_one_shot_for_each_able_attacker)
{
    json_auto_t *result = play(SYSTEM, FIGHT, "shot", "'class':'frigate','damaged':1,'out':5",
                               "'class':'transport'", "'repeat':9,'dice':[6,6,6,6]");
    cr_expect_eq(json_array_size(json_at(result, "/exchanges")), 2);
}

Test(world_story, hits_fall_on_the_ready_then_the_damaged_until_none_is_left)
{
    json_auto_t *result = play(SYSTEM, FIGHT, "shot", "'class':'transport','ready':9",
                               "'class':'frigate','damaged':1", "'repeat':9,'dice':[1,1,3,4,2,2]");
    expect_at(result, "/after/d", "{'ready':0,'damaged':0,'out':1,'destroyed':1}");
}

Test(world_story, a_unit_with_no_able_member_cannot_act)
{
    expect_error(refusal(SYSTEM, FIGHT, "shot", INFANTRY, INFANTRY ",'ready':0", "'repeat':1"),
                 HERALD_CANNOT_ACT, "/defenders/0", "d has no member");
}

Test(world_story, a_building_cannot_attack)
{
    expect_error(refusal(SYSTEM, FIGHT, "shot", "'class':'building'", INFANTRY, "'repeat':1"),
                 HERALD_INVALID, "/attackers/0/stats/class", "cannot attack");
}

Test(world_story, a_firefight_is_for_infantry_alone)
{
    expect_error(refusal(SYSTEM, FIGHT, "firefight", INFANTRY, "'class':'bomber'", "'repeat':1"),
                 HERALD_INVALID, "/defenders/0/stats/class", "not infantry");
}

Test(world_story, both_sides_cannot_be_uphill)
{
    expect_error(refusal(SYSTEM, FIGHT, "firefight", INFANTRY, INFANTRY,
                         "'situation':{'attacker':['uphill'],'defender':['uphill']}"),
                 HERALD_INVALID, "/situation/defender", "uphill");
}

Test(world_story, a_summary_calls_a_unit_by_its_name)
{
    json_auto_t *result =
        play(SYSTEM, "{'action':'shot','attackers':[{'id':'a','name':'大和','stats':{" INFANTRY
                     "}}],'defenders':[{'id':'d','stats':{" INFANTRY "}}],'dice':[1,1]}");
    cr_expect(strstr(herald_text_at(json_at(result, "/exchanges/0"), "summary"), "大和"));
}
