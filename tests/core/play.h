/* Playing a request in a test. Requests and expected values are printf formats of JSON in which '
 * stands for ". Each function asserts that what it is asked for happens. */
#ifndef HERALD_TESTS_PLAY_H
#define HERALD_TESTS_PLAY_H

#include <criterion/criterion.h>
#include <herald/json.h>
#include <herald/resolve.h>

#define FORMAT_AT(place) __attribute__((format(printf, place, (place) + 1)))
#define RULES_AUTO __attribute__((cleanup(release_rules))) struct herald_rules *

/* A system's default rules. */
struct herald_rules *rules_of(const char *system);
void release_rules(struct herald_rules **rules);

FORMAT_AT(1) json_t *json_of(const char *format, ...);

/* The result of a request that lists its `dice`, once its steps have been redone. */
FORMAT_AT(2) json_t *play(const char *system, const char *request, ...);

FORMAT_AT(2) json_t *play_odds(const char *system, const char *request, ...);

/* Why a request is refused. */
FORMAT_AT(2) struct herald_error refusal(const char *system, const char *request, ...);

/* Fails unless the error has this code and pointer, and a detail that holds `words`. */
void expect_error(struct herald_error error, enum herald_code code, const char *pointer,
                  const char *words);

/* What a JSON Pointer names, or NULL. */
const json_t *json_at(const json_t *json, const char *pointer);

/* Fails unless `pointer` names the expected value. Objects may have more members than it lists. */
FORMAT_AT(3) void expect_at(const json_t *json, const char *pointer, const char *expected, ...);

/* The same for the first exchange's outcome, and for its values. */
void expect_outcome(const json_t *result, const char *outcome);
#define expect_values(result, ...) expect_at(result, "/exchanges/0/values", __VA_ARGS__)

/* Fails unless `pointer` names a chance within 10^-9 of `p`. */
void expect_chance(const json_t *odds, const char *pointer, double p);

/* Whether `actual` has all that `expected` has, with integers at most `slack` apart. */
bool json_includes(const json_t *actual, const json_t *expected, json_int_t slack);

/* The values that an exchange's steps give, worked out without the engine. */
json_t *redo_steps(const json_t *exchange);

/* For a failure's message. It lasts until the fourth call after. */
const char *json_text(const json_t *json);

#endif
