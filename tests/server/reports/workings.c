/* Numbers are shown as a person would write them, and add up as they are shown. */
#include "harness/harness.h"

#include <herald/display.h>
#include <herald/json.h>
#include <herald/resolve.h>
#include <math.h>
#include <stdlib.h>

TestSuite(workings, .init = start_herald, .fini = finish_test, .timeout = TEST_SECONDS);

#define BRIGADE(id, arm, more) "{'id':'" id "','stats':{'arm':'" arm "'," more "}}"

static const char *report(const char *system, const char *format, const char *request)
{
    const struct response *post =
        POST(NULL, text_of("/v1/systems/%s/report?format=%s", system, format), "%s", request);
    assert_status(post, 200);
    return post->text;
}

Test(workings, numbers_have_separators_and_no_factor_rounds_to_nothing)
{
    static const struct {
        double number;
        const char *text;
    } CASES[] = {
        {0, "0"},          {0.000000125, "0.000000125"}, {1.06666, "1.067"}, {-0.5, "-0.5"},
        {999.96, "1,000"}, {1234567.5, "1,234,568"},     {24, "24"}};
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        herald_buffer_auto text = {0};
        herald_print_decimal(&text, CASES[index].number);
        cr_assert_str_eq(text.bytes, CASES[index].text);
    }
}

/* The first number in `text`, such as "at most 1,200.5" or "+2%". */
static double number_in(const char *text)
{
    char *digits = text_of("%s", text + strcspn(text, "-0123456789"));
    for (char *comma; (comma = strchr(digits, ','));)
        memmove(comma, comma + 1, strlen(comma));
    return strtod(digits, NULL) / (strchr(text, '%') ? 100 : 1);
}

static double after_effect(double amount, const char *effect)
{
    double number = number_in(effect);
    if (strstr(effect, "×"))
        return amount * number;
    if (strstr(effect, "÷"))
        return amount / number;
    if (strstr(effect, "at "))
        return (strstr(effect, "most") ? fmin : fmax)(amount, number);
    return amount + number;
}

/* Within the rounding of four digits and of whole men. */
static void assert_adds_up(const json_t *sum)
{
    double amount = 0;
    double largest = 0;
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(sum, "lines"), index, line) {
        assert_lacks(herald_text_at(line, "label"), "millionths");
        amount = after_effect(amount, herald_text_at(line, "effect"));
        largest = fmax(largest, fabs(amount));
    }
    const char *shown = keep(json_dumps(sum, 0), free);
    double total = number_in(herald_text_at(sum, "total"));
    cr_assert_leq(fabs(amount - total), 1 + largest / 200, "%s", shown);
    cr_assert_lt(largest, 1e6, "%s", shown);
}

Test(workings, every_sum_of_a_brigade_battle_comes_to_its_total_in_men)
{
    const char *text = json_text(
        "{'action':'battle','repeat':6,'situation':{'line_length':900,'terrain':['forest'],"
        " 'modifiers':[{'label':'Fog','value':-7}]},"
        "'attackers':[" BRIGADE(
            "foot", "infantry",
            "'men':3100,'fatigue':8,'quality':'poor'") "," BRIGADE("guns", "light-artillery",
                                                                   "'men':230") "],"
                                                                                "'defenders':"
                                                                                "[" BRIGADE(
                                                                                    "horse",
                                                                                    "cavalry",
                                                                                    "'men':"
                                                                                    "4777,'"
                                                                                    "morale':"
                                                                                    "71") "]}");
    for (int trial = 0; trial < 10; trial++) {
        const struct response *result = POST(NULL, "/v1/systems/brigade/resolve", "%s", text);
        assert_status(result, 200);
        json_auto_t *request = json_loads(text, 0, NULL);
        json_auto_t *workings = herald_workings(request, result->json, 0, HERALD_ALL_STEPS);
        cr_assert_gt(length_at(workings, "/0/sums"), 10);
        size_t number;
        json_t *exchange;
        json_array_foreach (workings, number, exchange) {
            size_t index;
            json_t *sum;
            json_array_foreach (json_object_get(exchange, "sums"), index, sum)
                assert_adds_up(sum);
        }
    }
}

Test(workings, no_number_depends_on_a_label)
{
    const char *text = json_text("{'action':'battle','attackers':[" BRIGADE(
        "a", "infantry", "'men':3000") "],'defenders':[" BRIGADE("b", "militia",
                                                                 "'men':2000") "]}");
    json_t *result = POST(NULL, "/v1/systems/brigade/resolve", "%s", text)->json;
    json_auto_t *request = json_loads(text, 0, NULL);
    json_auto_t *before = herald_workings(request, result, 0, HERALD_ALL_STEPS);
    size_t index;
    json_t *step;
    json_array_foreach (value_at(result, "/exchanges/0/steps"), index, step)
        json_object_set_new(step, "label", json_string("Reworded (2d6)"));
    json_auto_t *after = herald_workings(request, result, 0, HERALD_ALL_STEPS);
    assert_at(after, "/0/sums/0/total", "'%s'", string_at(before, "/0/sums/0/total"));
    struct herald_error error;
    cr_assert(herald_results_agree(before, after, &error), "%s", error.detail);
}

Test(workings, each_of_six_rolls_has_its_total)
{
    assert_contains(
        report("world-story", "text",
               "{'action':'dice','repeat':6,'dice':[6,5,4,1,1,2,3,3,3,6,6,6,2,4,5,1,3,4],"
               "'situation':{'count':3,'sides':6,'modifiers':[{'label':'Drill','value':2}]}}"),
        "Totals 17, 6, 11, 20, 13 and 10.");
}

Test(workings, an_eight_before_a_bracket_is_no_smiley)
{
    const char *post = report("world-story", "phpbb",
                              "{'action':'dice','dice':[3,8],'situation':{'count':2,'sides':10}}");
    assert_contains(post, "2d10 (3, 8");
    assert_lacks(post, "8)");
}

Test(workings, what_is_nearly_certain_is_not_shown_as_certain)
{
    const struct run *odds = shell_fed(
        json_text("{'action':'shot','repeat':12,"
                  "'attackers':[{'id':'a','stats':{'class':'main-battle-tank','ready':12}}],"
                  "'defenders':[{'id':'b','stats':{'class':'artillery','ready':2}}]}"),
        "'%s' odds world-story", HERALD_PROGRAM);
    assert_contains(odds->out, ">99.9%");
    assert_lacks(odds->out, "100.0%");
}

Test(workings, an_explanation_stands_in_place_of_sums)
{
    json_auto_t *result = json_loads(
        json_text("{'system':'custom','exchanges':[{'explanation':['edge = 2 + 1 = 3'],'steps':"
                  "[{'label':'edge','feeds':'edge','how':'adds','value':3}]}]}"),
        0, NULL);
    json_auto_t *workings = herald_workings(NULL, result, 0, HERALD_ALL_STEPS);
    assert_like(workings, "/0", "{'sums':[],'explanation':['edge = 2 + 1 = 3']}");
}
