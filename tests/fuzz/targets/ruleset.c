/* Fuzzes the reading and checking of rulesets. An input is the text, and is also tried as a plain
 * roll. */
#include "fuzz.h"
#include "projection/rules_cache.h"

#include <herald/ruleset.h>
#include <herald/schema.h>

static json_int_t count_lines(const char *text, size_t size)
{
    json_int_t lines = 1;
    for (size_t at = 0; at < size; at++)
        lines += text[at] == '\n' || text[at] == '\r';
    return lines;
}

/* Each is in the text, and comes no earlier than the one before. */
static void require_placed(const json_t *faults, const char *text, size_t size)
{
    json_int_t last_line = count_lines(text, size);
    json_int_t previous = 1;
    size_t index;
    json_t *fault;
    json_array_foreach (faults, index, fault) {
        require_shape("ruleset-warning", fault);
        const char *detail = herald_text_at(fault, "detail");
        json_int_t line = herald_integer_at(fault, "line");
        require(*detail, "Line %lld has a fault with no words.", line);
        require(line >= previous && line <= last_line, "Line %lld: %s", line, detail);
        require(herald_integer_at(fault, "column") <= (json_int_t)size + 1, "%s", detail);
        previous = line;
    }
}

static void require_lawful_schema(const json_t *schema)
{
    struct herald_error error;
    require(herald_schema_lint(schema, NULL, &error), "At %s: %s", error.pointer, error.detail);
}

static void require_describable(const struct herald_rules *rules, const char *text, size_t size)
{
    json_auto_t *description = herald_rules_describe(rules);
    require_shape("system", description);
    require_placed(json_object_get(description, "warnings"), text, size);
    json_auto_t *as_given = json_stringn(text, size);
    require(json_equal(as_given, json_object_get(description, "ruleset")), "The text changed.");

    require_lawful_schema(herald_stats_schema(rules));
    require_lawful_schema(herald_nation_stats_schema(rules));
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(description, "actions"), index, action)
        require_lawful_schema(json_object_get(action, "situation"));
}

static bool try_as_formula(const char *text, size_t size)
{
    json_auto_t *formula = json_stringn(text, size);
    if (!formula)
        return false;
    json_auto_t *faults = herald_formula_faults(json_string_value(formula));
    require_placed(faults, text, size);
    return json_array_size(faults) == 0;
}

bool fuzz(const char *text, size_t size)
{
    struct herald_error error = {0};
    json_auto_t *faults = NULL;
    rules_auto *rules = herald_rules_from_ruleset(text, size, NULL, 0, &faults, &error);
    if (rules) {
        require_describable(rules, text, size);
        return true;
    }
    require_clear(&error);
    require(json_array_size(faults), "It was refused with no line: %s", error.detail);
    require_placed(faults, text, size);
    return try_as_formula(text, size);
}
