/* Testing faces against chance, and saying no more than the test shows. */
#include "views/chance.h"

#include <herald/json.h>
#include <math.h>
#include <stdio.h>

enum {
    /* The usual condition for the test: that chance expects so many in each count it compares. */
    MIN_EXPECTED = 5,
    MIN_THROWN = 30,
    /* A die with more sides is tested in bands of faces, until there are enough for each face. */
    MAX_SIDES_UNBANDED = 10,
    PHRASE_SIZE = 96,
};

/* Stricter than the usual 5%, as people come back to look again and again. */
static const double UNUSUAL_BELOW = 0.01;

/* For whole degrees of freedom the tail is a finite sum.
 * Its terms are kept as logarithms, as the first can be too small for a double and later ones not.
 */
double chance_tail(double chi_squared, int64_t degrees_of_freedom)
{
    if (chi_squared <= 0)
        return 1;
    double half = chi_squared / 2;
    bool odd = degrees_of_freedom % 2;
    double tail = odd ? erfc(sqrt(half)) : 0;
    double power = odd ? 0.5 : 0;
    double log_term = power * log(half) - half - log(tgamma(power + 1));
    for (int64_t terms = degrees_of_freedom / 2; terms > 0; terms--) {
        tail += exp(log_term);
        power++;
        log_term += log(half / power);
    }
    return fmin(tail, 1);
}

static int64_t dice_needed(int64_t sides)
{
    int64_t needed = MIN_EXPECTED * (sides < MAX_SIDES_UNBANDED ? sides : MAX_SIDES_UNBANDED);
    return needed > MIN_THROWN ? needed : MIN_THROWN;
}

static int64_t count_between(const json_t *faces, int64_t first, int64_t end)
{
    int64_t count = 0;
    for (int64_t index = first; index < end; index++)
        count += json_integer_value(json_array_get(faces, (size_t)index));
    return count;
}

/* The bands are runs of neighbouring faces, which differ in width by one at most. */
static double statistic_of(const json_t *faces, int64_t thrown, int64_t bands)
{
    int64_t sides = (int64_t)json_array_size(faces);
    double sum = 0;
    for (int64_t band = 0; band < bands; band++) {
        int64_t first = band * sides / bands;
        int64_t end = (band + 1) * sides / bands;
        double expected = (double)(thrown * (end - first)) / (double)sides;
        double excess = (double)count_between(faces, first, end) - expected;
        sum += excess * excess / expected;
    }
    return sum;
}

json_t *chance_test(json_t *faces)
{
    int64_t sides = (int64_t)json_array_size(faces);
    int64_t thrown = count_between(faces, 0, sides);
    json_t *test = json_pack("{s:I, s:I, s:O, s:n, s:n, s:n, s:n}", "sides", (json_int_t)sides,
                             "thrown", (json_int_t)thrown, "faces", faces, "bands", "chi_squared",
                             "p_value", "adjusted_p_value");
    if (sides < 2 || thrown < dice_needed(sides))
        return test;

    int64_t narrowest = (MIN_EXPECTED * sides + thrown - 1) / thrown;
    int64_t bands = sides / narrowest;
    double statistic = statistic_of(faces, thrown, bands);
    json_object_update_new(test,
                           json_pack("{s:I, s:f, s:f}", "bands", (json_int_t)bands, "chi_squared",
                                     statistic, "p_value", chance_tail(statistic, bands - 1)));
    return test;
}

/* The test is an approximation, which is poor far out in the tail; so this stops at a thousand. */
static const char *how_often(double chance, char phrase[PHRASE_SIZE])
{
    if (chance < 0.001)
        return "less than 1 time in 1,000";
    if (chance > 0.99)
        return "nearly always";
    if (chance < 0.05)
        snprintf(phrase, PHRASE_SIZE, "about 1 time in %.0f", 1 / chance);
    else
        snprintf(phrase, PHRASE_SIZE, "about %.0f times in 100", 100 * chance);
    return phrase;
}

static json_t *finding(double chance, double adjusted, long long comparisons)
{
    char phrase[PHRASE_SIZE];
    const char *often = how_often(chance, phrase);
    if (adjusted < UNUSUAL_BELOW)
        return json_sprintf("this is unusual%s. Fair dice fall this unevenly %s. That is a reason "
                            "to look closer, not proof of cheating.",
                            comparisons > 1 ? ", even allowing for the number of comparisons" : "",
                            often);
    if (chance < 0.05 && comparisons > 1)
        return json_sprintf("fair dice fall this unevenly %s, which among %lld comparisons is not "
                            "rare enough to stand out.",
                            often, comparisons);
    return json_sprintf("chance can account for this. Fair dice fall at least this unevenly %s.",
                        often);
}

/* Bonferroni's correction, which holds though a director's dice are also some nation's. */
static bool judge(json_t *test, long long comparisons)
{
    long long sides = herald_integer_at(test, "sides");
    long long bands = herald_integer_at(test, "bands");
    double chance = json_real_value(json_object_get(test, "p_value"));
    double adjusted = fmin(1, chance * (double)comparisons);
    bool unusual = adjusted < UNUSUAL_BELOW;

    char banding[PHRASE_SIZE] = "";
    if (bands < sides)
        snprintf(banding, sizeof banding, ", in %lld bands of faces", bands);
    json_auto_t *found = finding(chance, adjusted, comparisons);
    json_object_set_new(test, "adjusted_p_value", json_real(adjusted));
    json_object_set_new(test, "verdict", json_string(unusual ? "unusual" : "as-chance"));
    json_object_set_new(test, "sentence",
                        json_sprintf("%lld throws of a d%lld%s: %s",
                                     herald_integer_at(test, "thrown"), sides, banding,
                                     json_string_value(found)));
    return unusual;
}

static void withhold_judgement(json_t *test)
{
    long long sides = herald_integer_at(test, "sides");
    json_object_set_new(test, "verdict", json_string("too-few"));
    json_object_set_new(
        test, "sentence",
        json_sprintf("Too few to tell: a d%lld needs %lld throws, and has had %lld.", sides,
                     (long long)dice_needed(sides), herald_integer_at(test, "thrown")));
}

static json_t *summary_of(long long comparisons, long long unusual)
{
    if (!comparisons)
        return json_string("There are too few rolls to tell anything about the dice yet.");
    if (!unusual)
        return json_sprintf(
            "In %lld comparison%s with chance, no dice stand out. That does not "
            "prove them fair: a slight bias, or a few chosen rolls, would not show.",
            comparisons, comparisons == 1 ? "" : "s");
    return json_sprintf("In %lld comparison%s with chance, %lld stand%s out. With fair dice, about "
                        "1 audit in 100 at most shows that. It is a reason to verify the log and "
                        "read the rejections, not proof of cheating.",
                        comparisons, comparisons == 1 ? "" : "s", unusual, unusual == 1 ? "s" : "");
}

json_t *chance_judge(json_t *tests)
{
    size_t index;
    json_t *test;
    long long comparisons = 0;
    json_array_foreach (tests, index, test)
        comparisons += herald_integer_at(test, "bands") != 0;

    long long unusual = 0;
    json_array_foreach (tests, index, test) {
        if (herald_integer_at(test, "bands"))
            unusual += judge(test, comparisons);
        else
            withhold_judgement(test);
    }
    return json_pack("{s:I, s:I, s:o}", "comparisons", comparisons, "unusual", unusual, "summary",
                     summary_of(comparisons, unusual));
}
