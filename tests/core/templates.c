/* The templates: each is sound, and does what its comments say. */
#include "ruleset/trial.h"

#include <herald/templates.h>
#include <string.h>

static struct herald_rules *template_rules(const char *id)
{
    struct herald_error error;
    json_auto_t *template = herald_template_find(id, &error);
    cr_assert_not_null(template, "%s", error.detail);
    return rules_from(herald_text_at(template, "ruleset"));
}

Test(templates, each_is_as_listed_has_no_warning_and_cannot_fault_in_its_sample)
{
    json_auto_t *templates = herald_templates();
    cr_assert_geq(json_array_size(templates), 8);
    size_t index;
    json_t *template;
    json_array_foreach (templates, index, template) {
        RULES_AUTO rules = rules_from(herald_text_at(template, "ruleset"));
        json_auto_t *description = herald_rules_describe(rules);
        cr_assert_str_eq(herald_text_at(description, "title"), herald_text_at(template, "title"));
        expect_at(description, "", "{'id':'%s','warnings':[]}", herald_text_at(template, "system"));

        struct herald_error error;
        json_auto_t *odds =
            herald_odds_within(rules, json_object_get(template, "sample"), 1, &error);
        cr_assert_not_null(odds, "%s: %s", herald_text_at(template, "id"), error.detail);
        cr_assert_null(json_at(odds, "/outcomes/fault"), "%s", herald_text_at(template, "id"));
    }
}

static json_t *result_or_null(const struct herald_rules *rules, const json_t *request)
{
    struct herald_error error;
    return herald_resolve(rules, request, NULL, &error);
}

struct rivals {
    struct herald_rules *built_in;
    struct herald_rules *written;
};

/* Takes `request`. Gives whether they allowed it. */
static bool expect_agreement(struct rivals rivals, json_t *request)
{
    json_auto_t *expected = result_or_null(rivals.built_in, request);
    json_auto_t *actual = result_or_null(rivals.written, request);
    cr_assert_eq(!expected, !actual, "%s", json_text(request));
    static const char *const COMPARED[] = {"/after", "/exchanges/0/outcome",
                                           "/exchanges/0/values/modifier",
                                           "/exchanges/0/values/total"};
    for (size_t index = 0; expected && index < sizeof COMPARED / sizeof *COMPARED; index++)
        if (!json_equal(json_at(expected, COMPARED[index]), json_at(actual, COMPARED[index])))
            cr_assert_fail("%s differs: %s", COMPARED[index], json_text(request));
    json_decref(request);
    return expected != NULL;
}

static json_t *shot(const char *firing, int science, const char *target, int target_science,
                    int fall)
{
    return json_of("{'action':'shot','dice':[%d,%d],"
                   "'attackers':[{'id':'a','science':%d,'stats':{'class':'%s'}}],"
                   "'defenders':[{'id':'d','science':%d,'stats':{'class':'%s','ready':2}}]}",
                   fall / 6 + 1, fall % 6 + 1, science, firing, target_science, target);
}

enum {
    FALLS = 36
};

Test(templates, the_written_shot_is_the_built_in_one_for_every_pair_of_classes_and_every_fall)
{
    RULES_AUTO built_in = rules_of("world-story");
    RULES_AUTO written = template_rules("world-story-shot");
    json_t *classes = json_object_get(herald_rules_tables(built_in), "classes");
    int allowed = 0;
    const char *firing;
    const char *target;
    json_t *row;
    json_object_foreach (classes, firing, row)
        json_object_foreach (classes, target, row)
            for (int fall = 0; fall < FALLS; fall++)
                allowed += expect_agreement((struct rivals){built_in, written},
                                            shot(firing, 0, target, 0, fall));
    cr_assert_eq(allowed, 15 * 16 * FALLS, "Only a building cannot fire.");
}

