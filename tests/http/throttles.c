/* Rate limits by key. */
#include "harness/keep.h"
#include "http/throttle.h"

#include <criterion/criterion.h>
#include <unistd.h>

static struct throttle *throttle;

static void finish(void)
{
    throttle_free(throttle);
    release_kept();
}

TestSuite(throttles, .fini = finish);

Test(throttles, each_key_has_its_own_count)
{
    throttle = throttle_new(3, 3000);
    for (int i = 0; i < 3; i++)
        cr_assert_eq(throttle_take(throttle, "alice"), 0);
    unsigned wait = throttle_take(throttle, "alice");
    cr_assert(wait > 900 && wait <= 1000, "%u", wait);
    cr_assert_eq(throttle_take(throttle, "bob"), 0);
}

Test(throttles, a_key_may_act_after_the_wait_that_it_was_told)
{
    throttle = throttle_new(1, 1);
    throttle_take(throttle, "alice");
    sleep(throttle_take(throttle, "alice"));
    cr_assert_eq(throttle_take(throttle, "alice"), 0);
}

Test(throttles, a_refund_gives_back_one_action)
{
    throttle = throttle_new(1, 3000);
    throttle_take(throttle, "alice");
    throttle_refund(throttle, "alice");
    cr_assert_eq(throttle_take(throttle, "alice"), 0);
    cr_assert_gt(throttle_take(throttle, "alice"), 0);
}

Test(throttles, a_flood_of_keys_frees_none_that_is_held_back)
{
    throttle = throttle_new(2, 3000);
    throttle_take(throttle, "alice");
    throttle_take(throttle, "alice");
    unsigned refused = 0;
    for (int i = 0; i < 50000; i++)
        refused += throttle_take(throttle, text_of("key %d", i)) > 0;
    cr_assert_eq(refused, 0);
    cr_assert_gt(throttle_take(throttle, "alice"), 0);
}

Test(throttles, a_count_of_zero_lifts_the_limit)
{
    throttle = throttle_new(0, 60);
    for (int i = 0; i < 100; i++)
        cr_assert_eq(throttle_take(throttle, "alice"), 0);
}
