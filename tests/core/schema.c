/* What each keyword of the schema subset accepts, and what it says when it refuses. */
#include "literal.h"

#include <herald/json.h>
#include <herald/schema.h>

#include <criterion/criterion.h>
#include <string.h>

static const char DEFINITIONS[] =
    "{'count': {'type': 'integer', 'minimum': 0, 'default': 1}, 'text': {'type': 'string'},"
    " 'circle': {'anyOf': [{'$ref': '#/$defs/circle'}]},"
    " 'tree': {'type': 'array', 'items': {'$ref': '#/$defs/tree'}}}";

static const char UNIT[] = "{'properties': {'name': {'type': 'string'}, 'ready': {'maximum': 9}},"
                           " 'required': ['name'], 'additionalProperties': false}";

static struct herald_error fault_of(const char *schema_text, const char *value_text)
{
    json_auto_t *definitions = literal(DEFINITIONS);
    json_auto_t *schema = literal(schema_text);
    json_auto_t *value = literal(value_text);
    struct herald_error error = {HERALD_OK};
    cr_assert(herald_schema_lint(schema, definitions, &error), "%s", error.detail);
    bool sound = herald_schema_check(schema, definitions, value, &error);
    cr_assert_eq(error.code, sound ? HERALD_OK : HERALD_INVALID);

    /* A compiled schema says just the same. */
    json_object_del(definitions, "circle");
    json_object_set(definitions, "subject", schema);
    struct herald_error compiled = {HERALD_OK};
    struct herald_schemas *schemas = herald_schemas_new(definitions, &compiled);
    cr_assert_not_null(schemas, "%s", compiled.detail);
    cr_assert_eq(herald_schemas_check(schemas, "subject", value, &compiled), sound);
    cr_assert_str_eq(compiled.detail, error.detail);
    cr_assert_str_eq(compiled.pointer, error.pointer);
    herald_schemas_free(schemas);
    return error;
}

static void accepts(const char *schema, const char *value)
{
    struct herald_error error = fault_of(schema, value);
    cr_assert_eq(error.code, HERALD_OK, "%s: %s", value, error.detail);
}

static void refuses(const char *schema, const char *value, const char *pointer, const char *words)
{
    struct herald_error error = fault_of(schema, value);
    cr_assert(strstr(error.detail, words), "%s: %s", value, error.detail);
    cr_assert_str_eq(error.pointer, pointer);
}

Test(schema, a_wrong_type_is_told_the_right_ones)
{
    accepts("{'type': ['string', 'null']}", "null");
    accepts("{'type': 'number'}", "1");
    accepts("{'type': 'boolean'}", "false");
    refuses("{'type': ['string', 'null']}", "5", "", "must be a string or null, not 5.");
    refuses("{'type': 'object'}", "[]", "", "must be an object, not a list.");
    refuses("{'type': 'integer'}", "'5'", "", "must be a whole number, not a string.");
}

Test(schema, an_integer_has_no_decimal_point)
{
    refuses("{'type': 'integer'}", "1.5", "", "no decimal point");
    refuses("{'type': 'integer'}", "1.0", "", "no decimal point");
}

Test(schema, a_wrong_word_is_named_with_the_nearest_right_one)
{
    static const char SCHEMA[] =
        "{'properties': {'tactic': {'enum': ['assault', 'ambush', 'dig']}}}";
    accepts(SCHEMA, "{'tactic': 'dig'}");
    refuses(SCHEMA, "{'tactic': 'ambsh'}", "/tactic",
            "\"tactic\" cannot be \"ambsh\". Did you mean \"ambush\"? "
            "Use \"assault\", \"ambush\" or \"dig\".");
    refuses("{'propertyNames': {'enum': ['camel']}}", "{'camle': 1}", "/camle",
            "\"camle\" is not known here. Did you mean \"camel\"?");
}

Test(schema, the_nearest_word_survives_swaps_capitals_and_shortening)
{
    json_auto_t *words = literal("['ship', 'artillery', 'light-tank', 'main-battle-tank', 'shot']");
    cr_assert_str_eq(herald_nearest_word(words, "sihp"), "ship");
    cr_assert_str_eq(herald_nearest_word(words, "SHOT"), "shot");
    cr_assert_str_eq(herald_nearest_word(words, "artil"), "artillery");
    cr_assert_str_eq(herald_nearest_word(words, "Main Battle Tank"), "main-battle-tank");
    cr_assert_null(herald_nearest_word(NULL, "ship"));
}

