/* Each kind of throw under the enumerating dice, against chances worked by hand. */
#include "dice/walk.h"
#include "engine/system.h"
#include "play.h"

static const int AVERAGING[] = {2, 3, 3, 4, 4, 5};
static const int TENS_DOUBLE[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 2};

struct census {
    double p; /* of the value asked for */
    int paths;
    bool finished;
};

static struct census walk_all(int64_t (*run)(struct tally *), int64_t value)
{
    struct fight fight = {.budget = 10000000};
    fight.walk = walk_new(&fight.budget);
    struct census census = {0};
    struct walk_mark start = walk_begin(fight.walk);
    do {
        struct tally tally = tally_open(&fight, "total");
        if (run(&tally) == value)
            census.p += walk_chance(fight.walk);
        census.paths++;
    } while (walk_again(fight.walk, start));
    census.finished = fight.budget >= 0;
    walk_free(fight.walk);
    return census;
}

static void expect_census(struct census census, double p, int paths)
{
    cr_expect(census.finished);
    cr_expect_float_eq(census.p, p, 1e-12, "p is %.12f, not %.12f", census.p, p);
    cr_expect_eq(census.paths, paths, "%d paths", census.paths);
}

static int64_t best_of_two(struct tally *tally)
{
    return tally_throw(tally, (struct throw){"", .count = 2, .sides = 100, .keep = KEEP_BEST});
}

static int64_t worst_of_two(struct tally *tally)
{
    return tally_throw(tally, (struct throw){"", .count = 2, .sides = 100, .keep = KEEP_WORST});
}

Test(rolls, best_and_worst_fork_on_values_not_faces)
{
    expect_census(walk_all(best_of_two, 100), 0.0199, 100);
    expect_census(walk_all(worst_of_two, 100), 0.0001, 100);
}

static int64_t three_d10(struct tally *tally)
{
    return tally_throw(tally, (struct throw){"", .count = 3, .sides = 10, .scores = TENS_DOUBLE});
}

Test(rolls, successes_follow_the_score_of_each_face)
{
    expect_census(walk_all(three_d10, 2), 3 * 0.1 * 0.36 + 3 * 0.09 * 0.6, 7);
}

static int64_t morale_test(struct tally *tally)
{
    tally_add(tally, 10, "bonus");
    return tally_throw_above(tally, (struct throw){"", .count = 1, .sides = 100}, 40);
}

Test(rolls, a_threshold_forks_twice)
{
    expect_census(walk_all(morale_test, true), 0.7, 2);
}

static void pair(struct tally *tally, const void *context)
{
    (void)context;
    tally_throw(tally, (struct throw){"", .count = 1, .sides = 6});
    tally_throw(tally,
                (struct throw){"", .count = 1, .sides = 6, .scores = AVERAGING, .subtracts = true});
}

static void two_pairs(struct tally *tally, const void *context)
{
    tally_settle(tally, pair, context);
    tally_settle(tally, pair, context);
}

static int64_t three_pairs(struct tally *tally)
{
    tally_settle(tally, two_pairs, NULL);
    return tally_settle(tally, pair, NULL);
}

static int64_t three_plain_pairs(struct tally *tally)
{
    for (int i = 0; i < 3; i++)
        pair(tally, NULL);
    return tally->amount;
}

Test(rolls, settling_merges_paths_and_keeps_their_chances)
{
    struct census plain = walk_all(three_plain_pairs, 2);
    cr_expect_eq(plain.paths, 24 * 24 * 24);
    expect_census(walk_all(three_pairs, 2), plain.p, 17 * 9);
    expect_census(walk_all(three_pairs, 12), 1.0 / (36 * 36 * 36), 17 * 9);
}

static int64_t forty_throws(struct tally *tally)
{
    for (int i = 0; i < 40; i++)
        tally_throw(tally, (struct throw){"", .count = 1, .sides = 6});
    return tally->amount;
}

Test(rolls, a_hopeless_walk_is_given_up_at_once)
{
    struct census census = walk_all(forty_throws, 0);
    cr_expect(!census.finished && census.paths == 1);
}

Test(steps, each_rounding_goes_its_own_way)
{
    static const int64_t CASES[][5] = {
        /* tenths, down, up, nearest, toward zero */
        {25, 2, 3, 3, 2},      {24, 2, 3, 2, 2},      {20, 2, 2, 2, 2},
        {-25, -3, -2, -2, -2}, {-26, -3, -2, -3, -2},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        for (int rounding = ROUND_DOWN; rounding <= ROUND_TOWARD_ZERO; rounding++)
            cr_expect_eq(scaled(CASES[i][0], 1, 10, (enum rounding)rounding),
                         CASES[i][1 + rounding]);
}

Test(steps, a_product_neither_overflows_nor_leaves_what_a_log_holds)
{
    cr_expect_eq(scaled(MAX_AMOUNT, 1000000, 2000000, ROUND_DOWN), MAX_AMOUNT / 2);
    cr_expect_eq(scaled(-MAX_AMOUNT, MAX_AMOUNT, 1, ROUND_DOWN), -MAX_AMOUNT);
}
