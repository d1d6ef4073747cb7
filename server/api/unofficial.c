/* Setting up a fight from what a caller brings, and resolving it with fresh dice. */
#include "api/unofficial.h"

#include "projection/rules_cache.h"

#include <herald/display.h>
#include <herald/resolve.h>
#include <herald/ruleset.h>
#include <sodium.h>

void unofficial_free(struct unofficial *fight)
{
    herald_rules_release(fight->rules);
    json_decref(fight->request);
    json_decref(fight->faults);
}

/* Moves the request's house rules out of it, and lends them. */
static const json_t *take_request(struct unofficial *fight, const json_t *request)
{
    const json_t *house_rules = json_object_get(request, "rules");
    fight->request = json_copy((json_t *)request);
    if (!json_is_object(house_rules))
        return NULL;
    json_object_del(fight->request, "rules");
    return json_object_size(house_rules) ? house_rules : NULL;
}

bool unofficial_under_system(struct unofficial *fight, const char *id, const json_t *request,
                             struct herald_error *error)
{
    const struct herald_system *system = herald_system_find(id, 0, error);
    if (!system)
        return false;
    const json_t *house_rules = take_request(fight, request);
    fight->rules = house_rules ? herald_rules_new(system, house_rules, error)
                               : rules_cache_defaults(system, error);
    return fight->rules || herald_fail_within(error, "/rules");
}

bool unofficial_under_ruleset(struct unofficial *fight, const char *text, size_t size,
                              const json_t *request, struct herald_error *error)
{
    const json_t *house_rules = take_request(fight, request);
    fight->rules = herald_rules_from_ruleset(text, size, house_rules, 0, &fight->faults, error);
    if (!fight->rules && !fight->faults)
        return herald_fail_within(error, "/rules");
    return fight->rules != NULL;
}

bool unofficial_plain_roll(struct unofficial *fight, const char *formula, const json_t *dice,
                           struct herald_error *error)
{
    json_auto_t *faults = herald_formula_faults(formula);
    const json_t *first = json_array_get(faults, 0);
    if (first) {
        fight->faults = json_incref(faults);
        return herald_fail(error, HERALD_INVALID, "", "%s", herald_text_at(first, "detail"));
    }
    fight->request = json_pack("{s:s, s:{s:s}, s:O*}", "action", "roll", "situation", "formula",
                               formula, "dice", dice);
    static const char DICE_ALONE[] = "ruleset \"Dice\"";
    fight->rules = herald_rules_from_ruleset(DICE_ALONE, strlen(DICE_ALONE), NULL, 0, NULL, error);
    return fight->rules != NULL;
}

json_t *unofficial_result(const struct unofficial *fight, struct herald_error *error)
{
    unsigned char seed[32];
    randombytes_buf(seed, sizeof seed);
    struct herald_dice *dice = herald_dice_seeded(seed);
    json_t *result = herald_resolve(fight->rules, fight->request, dice, error);
    herald_dice_free(dice);
    if (!result)
        return NULL;
    json_object_set_new(result, "workings",
                        herald_workings(fight->request, result, 0, HERALD_ALL_STEPS));
    json_object_set_new(result, "official", json_false());
    return result;
}