Test(schema, a_huge_wrong_word_leaves_room_for_the_advice)
{
    char word[5000] = "";
    memset(word, 'x', sizeof word - 1);
    word[0] = word[sizeof word - 2] = '"';
    refuses("{'enum': ['a', 'b']}", word, "", "Use \"a\" or \"b\".");
}

Test(schema, a_constant_is_the_only_value)
{
    accepts("{'const': 1}", "1");
    refuses("{'const': 1}", "2", "", "must be 1.");
}

Test(schema, bounds_are_inclusive_and_exact)
{
    accepts("{'minimum': 1, 'maximum': 1}", "1");
    refuses("{'minimum': 1, 'maximum': 9}", "10", "", "must be from 1 to 9, not 10.");
    refuses("{'minimum': 1}", "0.5", "", "must be at least 1, not 0.5.");
    refuses("{'maximum': 9007199254740992}", "9007199254740993", "", "must be at most");
}

Test(schema, length_is_in_characters)
{
    accepts("{'minLength': 3, 'maxLength': 3}", "'大和🚀'");
    refuses("{'maxLength': 2}", "'大和🚀'", "", "at most 2 characters, but has 3.");
    refuses("{'minLength': 1}", "''", "", "at least 1 character, but has 0.");
}

Test(schema, a_failed_pattern_is_put_in_the_words_of_the_schema)
{
    refuses("{'pattern': '^a$', 'x-expected': 'the letter a'}", "'b'", "", "must be the letter a.");
    refuses("{'pattern': '^a$'}", "'b'", "", "The value is not written in the right form.");
    refuses("{'pattern': '^a$', 'examples': ['a']}", "'b'", "", "An example is \"a\".");
}

Test(schema, lists_and_objects_are_counted)
{
    accepts("{'minItems': 1, 'maxItems': 1}", "[0]");
    refuses("{'minItems': 2}", "[0]", "", "at least 2 items, but has 1.");
    refuses("{'maxItems': 1}", "[0, 0]", "", "at most 1 item, but has 2.");
    refuses("{'minProperties': 1}", "{}", "", "at least 1 field");
    refuses("{'maxProperties': 1}", "{'a': 0, 'b': 0}", "", "at most 1 field");
}

Test(schema, a_repeated_item_is_pointed_at)
{
    accepts("{'uniqueItems': false}", "['a', 'a']");
    refuses("{'uniqueItems': true}", "['a', 'b', 'a']", "/2", "has \"a\" twice");
}

Test(schema, a_missing_member_is_pointed_at)
{
    refuses(UNIT, "{'ready': 1}", "/name", "\"name\" is required.");
}

Test(schema, a_misspelt_field_comes_before_the_one_that_it_leaves_missing)
{
    refuses(UNIT, "{'nmae': 'x'}", "/nmae", "\"nmae\" is an unknown field. Did you mean \"name\"?");
}

Test(schema, other_members_and_their_names_can_have_schemas)
{
    static const char SCHEMA[] = "{'propertyNames': {'maxLength': 4}, 'properties': {'name': {}},"
                                 " 'additionalProperties': {'items': {'items': {'minimum': 0}}}}";
    accepts(SCHEMA, "{'name': [[-1]], 'a': [[0]]}");
    refuses(SCHEMA, "{'a/~': [[], [0, -1]]}", "/a~1~0/1/1", "\"a/~[1][1]\" must be at least 0");
    refuses(SCHEMA, "{'longer': []}", "/longer", "at most 4 characters");
}

Test(schema, a_reference_holds_together_with_its_siblings)
{
    static const char SCHEMA[] = "{'$ref': '#/$defs/count', 'maximum': 5}";
    accepts(SCHEMA, "5");
    refuses(SCHEMA, "-1", "", "at least 0");
    refuses(SCHEMA, "6", "", "at most 5");
    refuses("{'$ref': '#/$defs/tree'}", "[[], [[1]]]", "/1/0/0", "must be a list");
}

Test(schema, alternatives_report_the_one_that_was_meant)
{
    static const char SCHEMA[] = "{'anyOf': [{'$ref': '#/$defs/text'}, {'$ref': '#/$defs/count'}]}";
    accepts(SCHEMA, "'a'");
    accepts(SCHEMA, "1");
    refuses(SCHEMA, "-1", "", "at least 0");
    refuses("{'anyOf': [{'required': ['a', 'b']}, {'required': ['c']}]}", "{}", "/c", "required");
    refuses("{'anyOf': [{'const': 1}, {'const': 2}], 'x-expected': 'few'}", "3", "", "be few.");
}

Test(schema, a_missing_schema_accepts_nothing)
{
    struct herald_error error;
    cr_assert_not(herald_schema_check(NULL, NULL, json_true(), &error));
    cr_assert_eq(error.code, HERALD_INTERNAL);
}

