/* Every system's sample war gives posts that tell its results. */
#include "dialects.h"
#include "harness/harness.h"

TestSuite(system_posts, .init = start_demo, .fini = finish_test, .timeout = TEST_SECONDS);

static const char *post_of(const char *path, const char *format)
{
    const struct response *report = GET(NULL, "%s/report?format=%s", path, format);
    assert_status(report, 200);
    assert_inert(report->text, format);
    assert_lacks(report->text, "millionths");
    cr_assert(strcmp(format, "discord") != 0 || utf16_length(report->text) <= 2000);
    return as_read(report->text, format);
}

static void check_attack(const char *battle, json_t *attack, const char *format)
{
    const char *post = post_of(text_of("%s/attacks/%d", battle, number_at(attack, "/id")), format);
    assert_contains(post, string_at(attack, "/input/attackers/0/name"));
    assert_contains(post, string_at(attack, "/result/exchanges/0/summary"));
    json_t *label = value_at(attack, "/situation/modifiers/0/label");
    if (label && strcmp(format, "discord") != 0)
        assert_contains(post, json_string_value(label));
}

Test(system_posts, each_result_is_told_in_each_format)
{
    const struct response *systems = GET(NULL, "/v1/systems");
    cr_assert_gt(length_at(systems, "/items"), 0);
    for (int war = 0; war < length_at(systems, "/items"); war++) {
        const char *system = string_at(systems, text_of("/items/%d/id", war));
        const char *battle =
            text_of("/v1/campaigns/%s/battles/1",
                    string_at(GET(NULL, "/v1/systems/%s/demo", system), "/campaign/id"));
        assert_status(POST("director", text_of("%s/roll", battle), "{}"), 200);
        json_t *attacks = value_at(GET(NULL, "%s/attacks?status=rolled", battle), "/items");
        for (size_t format = 0; format < FORMAT_COUNT; format++) {
            assert_contains(post_of(battle, FORMATS[format]), "Rating");
            assert_contains(post_of(text_of("%s/rounds/1", battle), FORMATS[format]), "Strength");
            for (size_t index = 0; index < json_array_size(attacks); index++)
                check_attack(battle, json_array_get(attacks, index), FORMATS[format]);
        }
    }
}

Test(system_posts, factors_on_a_value_in_millionths_are_plain_numbers)
{
    const char *post = post_of("/v1/campaigns/river-war/battles/1/attacks/1", "text");
    assert_contains(post, "Royal Siege Train, strength = 2,400: 200 men +200; "
                          "Siege artillery ×24; "
                          "Against a level 2 fortification ×0.5\n");
    assert_lacks(post, "To the nearest man");
}
