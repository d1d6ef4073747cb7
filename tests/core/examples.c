/* Runs examples/SYSTEM.jsonl for every version of every registered system. */
#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void run_case(const struct herald_rules *rules, const char *system, const json_t *example)
{
    const char *name = herald_text_at(example, "name");
    const json_t *expected = json_object_get(example, "expect");
    struct herald_error error;
    json_auto_t *result = herald_resolve(rules, json_object_get(example, "request"), NULL, &error);
    cr_assert_not_null(result, "%s, %s: %s %s", system, name, error.pointer, error.detail);

    /* Brigade's cases were worked in exact fractions, and the rules carry millionths. */
    json_int_t slack = strcmp(system, "brigade") == 0;
    const json_t *first = json_at(result, "/exchanges/0");
    const json_t *after = json_object_get(result, "after");
    cr_expect(json_equal(json_at(first, "/outcome"), json_at(expected, "/outcome")) &&
                  json_includes(json_at(first, "/values"), json_at(expected, "/values"), slack) &&
                  json_includes(after, json_at(expected, "/after"), 0),
              "%s, %s: expected %s\nbut got %s with %s\nand %s", system, name, json_text(expected),
              herald_text_at(first, "outcome"), json_text(json_at(first, "/values")),
              json_text(after));
}

static void run_file(const char *system, int version)
{
    json_auto_t *path = json_sprintf(SOURCE_DIR "/tests/core/examples/%s.jsonl", system);
    FILE *file = fopen(json_string_value(path), "r");
    cr_assert_not_null(file, "%s needs worked examples in %s", system, json_string_value(path));

    struct herald_error error;
    RULES_AUTO rules = herald_rules_new(herald_system_find(system, version, &error), NULL, &error);
    char *line = NULL;
    size_t room = 0;
    int cases = 0;
    for (; getline(&line, &room, file) > 0; cases++) {
        json_auto_t *example = json_loads(line, 0, NULL);
        run_case(rules, system, example);
    }
    free(line);
    (void)fclose(file);
    cr_expect_gt(cases, 0);
}

Test(examples, every_worked_case_comes_out)
{
    const struct herald_system *system;
    for (size_t i = 0; (system = herald_system_at(i)); i++)
        for (int version = 1; version <= herald_system_version(system); version++)
            run_file(herald_system_id(system), version);
}
