/* What goes into an action outside a battle, and what its result changes. */
#include "law/turns.h"

#include "law/forces.h"

#include <herald/resolve.h>
#include <herald/ruleset.h>
#include <string.h>

static json_t *attacker_input(struct deed *deed, const struct nation *nation, const char *id)
{
    const struct unit *unit = require_unit(deed, id, HERALD_INVALID);
    if (!unit)
        return NULL;
    if (strcmp(unit->nation, nation->fact.key.id) != 0) {
        deny(deed, HERALD_INVALID, "", "%s does not belong to %s.", unit->name, nation->name);
        return NULL;
    }
    if (unit->retired) {
        deny(deed, HERALD_CANNOT_ACT, "", "%s is retired. Bring it back by an edit first.",
             unit->name);
        return NULL;
    }
    return unit_for_rules(deed->campaign, unit);
}

static bool check_input(struct deed *deed, const struct herald_rules *rules, const json_t *input)
{
    if (herald_check_counting(rules, input, &deed->campaign->steps_run, deed->error))
        return true;
    return strcmp(deed->error->pointer, "/defenders") == 0 &&
           deny(deed, HERALD_INVALID, "/action",
                "That action needs defenders, so it can be taken only in a battle.");
}

json_t *action_input(struct deed *deed, const json_t *filing)
{
    struct campaign *campaign = deed->campaign;
    const struct nation *nation = require_nation(deed, herald_text_at(filing, "nation"), "");
    const struct herald_rules *rules = nation ? campaign_rules(campaign, deed->error) : NULL;
    if (!rules)
        return NULL;
    const char *action = herald_text_at(filing, "action");
    json_auto_t *input = json_pack("{s:s, s:[], s:[], s:O*, s:O*}", "action", action, "attackers",
                                   "defenders", "situation", json_object_get(filing, "situation"),
                                   "repeat", json_object_get(filing, "repeat"));
    json_object_update_missing_new(input, json_pack("{s:{}, s:i}", "situation", "repeat", 1));
    bool sees_nation = herald_action_sees_nations(rules, action);
    if (sees_nation)
        json_object_set_new(input, "nations", json_pack("[o]", nation_input(campaign, nation)));

    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(filing, "attackers"), index, id) {
        json_t *unit = attacker_input(deed, nation, json_string_value(id));
        if (!unit) {
            herald_fail_within(deed->error, "/attackers/%zu", index);
            return NULL;
        }
        if (sees_nation)
            json_object_set_new(unit, "nation", json_string(nation->fact.key.id));
        json_array_append_new(json_object_get(input, "attackers"), unit);
    }
    return check_input(deed, rules, input) ? json_incref(input) : NULL;
}

static bool require_nothing_held(struct deed *deed, const struct nation *nation,
                                 const json_t *filing)
{
    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(filing, "attackers"), index, id)
        if (!require_unheld(deed, find_unit(deed->campaign, json_string_value(id))))
            return false;
    json_auto_t *changing =
        herald_action_nation_changes(deed->campaign->rules, herald_text_at(filing, "action"));
    return require_stats_unheld(deed, nation, changing);
}

/* The input has just been made, so its nation, its units and the rules are at hand. */
json_t *action_take(struct deed *deed, const json_t *filing, const json_t *input,
                    struct herald_dice *dice)
{
    struct campaign *campaign = deed->campaign;
    struct nation *nation = find_nation(campaign, herald_text_at(filing, "nation"));
    if (!require_nothing_held(deed, nation, filing))
        return NULL;
    json_t *result =
        herald_resolve_counting(campaign->rules, input, dice, &campaign->steps_run, deed->error);

    const char *id;
    json_t *stats;
    json_object_foreach (json_object_get(result, "after"), id, stats) {
        struct unit *unit = find_unit(campaign, id);
        if (!json_equal(unit->stats, stats))
            unit_suffer(deed, campaign->rules, unit, stats);
    }
    json_object_foreach (json_object_get(result, "nations_after"), id, stats)
        nation_set_stats(campaign, nation, json_incref(stats));
    return result;
}
