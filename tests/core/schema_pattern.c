/* The regular expressions of schemas. */
#include "literal.h"

#include <herald/schema.h>

#include <criterion/criterion.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>

static bool is_sound(const char *pattern)
{
    json_auto_t *schema = json_pack("{ss}", "pattern", pattern);
    struct herald_error error;
    return herald_schema_lint(schema, NULL, &error);
}

static bool matches(const char *pattern, const char *text)
{
    cr_assert(is_sound(pattern), "%s", pattern);
    json_auto_t *schema = json_pack("{ss}", "pattern", pattern);
    json_auto_t *value = json_string(text);
    struct herald_error error;
    bool found = herald_schema_check(schema, NULL, value, &error);

    json_auto_t *definitions = json_pack("{sO}", "subject", schema);
    struct herald_schemas *schemas = herald_schemas_new(definitions, &error);
    cr_assert_eq(herald_schemas_check(schemas, "subject", value, &error), found, "%s", pattern);
    herald_schemas_free(schemas);
    return found;
}

Test(pattern, what_is_no_regular_expression_fails_lint)
{
    static const char *const UNSOUND[] = {"^(a$", "^[a$", "^[b-a]$", "^\\", "^a{2,1}$", "*"};
    for (size_t i = 0; i < sizeof UNSOUND / sizeof *UNSOUND; i++)
        cr_assert_not(is_sound(UNSOUND[i]), "%s", UNSOUND[i]);
}

Test(pattern, classes_and_repeats_count_characters)
{
    cr_assert(matches("^[^a]{2}$", "大🚀"));
    cr_assert(matches("^[^a]*和[^a]$", "大和🚀"));
    cr_assert(matches("^[\\u4e00-\\u9fff]+$", "大和"));
    cr_assert_not(matches("^[a-z]+$", "côte"));
    cr_assert_not(matches("^[^\\u0000-\\u001f]*$", "a\tb"));
}

Test(pattern, escapes_stand_for_their_characters)
{
    cr_assert(matches("^\\d\\.\\$[\\]\\d-]+\\t\\r\\n$", "1.$]-2\t\r\n"));
    cr_assert_not(matches("^\\.$", "a"));
}

Test(pattern, a_final_line_break_is_not_the_end)
{
    cr_assert_not(matches("^a$", "a\n"));
}

Test(pattern, a_digit_is_one_of_ten)
{
    cr_assert(matches("^\\d+$", "0123456789"));
    cr_assert_not(matches("^\\d$", "٣"));
}

static void append_one_of(char text[64], uint64_t *seed, const char *const *pieces, uint32_t count)
{
    size_t used = strlen(text);
    snprintf(text + used, 64 - used, "%s", pieces[arbitrary_below(seed, count)]);
}

Test(pattern, agrees_with_posix_on_arbitrary_patterns)
{
    static const char *const ATOMS[] = {"a", "b", "-", "[ab]", "[^a]", "[a-b-]"};
    static const char *const REPEATS[] = {"", "?", "*", "+", "{2}", "{0,2}", "{1,}"};
    static const char *const END[] = {"$"};
    uint64_t seed = 5;
    int matched = 0;
    for (int round = 0; round < 2000; round++) {
        char pattern[64] = "^";
        char text[64] = "";
        for (uint32_t left = arbitrary_below(&seed, 5); left > 0; left--) {
            append_one_of(pattern, &seed, ATOMS, 6);
            append_one_of(pattern, &seed, REPEATS, 7);
        }
        append_one_of(pattern, &seed, END, 1);
        for (uint32_t left = arbitrary_below(&seed, 6); left > 0; left--)
            append_one_of(text, &seed, ATOMS, 3);

        regex_t posix;
        cr_assert_eq(regcomp(&posix, pattern, REG_EXTENDED | REG_NOSUB), 0);
        bool expected = regexec(&posix, text, 0, NULL, 0) == 0;
        regfree(&posix);
        cr_assert_eq(matches(pattern, text), expected, "%s on \"%s\"", pattern, text);
        matched += expected;
    }
    cr_assert_gt(matched, 100);
}
