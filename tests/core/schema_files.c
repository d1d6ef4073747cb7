/* The schemas in schema/, loaded as the daemon loads them. */
#include "literal.h"

#include <herald/json.h>
#include <herald/schema.h>

#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

static json_t *definitions;

static void load_definitions(void)
{
    glob_t files;
    cr_assert_eq(glob(SOURCE_DIR "/schema/api/*/*.json", 0, NULL, &files), 0);
    cr_assert_eq(glob(SOURCE_DIR "/schema/log/v1/entries/*.json", GLOB_APPEND, NULL, &files), 0);
    definitions = json_object();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *path = files.gl_pathv[i];
        json_error_t error;
        json_t *schema = json_load_file(path, JSON_REJECT_DUPLICATES, &error);
        cr_assert(schema, "%s: %s", path, error.text);

        *strrchr(path, '.') = '\0';
        const char *name = strrchr(path, '/') + 1;
        cr_assert_null(json_object_get(definitions, name), "two schemas are named %s", name);
        json_object_set_new(definitions, name, schema);
    }
    globfree(&files);
}

static void free_definitions(void)
{
    json_decref(definitions);
}

TestSuite(schema_files, .init = load_definitions, .fini = free_definitions);

static void assert_fits(const char *name, const json_t *schema, const json_t *value)
{
    struct herald_error error;
    cr_assert(herald_schema_check(schema, definitions, value, &error), "%s: %s", name,
              error.detail);
}

Test(schema_files, each_lints_and_describes_itself)
{
    const char *name;
    json_t *schema;
    json_object_foreach (definitions, name, schema) {
        struct herald_error error;
        cr_assert(herald_schema_lint(schema, definitions, &error), "%s: %s", name, error.detail);
        cr_assert(*herald_text_at(schema, "title"), "%s has no title", name);
        cr_assert(*herald_text_at(schema, "description"), "%s has no description", name);
    }
}

Test(schema_files, each_request_has_an_example_and_all_examples_and_defaults_pass)
{
    const char *name;
    json_t *schema;
    json_object_foreach (definitions, name, schema) {
        const json_t *examples = json_object_get(schema, "examples");
        bool is_request = strstr(name, "-request") || strstr(name, "-patch");
        cr_assert(examples || !is_request, "%s has no example", name);
        for (size_t i = 0; i < json_array_size(examples); i++) {
            const json_t *example = json_array_get(examples, i);
            json_auto_t *completed = herald_schema_complete(schema, definitions, example);
            assert_fits(name, schema, example);
            assert_fits(name, schema, completed);
        }
    }
}

/* What a field accepts: its schema, less the words about it. */
static json_t *constraints_of(const json_t *field)
{
    json_auto_t *words = literal("{'title': null, 'description': null, 'default': null}");
    return herald_json_merge(field, words);
}

static void assert_same_limits(const char *request, const char *entry)
{
    json_t *asked = json_object_get(json_object_get(definitions, request), "properties");
    json_t *logged = json_object_get(json_object_get(definitions, entry), "properties");
    int shared = 0;
    const char *key;
    json_t *field;
    json_object_foreach (asked, key, field) {
        json_auto_t *accepted = constraints_of(field);
        json_auto_t *held = constraints_of(json_object_get(logged, key));
        if (!json_object_get(logged, key))
            continue;
        /* A patch's null may be logged as the value that it stands for. */
        const json_t *unless_null = json_array_get(json_object_get(accepted, "anyOf"), 0);
        cr_assert(json_equal(accepted, held) || json_equal(unless_null, held), "%s: %s", entry,
                  key);
        shared++;
    }
    cr_assert_gt(shared, 0, "%s and %s", request, entry);
}

Test(schema_files, an_entry_holds_whatever_its_request_accepts)
{
    static const char *const PAIRS[][2] = {
        {"campaign-request", "campaign.created"},
        {"campaign-patch", "campaign.updated"},
        {"member-request", "member.added"},
        {"director-request", "director.designated"},
        {"revocation-request", "director.revoked"},
        {"rules-request", "rules.changed"},
        {"nation-request", "nation.created"},
        {"nation-patch", "nation.updated"},
        {"technology-request", "technology.created"},
        {"technology-patch", "technology.renamed"},
        {"holding-request", "technology.bought"},
        {"unit-request", "unit.raised"},
        {"unit-patch", "unit.edited"},
        {"review-request", "unit.reviewed"},
        {"battle-request", "battle.requested"},
        {"join-request", "battle.joined"},
        {"attack-request", "attack.filed"},
        {"answer-request", "attack.answered"},
        {"seal-request", "attack.sealed"},
        {"reveal-request", "attack.revealed"},
    };
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++)
        assert_same_limits(PAIRS[i][0], PAIRS[i][1]);
}

static void assert_verdicts(const char *name, const char *good, const char *bad)
{
    const json_t *schema = json_object_get(definitions, name);
    json_auto_t *accepted = literal(good);
    json_auto_t *refused = literal(bad);
    for (size_t i = 0; i < json_array_size(accepted); i++)
        assert_fits(name, schema, json_array_get(accepted, i));
    for (size_t i = 0; i < json_array_size(refused); i++) {
        struct herald_error error;
        cr_assert_not(herald_schema_check(schema, definitions, json_array_get(refused, i), &error),
                      "%s accepts item %zu of %s", name, i, bad);
    }
}

Test(schema_files, a_name_is_one_visible_line_in_any_script)
{
    assert_verdicts("name", "['Côte d’Azur 🚀', '大和', ' x ', '[/b][/table]', '`@everyone']",
                    "['', '  ', '\\u00a0\\u2003\\u200b\\u3000', 'a\\nb', 'a\\r', '\\ta',"
                    " 'a\\u007f', 'a\\u0085', 'a\\u2028']");
}

Test(schema_files, an_id_is_safe_in_a_path)
{
    assert_verdicts("id", "['a', '1st-army']", "['', '-a', 'A', 'a b', 'a/b', '..', 'a\\n', 'é']");
}

Test(schema_files, a_url_is_http_or_https_with_no_white_space)
{
    assert_verdicts("url", "['http://a.example', 'https://a.example/大和?p=1#2']",
                    "['javascript:alert(1)', 'https://', ' https://a', 'https://a b',"
                    " 'https://a\\n', 'https://a\\u00a0']");
}

Test(schema_files, a_nonce_is_hex_of_either_case)
{
    assert_verdicts("nonce", "['', 'aF0']", "['0x1f', 'g', 5]");
}

Test(schema_files, only_what_can_be_cleared_may_be_null_in_a_patch)
{
    assert_verdicts("nation-patch", "[{'players': null, 'science_adjustment': null}]",
                    "[{'name': null}, {'players': ['a', 'a']}, {'science_adjustment': 1001}]");
    assert_verdicts("unit-patch", "[{'technology': null}]", "[{'stats': null}, {'nation': null}]");
}
