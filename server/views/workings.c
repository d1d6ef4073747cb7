/* Deriving an attack's workings from its input and its result. */
#include "views/workings.h"

#include "projection/rules_cache.h"

#include <herald/display.h>

enum {
    MOST_STEPS_IN_A_VIEW = 500
};

json_t *nations_of_units(struct act *act, const json_t *input)
{
    json_auto_t *units = herald_unit_names(input);
    return store_json(act->db,
                      "SELECT json_group_object(u.id, n.name) FROM json_each(:units) j"
                      " CROSS JOIN units u ON u.campaign = :campaign AND u.id = j.key"
                      " CROSS JOIN nations n ON n.campaign = :campaign AND n.id = u.nation",
                      BIND(units, units), IN_CAMPAIGN(act));
}

static json_t *workings_from(struct act *act, const json_t *attack, size_t first, size_t most_steps)
{
    const json_t *input = json_object_get(attack, "input");
    const json_t *result = json_object_get(attack, "result");
    if (!herald_has_namesakes(input))
        return herald_workings(input, result, first, most_steps);

    const json_t *approval = json_object_get(attack, "approval");
    rules_auto *rules = act_rules_as_of(act, herald_integer_at(approval, "rules_entry"));
    if (!rules)
        return NULL;
    json_auto_t *nations = nations_of_units(act, input);
    json_auto_t *renamed = herald_namesakes_apart(input, nations);
    json_auto_t *retold = herald_result_retold(rules, renamed, result);
    return herald_workings(renamed, retold, first, most_steps);
}

void workings_add(struct act *act, json_t *attack)
{
    if (json_object_get(attack, "result"))
        json_object_set_new(attack, "workings",
                            workings_from(act, attack, 0, MOST_STEPS_IN_A_VIEW));
}

json_t *workings_of_exchange(struct act *act, const json_t *attack, int64_t number)
{
    json_auto_t *workings = workings_from(act, attack, (size_t)number - 1, 0);
    if (!json_array_size(workings))
        herald_fail(act->error, HERALD_NOT_FOUND, "", "This attack has no such exchange.");
    return json_incref(json_array_get(workings, 0));
}
