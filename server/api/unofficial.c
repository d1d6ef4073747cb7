/* Resolving under a system's default tables. */
#include "api/unofficial.h"

#include "projection/rules_cache.h"

#include <herald/display.h>
#include <herald/resolve.h>
#include <sodium.h>

struct herald_rules *unofficial_rules(const char *id, struct herald_error *error)
{
    const struct herald_system *system = herald_system_find(id, 0, error);
    return system ? rules_cache_defaults(system, error) : NULL;
}

json_t *unofficial_result(const char *system, const json_t *request, struct herald_error *error)
{
    rules_auto *rules = unofficial_rules(system, error);
    if (!rules)
        return NULL;
    unsigned char seed[32];
    randombytes_buf(seed, sizeof seed);
    struct herald_dice *dice = herald_dice_seeded(seed);
    json_t *result = herald_resolve(rules, request, dice, error);
    herald_dice_free(dice);
    if (result)
        json_object_set_new(result, "workings",
                            herald_workings(request, result, 0, HERALD_ALL_STEPS));
    json_object_set_new(result, "official", json_false());
    return result;
}

json_t *unofficial_odds(const char *system, const json_t *request, struct herald_error *error)
{
    rules_auto *rules = unofficial_rules(system, error);
    return rules ? herald_odds(rules, request, error) : NULL;
}
