/* Plays requests for tests, and checks what comes back. */
#include "play.h"

#include "literal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PARSE_ARGUMENTS(json, format)                                                              \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    json_auto_t *(json) = parse(json_vsprintf(format, arguments));                                 \
    va_end(arguments)

static json_t *parse(json_t *formatted)
{
    json_t *json = literal(json_string_value(formatted));
    json_decref(formatted);
    return json;
}

const char *json_text(const json_t *json)
{
    static char texts[4][4096];
    static size_t turn;
    char *text = texts[turn++ % 4];
    char *whole = json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT);
    (void)snprintf(text, sizeof *texts, "%s", whole ? whole : "nothing");
    free(whole);
    return text;
}

struct herald_rules *rules_of(const char *system)
{
    struct herald_error error;
    const struct herald_system *found = herald_system_find(system, 0, &error);
    struct herald_rules *rules = found ? herald_rules_new(found, NULL, &error) : NULL;
    cr_assert_not_null(rules, "%s: %s %s", system, error.pointer, error.detail);
    return rules;
}

void release_rules(struct herald_rules **rules)
{
    herald_rules_release(*rules);
}

/* A test may play thousands of requests, so the last system's rules are kept. */
static const struct herald_rules *kept_rules(const char *system)
{
    static char kept_id[HERALD_POINTER_SIZE];
    static struct herald_rules *kept;
    if (strcmp(kept_id, system) != 0) {
        herald_rules_release(kept);
        kept = rules_of(system);
        (void)snprintf(kept_id, sizeof kept_id, "%s", system);
    }
    return kept;
}

json_t *json_of(const char *format, ...)
{
    PARSE_ARGUMENTS(json, format);
    return json_incref(json);
}

json_t *play(const char *system, const char *request, ...)
{
    PARSE_ARGUMENTS(json, request);
    struct herald_error error;
    json_t *result = herald_resolve(kept_rules(system), json, NULL, &error);
    cr_assert_not_null(result, "%s %s\n%s", error.pointer, error.detail, json_text(json));

    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange) {
        json_auto_t *redone = redo_steps(exchange);
        cr_assert(json_equal(redone, json_object_get(exchange, "values")),
                  "The steps give %s in %s", json_text(redone), json_text(exchange));
    }
    return result;
}

json_t *play_odds(const char *system, const char *request, ...)
{
    PARSE_ARGUMENTS(json, request);
    struct herald_error error;
    json_t *odds = herald_odds(kept_rules(system), json, &error);
    cr_assert_not_null(odds, "%s %s\n%s", error.pointer, error.detail, json_text(json));
    return odds;
}

struct herald_error refusal(const char *system, const char *request, ...)
{
    PARSE_ARGUMENTS(json, request);
    struct herald_error error = {0};
    struct herald_dice *dice = herald_dice_seeded((unsigned char[32]){0});
    json_auto_t *result = herald_resolve(kept_rules(system), json, dice, &error);
    herald_dice_free(dice);
    cr_assert_null(result, "Not refused: %s", json_text(json));
    return error;
}

void expect_error(struct herald_error error, enum herald_code code, const char *pointer,
                  const char *words)
{
    cr_expect(error.code == code && strcmp(error.pointer, pointer) == 0 &&
                  strstr(error.detail, words),
              "Expected %s at %s with \"%s\", not %s at %s: %s", herald_code_name(code), pointer,
              words, herald_code_name(error.code), error.pointer, error.detail);
}

const json_t *json_at(const json_t *json, const char *pointer)
{
    while (*pointer == '/') {
        size_t length = strcspn(++pointer, "/");
        json = json_is_array(json) ? json_array_get(json, strtoul(pointer, NULL, 10))
                                   : json_object_getn(json, pointer, length);
        pointer += length;
    }
    return json;
}

bool json_includes(const json_t *actual, const json_t *expected, json_int_t slack)
{
    if (json_is_integer(actual) && json_is_integer(expected))
        return llabs(json_integer_value(actual) - json_integer_value(expected)) <= slack;
    if (!json_is_object(actual) || !json_is_object(expected))
        return json_equal(actual, expected);
    const char *key;
    json_t *member;
    json_object_foreach ((json_t *)expected, key, member)
        if (!json_includes(json_object_get(actual, key), member, slack))
            return false;
    return true;
}

void expect_at(const json_t *json, const char *pointer, const char *expected, ...)
{
    PARSE_ARGUMENTS(wanted, expected);
    const json_t *actual = json_at(json, pointer);
    cr_expect(json_includes(actual, wanted, 0), "%s should be %s, not %s, in %s", pointer,
              json_text(wanted), json_text(actual), json_text(json));
}

void expect_outcome(const json_t *result, const char *outcome)
{
    expect_at(result, "/exchanges/0/outcome", "'%s'", outcome);
}

void expect_chance(const json_t *odds, const char *pointer, double p)
{
    double actual = json_number_value(json_at(odds, pointer));
    cr_expect(fabs(actual - p) < 1e-9, "%s should be %.10f, not %.10f", pointer, p, actual);
}
