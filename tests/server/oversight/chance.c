/* The statistics of the audit. */
#include "views/chance.h"
#include "harness/expect.h"

#include <herald/json.h>
#include <math.h>
#include <stdlib.h>

TestSuite(chance, .fini = release_kept);

static void release_json(void *json)
{
    json_decref(json);
}

/* The test of these counts, judged as one among `comparisons`. */
static json_t *judged(const char *counts, int comparisons)
{
    json_auto_t *faces = json_loads(counts, 0, NULL);
    json_auto_t *even = json_pack("[i, i]", 20, 20);
    json_t *tests = keep(json_pack("[o]", chance_test(faces)), release_json);
    while (--comparisons)
        json_array_append_new(tests, chance_test(even));
    json_decref(chance_judge(tests));
    return json_array_get(tests, 0);
}

static double real_at(const json_t *test, const char *field)
{
    return json_real_value(json_object_get(test, field));
}

/* Critical values, as the standard tables print them. */
Test(chance, the_tail_matches_the_published_table)
{
    static const double TAILS[] = {0.10, 0.05, 0.01, 0.001};
    static const struct {
        int freedom;
        double critical[4];
    } TABLE[] = {
        {1, {2.706, 3.841, 6.635, 10.828}},     {2, {4.605, 5.991, 9.210, 13.816}},
        {5, {9.236, 11.070, 15.086, 20.515}},   {9, {14.684, 16.919, 21.666, 27.877}},
        {19, {27.204, 30.144, 36.191, 43.820}}, {100, {118.498, 124.342, 135.807, 149.449}},
    };
    for (size_t row = 0; row < sizeof TABLE / sizeof *TABLE; row++)
        for (size_t column = 0; column < 4; column++)
            cr_assert_float_eq(chance_tail(TABLE[row].critical[column], TABLE[row].freedom),
                               TAILS[column], TAILS[column] / 1000, "row %zu, column %zu", row,
                               column);
}

Test(chance, the_tail_holds_at_its_extremes)
{
    cr_assert_eq(chance_tail(0, 5), 1);
    cr_assert_eq(chance_tail(1e9, 999), 0);
    /* The median of a large chi-squared distribution is two thirds below its mean. */
    cr_assert_float_eq(chance_tail(999 - 2.0 / 3, 999), 0.5, 1e-5);
}

Test(chance, a_worked_case_comes_out_as_by_hand)
{
    json_t *test = judged("[8,12,9,11,13,7]", 1);
    cr_assert_float_eq(real_at(test, "chi_squared"), (4 + 4 + 1 + 1 + 9 + 9) / 10.0, 1e-12);
    assert_like(test, "", "{'sides':6,'thrown':60,'bands':6,'verdict':'as-chance'}");
    cr_assert_str_eq(string_at(test, "/sentence"),
                     "60 throws of a d6: chance can account for this. Fair dice fall at least this "
                     "unevenly about 73 times in 100.");
}

Test(chance, too_few_throws_get_no_numbers_however_they_fell)
{
    json_t *test = judged("[0,0,0,0,0,29]", 1);
    assert_like(test, "",
                "{'verdict':'too-few','chi_squared':null,'p_value':null,'adjusted_p_value':null}");
    assert_contains(string_at(test, "/sentence"), "needs 30 throws, and has had 29");
    assert_at(judged("[0,0,0,0,0,30]", 1), "/verdict", "'unusual'");
}

Test(chance, what_is_unusual_alone_is_not_among_two_hundred)
{
    json_t *alone = judged("[6,6,7,8,10,23]", 1);
    assert_at(alone, "/verdict", "'unusual'");
    assert_contains(string_at(alone, "/sentence"), "not proof");

    json_t *among_many = judged("[6,6,7,8,10,23]", 200);
    assert_at(among_many, "/verdict", "'as-chance'");
    assert_contains(string_at(among_many, "/sentence"), "among 200 comparisons");
    cr_assert_float_eq(real_at(among_many, "adjusted_p_value"), 200 * real_at(alone, "p_value"),
                       1e-12);
}

Test(chance, a_large_die_is_tested_in_bands_until_each_face_has_enough)
{
    assert_like(judged(text_of("[%s1]", repeated("1,", 99)), 1), "",
                "{'bands':20,'chi_squared':0.0}");
    assert_like(judged(text_of("[%s5]", repeated("5,", 99)), 1), "", "{'bands':100}");
    /* Bands of unequal width expect unequal counts. */
    assert_like(judged(text_of("[%s1]", repeated("1,", 102)), 1), "",
                "{'bands':20,'chi_squared':0.0}");
    assert_like(judged(text_of("[%s%s1]", repeated("0,", 940), repeated("1,", 59)), 1), "",
                "{'bands':11,'verdict':'unusual'}");
}

static json_t *fair_test(int sides, int thrown, unsigned short state[3])
{
    int counts[100] = {0};
    while (thrown--)
        counts[(int)(erand48(state) * sides)]++;
    json_auto_t *faces = json_array();
    for (int face = 0; face < sides; face++)
        json_array_append_new(faces, json_integer(counts[face]));
    return chance_test(faces);
}

/* The fewest throws that are tested at all, where the approximation is at its worst. */
Test(chance, fair_dice_raise_few_false_alarms)
{
    static const int DICE[][2] = {{6, 30}, {10, 50}, {100, 60}, {6, 200}};
    unsigned short state[3] = {1, 2, 3};
    int alarms = 0;
    for (int audit = 0; audit < 1000; audit++) {
        json_auto_t *tests = json_array();
        for (size_t die = 0; die < 12; die++)
            json_array_append_new(tests, fair_test(DICE[die % 4][0], DICE[die % 4][1], state));
        json_auto_t *verdict = chance_judge(tests);
        alarms += herald_integer_at(verdict, "unusual") > 0;
    }
    cr_assert(alarms >= 3 && alarms <= 20, "%d alarms in 1,000 audits", alarms);
}
