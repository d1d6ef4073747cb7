/* The canonical bytes that are hashed and signed. */
#include "literal.h"

#include <herald/json.h>

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_bytes_of(const json_t *value, const char *expected)
{
    struct herald_error error;
    size_t size;
    char *bytes = herald_json_canonical(value, &size, &error);
    cr_assert(bytes, "%s", error.detail);
    cr_assert_str_eq(bytes, expected);
    cr_assert_eq(size, strlen(expected));
    free(bytes);
}

static void assert_bytes(const char *text, const char *expected)
{
    json_auto_t *value = literal(text);
    assert_bytes_of(value, expected);
}

static void assert_refused_at(const char *text, const char *pointer)
{
    json_auto_t *value = literal(text);
    struct herald_error error;
    size_t size;
    cr_assert_null(herald_json_canonical(value, &size, &error), "%s", text);
    cr_assert_eq(error.code, HERALD_INVALID);
    cr_assert_str_eq(error.pointer, pointer);
}

Test(canonical, compact_keeps_the_order_and_takes_what_a_log_cannot)
{
    static const char TEXT[] =
        "{\"z\":[0.25,1.0,1e-07,-9223372036854775808],\"é\":\"\\n\",\"a\":{}}";
    json_auto_t *value = json_loads(TEXT, 0, NULL);
    char *bytes = herald_json_compact(value, NULL);
    cr_expect_str_eq(bytes, TEXT);
    free(bytes);
}

Test(canonical, keys_are_sorted_at_every_depth_with_no_spaces)
{
    assert_bytes(
        "{'b': [true, {'y': null, 'x': false}], 'aa': [], 'a': {}, 'B': 0, '9': 1, '10': 2}",
        "{\"10\":2,\"9\":1,\"B\":0,\"a\":{},\"aa\":[],"
        "\"b\":[true,{\"x\":false,\"y\":null}]}");
}

Test(canonical, the_string_of_rfc_8785_section_3_2_2_comes_out_as_there)
{
    assert_bytes("'\\u20ac$\\u000F\\u000aA\\u0027\\u0042\\u0022\\u005c\\\\\\\"\\/'",
                 "\"€$\\u000f\\nA'B\\\"\\\\\\\\\\\"/\"");
}

Test(canonical, controls_take_the_short_escape_or_lower_case_hex)
{
    assert_bytes("'\\u0000\\u0008\\u0009\\u000A\\u000B\\u000C\\u000D\\u001F'",
                 "\"\\u0000\\b\\t\\n\\u000b\\f\\r\\u001f\"");
}

Test(canonical, nothing_else_is_escaped)
{
    assert_bytes("'\\u007f\\u2028 C\\u00f4te d\\u2019Azur \\ud83d\\ude80 大和'",
                 "\"\x7f\xe2\x80\xa8 Côte d’Azur 🚀 大和\"");
}

Test(canonical, integers_reach_two_to_the_53_less_one)
{
    assert_bytes("[-0, -1, 9007199254740991, -9007199254740991]",
                 "[0,-1,9007199254740991,-9007199254740991]");
    assert_refused_at("[9007199254740992]", "/0");
    assert_refused_at("[0, -9007199254740992]", "/1");
    assert_refused_at("-9223372036854775808", "");
}

Test(canonical, a_fraction_is_refused_where_it_stands)
{
    assert_refused_at("{'a/b': [{'c~': 1.5}]}", "/a~1b/0/c~0");
    assert_refused_at("{'a': 1.0}", "/a");
}

Test(canonical, a_key_that_is_not_ascii_is_refused)
{
    assert_refused_at("{'rules': {'côte': 1}}", "/rules/côte");
}

/* jansson sorts ASCII keys the same way, and differs only in hex letters, which these lack. */
static void assert_agrees_with_jansson(const json_t *value)
{
    char *expected = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_SORT_KEYS);
    assert_bytes_of(value, expected);
    free(expected);
}

Test(canonical, agrees_with_a_second_writer_on_arbitrary_values)
{
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        json_auto_t *value = arbitrary_json(&seed, 4);
        assert_agrees_with_jansson(value);
    }
}

Test(canonical, objects_of_every_size_are_sorted)
{
    json_auto_t *object = json_object();
    for (int i = 200; i > 0; i--) {
        char key[16];
        snprintf(key, sizeof key, "unit-%d", i);
        json_object_set_new(object, key, json_integer(i));
        assert_agrees_with_jansson(object);
    }
}
