/* Paths, and the patterns that they match. */
#include "harness/keep.h"
#include "http/path.h"

#include <criterion/criterion.h>

TestSuite(paths, .fini = release_kept);

static bool matches(const char *encoded, const char *pattern)
{
    struct path path;
    return path_parse(encoded, &path) && path_matches(&path, pattern);
}

Test(paths, a_pattern_matches_whole_segments)
{
    cr_assert(matches("/", "/"));
    cr_assert(matches("/v1/units/", "/v1/units"));
    cr_assert(matches("/v1/%75nits/a", "/v1/units/{unit}"));
    cr_assert_not(matches("/v1/unit", "/v1/units"));
    cr_assert_not(matches("/v1/units.csv", "/v1/units"));
    cr_assert_not(matches("/v1/units", "/v1/units/{unit}"));
    cr_assert_not(matches("/v1/units/a", "/v1/units"));
    cr_assert_not(matches("/v1%2Funits", "/v1/units"));
}

Test(paths, a_value_is_found_by_its_whole_name)
{
    struct path path;
    cr_assert(path_parse("/a%2Fb/units/c", &path));
    cr_assert_str_eq(path_value(&path, "/{units}/units/{unit}", "units"), "a/b");
    cr_assert_str_eq(path_value(&path, "/{units}/units/{unit}", "unit"), "c");
    cr_assert_null(path_value(&path, "/{units}/units/{unit}", "uni"));
}

Test(paths, what_no_route_could_match_is_refused)
{
    static const char *const paths[] = {"",    "a",    "//",   "/a//b", "/%",
                                        "/%4", "/%zz", "/%00", "/%0a",  "/é"};
    struct path path;
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        cr_assert_not(path_parse(paths[i], &path), "%s", paths[i]);
}

Test(paths, the_limits_are_exact)
{
    struct path path;
    cr_assert(path_parse(repeated("/a", PATH_MAX_SEGMENTS), &path));
    cr_assert_not(path_parse(repeated("/a", PATH_MAX_SEGMENTS + 1), &path));
    cr_assert(path_parse(text_of("/%s", repeated("%61", PATH_SEGMENT_SIZE - 1)), &path));
    cr_assert_not(path_parse(text_of("/%s", repeated("a", PATH_SEGMENT_SIZE)), &path));
}
