/* Parsing what users send, merge patches, and reading members. */
#include "literal.h"

#include <herald/json.h>

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static void assert_reads_as(const char *text, const char *expected)
{
    struct herald_error error;
    json_auto_t *value = herald_json_parse(text, strlen(text), &error);
    json_auto_t *wanted = literal(expected);
    cr_assert(json_equal(value, wanted), "%s", text);
}

static void assert_unreadable(const char *text, size_t size, const char *cause)
{
    struct herald_error error;
    cr_assert_null(herald_json_parse(text, size, &error), "%s", text);
    cr_assert_eq(error.code, HERALD_UNREADABLE);
    cr_assert(strstr(error.detail, cause), "%s", error.detail);
}

Test(json, a_byte_order_mark_and_crlf_change_nothing)
{
    assert_reads_as("\xEF\xBB\xBF{\r\n\"name\": \"大和\"\r\n}\r\n", "{'name': '大和'}");
}

Test(json, no_text_is_an_empty_object)
{
    assert_reads_as("", "{}");
    assert_reads_as("\xEF\xBB\xBF \r\n", "{}");
    struct herald_error error;
    json_auto_t *value = herald_json_parse(NULL, 0, &error);
    cr_assert(json_is_object(value));
}

Test(json, each_unreadable_text_is_told_its_cause)
{
    static const char *const CASES[][2] = {
        {"{\n\"a\": 1,}", "line 2, column 8"},
        {"{\"a\": 1", "is closed"},
        {"{“a”: 1}", "straight double quotes"},
        {"{\"a\": 1, \"a\": 2}", "Give each field once"},
        {"{\"a\": \"\\u0000\"}", "U+0000"},
        {"{\"\\u0000\": 1}", "U+0000"},
        {"{\"a\": \"C\xf4te\"}", "UTF-8"},
        {"{\"a\": 99999999999999999999}", "smaller number"},
        {"{} {}", "one value"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_unreadable(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    assert_unreadable("\xFF\xFE{\0}\0", 6, "UTF-16");
}

Test(json, sixteen_levels_are_read_and_no_more)
{
    static const char DEEPEST[] = "[[[[[[[[[[[[[[[{\"a\":1}]]]]]]]]]]]]]]]";
    static const char TOO_DEEP[] = "[[[[[[[[[[[[[[[{\"a\":[]}]]]]]]]]]]]]]]]";
    static char abyss[100000];
    memset(abyss, '[', sizeof abyss);
    assert_reads_as(DEEPEST, DEEPEST);
    assert_unreadable(TOO_DEEP, strlen(TOO_DEEP), "more than 16 deep");
    assert_unreadable(abyss, sizeof abyss, "more than 16 deep");
}

Test(json, damaged_text_is_read_or_refused_in_valid_utf8)
{
    uint64_t seed = 1;
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
        json_auto_t *original = arbitrary_json(&seed, 3);
        char *text = json_dumps(original, JSON_ENCODE_ANY);
        size_t size = strlen(text);
        size_t at = arbitrary_below(&seed, (uint32_t)size);
        text[at] = (char)arbitrary_below(&seed, 256);

        struct herald_error error;
        json_auto_t *value = herald_json_parse(text, size, &error);
        json_auto_t *detail = value ? NULL : json_string(error.detail);
        free(text);
        cr_assert(value || json_string_length(detail) > 0);
        refused += !value;
    }
    cr_assert_gt(refused, 500);
}

Test(merge, follows_rfc_7396)
{
    static const char *const CASES[][3] = {
        {"{'a': 1, 'b': 2}", "{'a': 3, 'c': 4}", "{'a': 3, 'b': 2, 'c': 4}"},
        {"{'a': 1, 'b': 2}", "{'a': null, 'c': null}", "{'b': 2}"},
        {"{'a': {'b': 1, 'c': 2}}", "{'a': {'b': null, 'd': 3}}", "{'a': {'c': 2, 'd': 3}}"},
        {"{'a': [1, 2]}", "{'a': [null]}", "{'a': [null]}"},
        {"{'a': null}", "{'b': 1}", "{'a': null, 'b': 1}"},
        {"{}", "{'a': {'b': {'c': null}}}", "{'a': {'b': {}}}"},
        {"[1]", "{'a': 1}", "{'a': 1}"},
        {"{'a': 1}", "null", "null"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        json_auto_t *target = literal(CASES[i][0]);
        json_auto_t *patch = literal(CASES[i][1]);
        json_auto_t *expected = literal(CASES[i][2]);
        json_auto_t *merged = herald_json_merge(target, patch);
        cr_assert(json_equal(merged, expected), "%s on %s", CASES[i][1], CASES[i][0]);
    }
}

Test(merge, the_result_shares_nothing_with_its_arguments)
{
    json_auto_t *target = literal("{'kept': [1]}");
    json_auto_t *patch = literal("{'added': [2]}");
    json_auto_t *merged = herald_json_merge(target, patch);
    json_auto_t *copy = herald_json_merge(target, NULL);
    cr_assert(json_equal(copy, target));
    cr_assert_neq(json_object_get(copy, "kept"), json_object_get(target, "kept"));
    cr_assert_neq(json_object_get(merged, "kept"), json_object_get(target, "kept"));
    cr_assert_neq(json_object_get(merged, "added"), json_object_get(patch, "added"));
}

Test(merge, a_patch_applied_again_changes_nothing)
{
    uint64_t seed = 2;
    for (int round = 0; round < 500; round++) {
        json_auto_t *target = arbitrary_json(&seed, 3);
        json_auto_t *patch = arbitrary_json(&seed, 3);
        json_auto_t *once = herald_json_merge(target, patch);
        json_auto_t *twice = herald_json_merge(once, patch);
        cr_assert(json_equal(once, twice), "round %d", round);
    }
}

Test(members, one_that_is_absent_or_of_another_type_reads_as_nothing)
{
    json_auto_t *object = literal("{'text': 'a', 'integer': 7, 'flag': true}");
    cr_assert_str_eq(herald_text_at(object, "text"), "a");
    cr_assert_str_eq(herald_text_at(object, "integer"), "");
    cr_assert_str_eq(herald_text_at(NULL, "text"), "");
    cr_assert_eq(herald_integer_at(object, "integer"), 7);
    cr_assert_eq(herald_integer_at(object, "text"), 0);
    cr_assert(herald_flag_at(object, "flag"));
    cr_assert_not(herald_flag_at(object, "integer"));
    cr_assert_not(herald_flag_at(object, "absent"));
}

Test(members, a_list_holds_whole_strings_only)
{
    json_auto_t *list = literal("[1, 'north', 'south']");
    cr_assert(herald_json_lists(list, "south"));
    cr_assert_not(herald_json_lists(list, "nor"));
    cr_assert_not(herald_json_lists(NULL, "north"));
}
