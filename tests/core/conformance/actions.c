/* What must hold for every action of every system, on random valid requests. */
#include "generate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A run fails if it cannot find its valid requests in this many tries for each. */
enum {
    TRIES_FOR_EACH = 60,
    ROLLS = 250,
    EFFORT = 3,
    HOUSE_RULES = 40
};

struct trial {
    const struct herald_rules *rules;
    const json_t *action;
    const json_t *request;
    unsigned number;
};

typedef void property(const struct trial *trial);

#define MUST(trial, condition, what, json)                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            cr_assert_fail("%s: %s\nfor %s", what, json_text(json), json_text((trial)->request));  \
    } while (0)

static json_t *roll(const struct trial *trial, unsigned seed)
{
    unsigned char bytes[32] = {(unsigned char)seed, (unsigned char)(seed >> 8)};
    struct herald_dice *dice = herald_dice_seeded(bytes);
    struct herald_error error;
    json_t *result = herald_resolve(trial->rules, trial->request, dice, &error);
    herald_dice_free(dice);
    MUST(trial, result, error.detail, NULL);
    return result;
}

/* Gives the number of valid requests that it found. */
static unsigned try_action(struct trial trial, struct generator *generator, unsigned wanted,
                           property *holds)
{
    for (unsigned tries = 0; trial.number < wanted && tries < wanted * TRIES_FOR_EACH; tries++) {
        json_auto_t *request = generate_request(generator, trial.action);
        struct herald_error error;
        trial.request = request;
        if (herald_check(trial.rules, request, &error)) {
            holds(&trial);
            trial.number++;
        } else {
            MUST(&trial, error.code == HERALD_INVALID || error.code == HERALD_CANNOT_ACT,
                 error.detail, NULL);
        }
    }
    return trial.number;
}

static void on_every_action(unsigned wanted, bool extreme, property *holds)
{
    const struct herald_system *system;
    for (size_t i = 0; (system = every_version_at(i)); i++) {
        RULES_AUTO rules = default_rules(system);
        json_auto_t *description = herald_rules_describe(rules);
        json_auto_t *demo = herald_system_demo(system);
        struct generator generator = {1, description, demo, extreme};
        size_t index;
        json_t *action;
        json_array_foreach (json_object_get(description, "actions"), index, action) {
            unsigned found = try_action((struct trial){rules, action}, &generator, wanted, holds);
            cr_expect_eq(found, wanted, "%s %s: only %u random requests were valid",
                         herald_system_id(system), herald_text_at(action, "id"), found);
        }
    }
}

static void replays(const struct trial *trial)
{
    json_auto_t *result = roll(trial, trial->number);
    json_auto_t *again = roll(trial, trial->number);
    MUST(trial, json_equal(result, again), "The same seed gave another result", again);

    json_t *faces = json_array();
    size_t index;
    size_t place;
    json_t *exchange;
    json_t *thrown;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange)
        json_array_foreach (json_object_get(exchange, "throws"), place, thrown)
            json_array_extend(faces, json_object_get(thrown, "faces"));
    json_auto_t *scripted = json_deep_copy(trial->request);
    json_object_set_new(scripted, "dice", faces);
    struct herald_error error;
    json_auto_t *replayed = herald_resolve(trial->rules, scripted, NULL, &error);
    MUST(trial, json_equal(result, replayed), "The same faces gave another result", replayed);
}

static void check_after(const struct trial *trial, const json_t *after, const char *side,
                        bool fixed)
{
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(trial->request, side), index, unit) {
        struct herald_error error = {0};
        const json_t *stats = json_object_get(after, herald_text_at(unit, "id"));
        json_auto_t *again = herald_stats_complete(trial->rules, stats, &error);
        MUST(trial, again, error.detail, stats);
        MUST(trial, json_equal(again, stats), "`after` is not whole", stats);
        MUST(trial, herald_stats_strength(trial->rules, stats) >= 0, "Strength is negative", stats);

        json_auto_t *began =
            herald_stats_complete(trial->rules, json_object_get(unit, "stats"), &error);
        json_auto_t *changing = fixed ? json_object() : herald_stats_changing(trial->rules, stats);
        json_object_update(began, changing);
        MUST(trial, json_equal(began, stats), "A stat changed that may not", stats);
    }
}

static void is_sound(const struct trial *trial)
{
    json_auto_t *result = roll(trial, trial->number);
    size_t index;
    json_t *exchange;
    json_array_foreach (json_object_get(result, "exchanges"), index, exchange) {
        json_auto_t *redone = redo_steps(exchange);
        MUST(trial, json_equal(redone, json_object_get(exchange, "values")),
             "The steps give other values", exchange);
        MUST(trial, *herald_text_at(exchange, "summary"), "There is no summary", exchange);
    }

    const json_t *after = json_object_get(result, "after");
    check_after(trial, after, "attackers", herald_flag_at(trial->action, "one_way"));
    check_after(trial, after, "defenders", false);

    struct herald_error error;
    char *bytes = herald_json_canonical(result, &index, &error);
    MUST(trial, bytes, error.detail, result);
    free(bytes);
}

