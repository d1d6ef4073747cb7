/* Saying whom a modifier helps. Each action's schema declares whom a plus does, as "x-plus-helps".
 */
#include "engine/rules_internal.h"

#include <herald/display.h>
#include <herald/json.h>
#include <string.h>

static const char *helped_by(json_int_t value, const char *helped_by_a_plus)
{
    if (value == 0 || !*helped_by_a_plus)
        return NULL;
    bool plus_helps_attackers = strcmp(helped_by_a_plus, "attackers") == 0;
    return (value > 0) == plus_helps_attackers ? "attackers" : "defenders";
}

json_t *herald_modifiers(const struct herald_rules *rules, const json_t *request)
{
    const json_t *action = json_object_get(rules->actions, herald_text_at(request, "action"));
    const json_t *members = json_object_get(json_object_get(action, "situation"), "properties");
    const char *plus = herald_text_at(json_object_get(members, "modifiers"), "x-plus-helps");

    json_t *modifiers = json_array();
    size_t index;
    json_t *modifier;
    json_array_foreach (json_object_get(json_object_get(request, "situation"), "modifiers"), index,
                        modifier) {
        json_int_t value = herald_integer_at(modifier, "value");
        json_array_append_new(modifiers, json_pack("{s:s, s:I, s:s?}", "label",
                                                   herald_text_at(modifier, "label"), "value",
                                                   value, "helps", helped_by(value, plus)));
    }
    return modifiers;
}
