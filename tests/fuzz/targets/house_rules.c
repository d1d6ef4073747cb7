/* Fuzzes house rules, and fights under those that pass. An input is {system, rules, request}. */
#include "fight.h"
#include "projection/rules_cache.h"

#include <herald/schema.h>

static void require_describable(const struct herald_rules *rules)
{
    struct herald_error error;
    json_auto_t *description = herald_rules_describe(rules);
    require_shape("system", description);
    require(herald_schema_lint(herald_stats_schema(rules), NULL, &error), "At %s: %s",
            error.pointer, error.detail);
    for (json_int_t science = -HERALD_MAX_SCIENCE; science <= HERALD_MAX_SCIENCE; science += 500) {
        json_auto_t *modifiers = herald_science_modifiers(rules, science);
        require(json_is_object(modifiers), "A rating of %lld has no modifiers.", science);
    }
}

bool fuzz(const char *text, size_t size)
{
    struct herald_error error = {0};
    json_auto_t *input = herald_json_parse(text, size, &error);
    const struct herald_system *system = fuzz_system(herald_text_at(input, "system"));
    if (!system)
        return false;

    rules_auto *rules = herald_rules_new(system, json_object_get(input, "rules"), &error);
    if (!rules) {
        require_clear(&error);
        return false;
    }
    require_describable(rules);
    const json_t *request = json_object_get(input, "request");
    if (request)
        fight_try(rules, request);
    return true;
}