/* Five standard errors of the rolls, and of the odds if they are sampled. */
static void check_share(const struct trial *trial, const json_t *odds, double p, int seen)
{
    double share = (double)seen / ROLLS;
    double middle = (p + share) / 2;
    double slack = 5 * sqrt(middle * (1 - middle) / ROLLS) + 2.0 / ROLLS +
                   2.5 * json_number_value(json_object_get(odds, "margin"));
    MUST(trial, fabs(share - p) <= slack, "The odds disagree with the rolls", odds);
}

static void check_outcomes(const struct trial *trial, const json_t *odds, const json_t *results)
{
    double total = 0;
    size_t index;
    size_t place;
    json_t *outcome;
    json_t *result;
    json_array_foreach (json_object_get(trial->action, "outcomes"), index, outcome) {
        int seen = 0;
        json_array_foreach (results, place, result)
            seen += json_equal(json_at(result, "/exchanges/0/outcome"), outcome);
        double p = json_number_value(
            json_object_get(json_at(odds, "/outcomes"), json_string_value(outcome)));
        check_share(trial, odds, p, seen);
        total += p;
    }
    MUST(trial, fabs(total - 1) < 1e-9, "The outcomes do not sum to 1", odds);
}

/* Compares cumulative shares, so that a stat of many values is tested as sharply as one of few. */
static void check_stat(const struct trial *trial, const json_t *odds, const json_t *results,
                       const char *pointer, const json_t *spread)
{
    const json_t *rolled[ROLLS];
    for (size_t i = 0; i < ROLLS; i++)
        rolled[i] = json_at(json_array_get(results, i), pointer);

    double total = 0;
    size_t index;
    json_t *share;
    json_array_foreach (spread, index, share) {
        const json_t *value = json_object_get(share, "value");
        double p = json_number_value(json_object_get(share, "p"));
        int seen = 0;
        for (size_t i = 0; i < ROLLS; i++)
            seen += json_is_integer(value)
                        ? json_integer_value(rolled[i]) <= json_integer_value(value)
                        : json_equal(rolled[i], value);
        total += p;
        check_share(trial, odds, json_is_integer(value) ? fmin(total, 1) : p, seen);
    }
    MUST(trial, fabs(total - 1) < 1e-9, "A stat's chances do not sum to 1", spread);
}

static void odds_match_rolls(const struct trial *trial)
{
    struct herald_error error;
    json_auto_t *odds = herald_odds_within(trial->rules, trial->request, EFFORT, &error);
    MUST(trial, odds, error.detail, NULL);
    json_auto_t *results = json_array();
    for (unsigned seed = 0; seed < ROLLS; seed++)
        json_array_append_new(results, roll(trial, seed));
    check_outcomes(trial, odds, results);

    const char *id;
    const char *stat;
    json_t *unit;
    json_t *spread;
    json_object_foreach (json_object_get(odds, "after"), id, unit) {
        json_object_foreach (unit, stat, spread) {
            char pointer[HERALD_POINTER_SIZE];
            (void)snprintf(pointer, sizeof pointer, "/after/%s/%s", id, stat);
            for (char *dot = pointer; (dot = strchr(dot, '.'));)
                *dot = '/';
            check_stat(trial, odds, results, pointer, spread);
        }
    }
}

Test(conformance, the_same_dice_give_the_same_result)
{
    on_every_action(20, false, replays);
}

Test(conformance, steps_redo_and_after_is_valid_input)
{
    on_every_action(60, false, is_sound);
}

Test(conformance, extreme_numbers_are_refused_or_sound)
{
    on_every_action(30, true, is_sound);
}

Test(conformance, odds_sum_to_one_and_agree_with_rolls)
{
    on_every_action(3, false, odds_match_rolls);
}

static unsigned try_house_rules(const struct herald_system *system, struct generator *generator)
{
    json_auto_t *tables = generate_tables(generator);
    struct herald_error error;
    RULES_AUTO rules = herald_rules_new(system, tables, &error);
    if (!rules) {
        cr_expect(error.code == HERALD_INVALID && *error.pointer, "%s", error.detail);
        return 0;
    }
    unsigned played = 0;
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(generator->description, "actions"), index, action)
        played += try_action((struct trial){rules, action}, generator, 2, is_sound);
    return played;
}

Test(conformance, extreme_house_rules_are_refused_or_sound)
{
    const struct herald_system *system;
    for (size_t i = 0; (system = every_version_at(i)); i++) {
        RULES_AUTO rules = default_rules(system);
        json_auto_t *description = herald_rules_describe(rules);
        json_auto_t *demo = herald_system_demo(system);
        struct generator generator = {1, description, demo};
        unsigned played = 0;
        for (int round = 0; round < HOUSE_RULES; round++)
            played += try_house_rules(system, &generator);
        cr_expect_geq(played, HOUSE_RULES, "%s: too few were valid", herald_system_id(system));
    }
}
