/* A request that passes its check can always be rolled, replayed and weighed. */
#include "fight.h"

#include <herald/resolve.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double ROUNDING = 0.01;

static json_t *roll(const struct herald_rules *rules, const json_t *request,
                    struct herald_error *error)
{
    const unsigned char seed[32] = {0};
    struct herald_dice *dice = herald_dice_seeded(seed);
    json_t *result = herald_resolve(rules, request, dice, error);
    herald_dice_free(dice);
    return result;
}

void fight_require_sound(const json_t *result)
{
    require_shape("result", result);
    struct herald_error error;
    size_t size;
    char *bytes = herald_json_canonical(result, &size, &error);
    require(bytes, "At %s: %s", error.pointer, error.detail);
    json_auto_t *read_back = json_loadb(bytes, size, 0, NULL);
    require(json_equal(read_back, result), "%s", bytes);
    if (getenv("HERALD_FUZZ_RESULTS"))
        puts(bytes);
    free(bytes);
}

static void require_fit_to_fight_again(const struct herald_rules *rules, const json_t *units,
                                       const json_t *after)
{
    size_t index;
    json_t *unit;
    json_array_foreach (units, index, unit) {
        struct herald_error error;
        json_auto_t *stats = herald_json_merge(json_object_get(unit, "stats"),
                                               json_object_get(after, herald_text_at(unit, "id")));
        json_auto_t *whole = herald_stats_complete(rules, stats, &error);
        require(whole, "The fight left bad stats, at %s: %s", error.pointer, error.detail);
        require(herald_stats_strength(rules, whole) >= 0, "%s", herald_text_at(unit, "id"));
    }
}

static void require_odds_cover(const struct herald_rules *rules, const json_t *request,
                               const json_t *result)
{
    struct herald_error error;
    json_auto_t *odds = herald_odds_within(rules, request, 1, &error);
    require(odds, "It rolls, but has no odds: %s", error.detail);

    double total = 0;
    const char *outcome;
    json_t *chance;
    json_object_foreach (json_object_get(odds, "outcomes"), outcome, chance)
        total += json_number_value(chance);
    require(fabs(total - 1) < ROUNDING, "The chances add up to %f.", total);

    outcome = herald_text_at(json_array_get(json_object_get(result, "exchanges"), 0), "outcome");
    require(strcmp(herald_text_at(odds, "method"), "exact") != 0 ||
                json_object_get(json_object_get(odds, "outcomes"), outcome),
            "The dice gave \"%s\", which the odds leave out.", outcome);
}

bool fight_try(const struct herald_rules *rules, const json_t *request)
{
    struct herald_error error = {0};
    bool passed = herald_check(rules, request, &error);
    bool scripted = json_object_get(request, "dice") != NULL;
    json_auto_t *result = roll(rules, request, &error);
    if (!result) {
        require_clear(&error);
        require(!passed || scripted, "It passed its check, and then: %s", error.detail);
        return false;
    }
    require(passed, "It failed its check, and rolled: %s", error.detail);
    fight_require_sound(result);

    json_auto_t *again = roll(rules, request, &error);
    require(json_equal(result, again), "The same seed gave another result.");
    if (!json_object_get(request, "rules")) {
        const json_t *after = json_object_get(result, "after");
        require_fit_to_fight_again(rules, json_object_get(request, "attackers"), after);
        require_fit_to_fight_again(rules, json_object_get(request, "defenders"), after);
    }
    if (!scripted)
        require_odds_cover(rules, request, result);
    return true;
}
