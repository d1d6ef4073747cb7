/* Deriving an attack's workings from its input and its result. */
#include "views/workings.h"

#include "law/attacks.h"
#include "law/forces.h"

#include <herald/display.h>

enum {
    MOST_STEPS_IN_A_VIEW = 500
};

json_t *nations_of_units(struct act *act, const json_t *input)
{
    json_t *nations = json_object();
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *member;
        json_array_foreach (json_object_get(input, PARTY_UNITS[party]), index, member) {
            const char *id = herald_text_at(member, "id");
            const struct unit *unit = find_unit(act->campaign, id);
            const struct nation *nation = unit ? find_nation(act->campaign, unit->nation) : NULL;
            if (nation)
                json_object_set_new(nations, id, json_string(nation->name));
        }
    }
    return nations;
}

struct namesakes namesakes_of(struct act *act, const json_t *attack)
{
    const json_t *input = json_object_get(attack, "input");
    if (!json_object_get(attack, "result") || !herald_has_namesakes(input))
        return (struct namesakes){0};
    int64_t rules_entry = herald_integer_at(json_object_get(attack, "approval"), "rules_entry");
    return (struct namesakes){act_rules_as_of(act, rules_entry), nations_of_units(act, input)};
}

void namesakes_release(struct namesakes *namesakes)
{
    herald_rules_release(namesakes->rules);
    json_decref(namesakes->nations);
    *namesakes = (struct namesakes){0};
}

static json_t *workings_from(const json_t *attack, const struct namesakes *namesakes, size_t first,
                             size_t most_steps)
{
    const json_t *input = json_object_get(attack, "input");
    const json_t *result = json_object_get(attack, "result");
    if (!namesakes->rules)
        return herald_workings(input, result, first, most_steps);

    json_auto_t *renamed = herald_namesakes_apart(input, namesakes->nations);
    json_auto_t *retold = herald_result_retold(namesakes->rules, renamed, result);
    return herald_workings(renamed, retold, first, most_steps);
}

void workings_add(json_t *attack, const struct namesakes *namesakes)
{
    if (json_object_get(attack, "result"))
        json_object_set_new(attack, "workings",
                            workings_from(attack, namesakes, 0, MOST_STEPS_IN_A_VIEW));
}

json_t *workings_of_exchange(struct act *act, const json_t *attack, int64_t number)
{
    namesakes_auto namesakes = namesakes_of(act, attack);
    json_auto_t *workings = workings_from(attack, &namesakes, (size_t)number - 1, 0);
    if (!json_array_size(workings))
        herald_fail(act->error, HERALD_NOT_FOUND, "", "This attack has no such exchange.");
    return json_incref(json_array_get(workings, 0));
}
