/* The helpers of the tests of rulesets. */
#include "trial.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdio.h>

struct herald_rules *rules_from(const char *ruleset)
{
    struct herald_error error;
    struct herald_rules *rules =
        herald_rules_from_ruleset(ruleset, strlen(ruleset), NULL, 0, NULL, &error);
    cr_assert_not_null(rules, "%s\n%.2000s", error.detail, ruleset);
    return rules;
}

json_t *faults_of(const char *ruleset)
{
    struct herald_error error;
    json_t *faults;
    herald_rules_release(
        herald_rules_from_ruleset(ruleset, strlen(ruleset), NULL, 0, &faults, &error));
    return faults;
}

json_t *resolve_seeded(const struct herald_rules *rules, const json_t *request, unsigned seed)
{
    unsigned char bytes[32] = {(unsigned char)seed, (unsigned char)(seed >> 8)};
    struct herald_dice *dice = herald_dice_seeded(bytes);
    struct herald_error error;
    json_t *result = herald_resolve(rules, request, dice, &error);
    herald_dice_free(dice);
    if (!result)
        cr_assert_fail("%s %s\nfor %s", error.pointer, error.detail, json_text(request));
    return result;
}

__attribute__((format(printf, 1, 0))) static json_t *request_of(const char *format, va_list values)
{
    herald_buffer_auto text = {0};
    herald_buffer_vprint(&text, format, values);
    return json_of("%s", text.bytes);
}

json_t *try_ruleset(const char *ruleset, const char *request, ...)
{
    va_list values;
    va_start(values, request);
    json_auto_t *json = request_of(request, values);
    va_end(values);
    RULES_AUTO rules = rules_from(ruleset);
    return resolve_seeded(rules, json, 0);
}

json_t *weigh_ruleset(const char *ruleset, const char *request, ...)
{
    va_list values;
    va_start(values, request);
    json_auto_t *json = request_of(request, values);
    va_end(values);
    RULES_AUTO rules = rules_from(ruleset);
    struct herald_error error;
    json_t *odds = herald_odds(rules, json, &error);
    cr_assert_not_null(odds, "%s %s", error.pointer, error.detail);
    return odds;
}

char *example_text(const char *name)
{
    herald_buffer_auto text = {0};
    herald_buffer_print(&text, "%s/tests/core/ruleset/examples/%s", SOURCE_DIR, name);
    FILE *file = fopen(text.bytes, "re");
    cr_assert_not_null(file, "%s", text.bytes);
    herald_buffer_cut(&text, 0);
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file));)
        herald_buffer_add(&text, block, size);
    fclose(file);
    return herald_buffer_take(&text);
}

json_t *example_lines(const char *name)
{
    herald_text_auto *text = example_text(name);
    json_t *lines = json_array();
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        json_array_append_new(lines, json_loads(line, JSON_DISABLE_EOF_CHECK, NULL));
    return lines;
}

json_t *crowd_of(const char *prefix, int count, const char *stats)
{
    json_t *units = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(units, json_of("{'id':'%s%d','stats':%s}", prefix, i, stats));
    return units;
}

double chance_of(const json_t *spread, json_int_t value)
{
    size_t index;
    json_t *share;
    json_array_foreach (spread, index, share)
        if (herald_integer_at(share, "value") == value)
            return json_number_value(json_object_get(share, "p"));
    return 0;
}

static bool has_shape(const json_t *actual, json_t *expected)
{
    bool has = json_typeof(expected) == (actual ? json_typeof(actual) : JSON_NULL) &&
               json_array_size(actual) == json_array_size(expected);
    size_t index;
    const char *key;
    json_t *part;
    json_array_foreach (expected, index, part)
        has = has && has_shape(json_array_get(actual, index), part);
    json_object_foreach (expected, key, part)
        has = has && has_shape(json_object_get(actual, key), part);
    return has &&
           (json_is_array(expected) || json_is_object(expected) || json_equal(actual, expected));
}

void expect_shape(const json_t *json, const char *pointer, const char *expected)
{
    json_auto_t *shape = json_of("%s", expected);
    cr_expect(has_shape(json_at(json, pointer), shape), "%s should be like %s in %s", pointer,
              expected, json_text(json));
}

void expect_words(const json_t *json, const char *pointer, const char *words)
{
    const char *text = json_string_value(json_at(json, pointer));
    cr_expect(text && strstr(text, words), "%s lacks \"%s\" in %s", pointer, words,
              json_text(json));
}