/* A rating adds to the modifier, whatever the classes and the dice, so these take their turns. */
Test(templates, the_written_shot_is_the_built_in_one_for_every_rating)
{
    static const char *const TARGETS[] = {"artillery", "fighter", "frigate", "building", "bomber"};
    RULES_AUTO built_in = rules_of("world-story");
    RULES_AUTO written = template_rules("world-story-shot");
    struct rivals rivals = {built_in, written};
    for (int turn = 0; turn <= 2 * HERALD_MAX_SCIENCE; turn++) {
        int science = turn - HERALD_MAX_SCIENCE;
        const char *target = TARGETS[turn % 5];
        cr_assert(expect_agreement(rivals, shot("destroyer", science, target, 0, turn % FALLS)));
        cr_assert(expect_agreement(rivals, shot("destroyer", 0, target, science, turn % FALLS)));
    }
}

Test(templates, the_written_shot_ends_a_salvo_where_the_built_in_one_does)
{
    RULES_AUTO built_in = rules_of("world-story");
    RULES_AUTO written = template_rules("world-story-shot");
    for (unsigned seed = 0; seed < 100; seed++) {
        json_auto_t *request = json_of(
            "{'action':'shot','repeat':9,'situation':{'modifiers':[{'label':'Fog','value':%d}]},"
            "'attackers':[{'id':'a','stats':{'class':'bomber','ready':%u,'damaged':1}}],"
            "'defenders':[{'id':'d','stats':{'class':'frigate','ready':%u,'damaged':2}}]}",
            (int)(seed % 5) - 2, seed % 7, seed % 3);
        json_auto_t *expected = resolve_seeded(built_in, request, seed);
        json_auto_t *actual = resolve_seeded(written, request, seed);
        expect_at(actual, "/after", "%s", json_text(json_at(expected, "/after")));
        cr_assert_eq(json_array_size(json_at(actual, "/exchanges")),
                     json_array_size(json_at(expected, "/exchanges")));
    }
}

/* What a block leaves of a treasury, or -1 if it refuses. */
static json_int_t treasury_after(const char *template, enum herald_block block, int treasury,
                                 const char *members)
{
    RULES_AUTO rules = template_rules(template);
    json_auto_t *input =
        json_of("{'nation':{'id':'n','stats':{'treasury':%d}},%s}", treasury, members);
    struct herald_error error;
    json_auto_t *result = herald_run_block(rules, block, input, NULL, NULL, &error);
    cr_assert(result || error.code == HERALD_CANNOT_ACT, "%s", error.detail);
    return result ? json_integer_value(json_at(result, "/nations_after/n/treasury")) : -1;
}

Test(templates, world_storys_economy_has_a_price_for_every_class)
{
    RULES_AUTO built_in = rules_of("world-story");
    const char *class;
    json_t *row;
    json_object_foreach (json_object_get(herald_rules_tables(built_in), "classes"), class, row) {
        json_auto_t *unit = json_sprintf("'unit':{'id':'u','stats':{'class':'%s'}}", class);
        json_int_t left =
            treasury_after("world-story-economy", HERALD_ON_RAISE, 1000, json_string_value(unit));
        cr_assert(left >= 0 && left < 1000, "%s", class);
    }
}

Test(templates, the_economies_charge_pay_and_refuse)
{
    const char *tanks = "'unit':{'id':'u','stats':{'class':'main-battle-tank','ready':9,'out':1}}";
    cr_assert_eq(treasury_after("world-story-economy", HERALD_ON_RAISE, 140, tanks), 0);
    cr_assert_eq(treasury_after("world-story-economy", HERALD_ON_RAISE, 139, tanks), -1);
    cr_assert_eq(treasury_after("world-story-economy", HERALD_ON_RESEARCH, 151, "'technology':'t'"),
                 1);
    cr_assert_eq(treasury_after("world-story-economy", HERALD_EACH_TURN, 1, "'units':[],'turn':1"),
                 201);

    const char *army = "'turn':1,'units':[{'id':'u','stats':{'kind':'cavalry','troops':1050}}]";
    cr_assert_eq(treasury_after("war-and-treasury", HERALD_EACH_TURN, 0, army), 250 - 32);
    cr_assert_eq(treasury_after("war-and-treasury", HERALD_ON_RESEARCH, 199, "'technology':'t'"),
                 -1);
}