Test(schema, faults_are_listed_up_to_a_hundred)
{
    json_auto_t *schema = json_pack("{so}", "items", literal(UNIT));
    json_auto_t *units = json_array();
    for (int i = 0; i < 40; i++)
        json_array_append_new(units, literal("{'ready': 10, 'x': 1}"));
    json_auto_t *faults = herald_schema_faults(schema, NULL, units);
    cr_assert_eq(json_array_size(faults), 100);
    cr_assert_str_eq(herald_text_at(json_array_get(faults, 0), "pointer"), "/0/ready");
    cr_assert_str_eq(herald_text_at(json_array_get(faults, 1), "pointer"), "/0/x");
    cr_assert_str_eq(herald_text_at(json_array_get(faults, 2), "pointer"), "/0/name");
}

Test(schema, a_check_gives_the_first_of_the_listed_faults)
{
    json_auto_t *schema = literal(
        "{'type': ['object', 'array', 'string'], 'maxLength': 3, 'uniqueItems': true,"
        " 'items': {'enum': [null, true, 'a']}, 'required': ['a'], 'additionalProperties':"
        " {'anyOf': [{'minimum': 0, 'type': 'integer'}, {'additionalProperties': false}]}}");
    uint64_t seed = 4;
    int sound = 0;
    for (int round = 0; round < 1000; round++) {
        json_auto_t *value = arbitrary_json(&seed, 2);
        json_auto_t *faults = herald_schema_faults(schema, NULL, value);
        struct herald_error error = {HERALD_OK};
        sound += herald_schema_check(schema, NULL, value, &error);
        cr_assert_str_eq(error.pointer, herald_text_at(json_array_get(faults, 0), "pointer"));
        cr_assert_str_eq(error.detail, herald_text_at(json_array_get(faults, 0), "detail"));
    }
    cr_assert(sound > 50 && sound < 950, "%d sound", sound);
}

Test(schema, defaults_are_filled_in_at_every_depth_of_a_copy)
{
    json_auto_t *definitions = literal(DEFINITIONS);
    json_auto_t *schema = literal("{'properties': {'given': {'default': 1}, 'plain': {}, "
                                  "'referred': {'$ref': '#/$defs/count'},"
                                  " 'own': {'$ref': '#/$defs/count', 'default': 2},"
                                  " 'nested': {'default': {}, 'properties': {'a': {'default': 3}}},"
                                  " 'list': {'items': {'anyOf': [{'type': 'null'}, {'properties': "
                                  "{'b': {'default': 4}}}]}}}}");
    json_auto_t *value = literal("{'given': 0, 'list': [null, {}]}");
    json_auto_t *before = json_deep_copy(value);
    json_auto_t *expected = literal(
        "{'given': 0, 'referred': 1, 'own': 2, 'nested': {'a': 3}, 'list': [null, {'b': 4}]}");
    json_auto_t *completed = herald_schema_complete(schema, definitions, value);
    cr_assert(json_equal(completed, expected));
    cr_assert(json_equal(value, before));
}

Test(schema, lint_points_at_what_the_checker_would_misread)
{
    static const char *const CASES[][2] = {
        {"{'oneOf': []}", "/oneOf"},
        {"{'properties': {'a': {'items': {'maxlength': 1}}}}", "/properties/a/items/maxlength"},
        {"{'anyOf': [{}, {'type': 'int'}]}", "/anyOf/1/type"},
        {"{'additionalProperties': {'$ref': '#/$defs/absent'}}", "/additionalProperties/$ref"},
        {"{'$ref': '#/$defs/circle'}", "/$ref"},
        {"{'pattern': '^(a|b$'}", "/pattern"},
        {"{'required': [1]}", "/required"},
        {"{'maxItems': -1}", "/maxItems"},
        {"{'minimum': '1'}", "/minimum"},
        {"{'enum': []}", "/enum"},
        {"{'items': [{}]}", "/items"},
    };
    json_auto_t *definitions = literal(DEFINITIONS);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        json_auto_t *schema = literal(CASES[i][0]);
        struct herald_error error;
        cr_assert_not(herald_schema_lint(schema, definitions, &error), "%s", CASES[i][0]);
        cr_assert_str_eq(error.pointer, CASES[i][1]);
    }
}

Test(schema, annotations_check_nothing)
{
    accepts("{'$schema': 's', 'title': 't', 'description': 'd', 'format': 'uri', 'default': 1,"
            " 'examples': [1], 'x-anything': {'type': 'null'}}",
            "'not a uri'");
}
