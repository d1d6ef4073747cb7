/* What rules may ask of a fight, and how they refuse one. */
#include "engine/fight.h"

#include "dice/handful.h"
#include "engine/narration.h"

#include <herald/json.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORK_BETWEEN_ASKING = 300 * 1000
};

struct fighter fighter_of(const json_t *json)
{
    const char *id = herald_text_at(json, "id");
    const char *name = herald_text_at(json, "name");
    return (struct fighter){id, *name ? name : id, (int)herald_integer_at(json, "science")};
}

struct fighter *fight_unit(const struct fight *fight, const char *id)
{
    for (int i = 0; i < fight->unit_count; i++)
        if (strcmp(fight->units[i].id, id) == 0)
            return &fight->units[i];
    return NULL;
}

void fight_say(struct fight *fight, const char *format, ...)
{
    if (!fight->narration)
        return;
    va_list arguments;
    va_start(arguments, format);
    narrate_sentence(fight->narration, json_vsprintf(format, arguments));
    va_end(arguments);
}

static bool fail_within_unit(const struct fighter *unit, struct herald_error *error)
{
    if (!unit)
        return false;
    return herald_fail_within(error, "/%s/%d", unit->attacking ? "attackers" : "defenders",
                              unit->place);
}

bool fight_cannot(const struct fight *fight, const struct fighter *unit, const char *reason)
{
    if (!fight->refusal)
        return false;
    herald_fail(fight->refusal, HERALD_CANNOT_ACT, "", "%s%s%s", unit ? unit->name : "",
                unit ? " " : "", reason);
    return fail_within_unit(unit, fight->refusal);
}

bool unit_invalid(const struct fighter *unit, struct herald_error *error, const char *pointer,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_auto_t *text = json_vsprintf(format, arguments);
    va_end(arguments);
    herald_fail(error, HERALD_INVALID, pointer, "%s %s", unit->name, json_string_value(text));
    return fail_within_unit(unit, error);
}

bool dice_fit(int64_t count, const char *label, const struct fighter *unit, const char *pointer,
              struct herald_error *error)
{
    if (count <= MAX_DICE)
        return true;
    herald_fail(error, HERALD_INVALID, pointer,
                "The %s throw could take %lld dice, and a throw has at most %d. Lower the stats, "
                "modifiers or house rules that add to it.",
                label, (long long)count, MAX_DICE);
    return fail_within_unit(unit, error);
}

bool fight_may_work(struct fight *fight)
{
    struct demand *demand = &fight->demand;
    if (demand->wanted && !demand->gone &&
        llabs(demand->asked_at - fight->budget) >= WORK_BETWEEN_ASKING) {
        demand->asked_at = fight->budget;
        demand->gone = !demand->wanted(demand->context);
    }
    if (demand->gone)
        fight->budget = -1;
    return fight->budget >= 0;
}

int fight_modifier_total(const struct fight *fight)
{
    int total = 0;
    for (int i = 0; i < fight->modifier_count; i++)
        total += fight->modifiers[i].value;
    return total;
}
