/* The units that a nation commits to a battle. Without a list, all that it has fight there. */
#include "law/battles.h"

#include "law/attacks.h"
#include "law/forces.h"
#include "law/types.h"

static const struct combatant *combatant_in(struct campaign *campaign, int64_t battle,
                                            const struct nation *nation)
{
    const struct battle *found = find_battle(campaign, battle);
    return found ? roster_find(found, nation->fact.key.id) : NULL;
}

int64_t battle_committed_to(struct campaign *campaign, const struct nation *nation,
                            const char *unit)
{
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        int64_t battle = nation->open_battles[index];
        const struct combatant *combatant = combatant_in(campaign, battle, nation);
        if (combatant && json_object_get(combatant->forces, unit))
            return battle;
    }
    return 0;
}

bool unit_is_at_war(struct campaign *campaign, const struct nation *nation, const char *unit)
{
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        const struct combatant *combatant =
            combatant_in(campaign, nation->open_battles[index], nation);
        if (combatant && (!combatant->forces || json_object_get(combatant->forces, unit)))
            return true;
    }
    return false;
}

static bool require_not_elsewhere(struct deed *deed, const struct unit *unit)
{
    const struct nation *nation = find_nation(deed->campaign, unit->nation);
    int64_t battle = nation ? battle_committed_to(deed->campaign, nation, unit->fact.key.id) : 0;
    return !battle || battle == deed->battle->id ||
           deny(deed, HERALD_CANNOT_ACT, "",
                "%s is committed to battle %lld, and can be in no other until that closes.",
                unit->name, (long long)battle);
}

bool require_in_battle(struct deed *deed, const struct combatant *combatant,
                       const struct unit *unit)
{
    if (!require_not_elsewhere(deed, unit))
        return false;
    return !combatant->forces || json_object_get(combatant->forces, unit->fact.key.id) ||
           deny(deed, HERALD_CANNOT_ACT, "",
                "%s is not among the forces that its nation has committed to this battle.",
                unit->name);
}

/* Or a player could arm a unit at their leisure, and then bring it in. */
static bool require_unchanged(struct deed *deed, const struct unit *unit)
{
    return battle_is_directed_by_actor(deed) || unit->altered_by < deed->battle->opening_entry ||
           deny(deed, HERALD_FORBIDDEN, "",
                "%s was raised or has changed since this battle opened, so only the battle's "
                "director can commit it.",
                unit->name);
}

static bool check_listed(struct deed *deed, const struct combatant *combatant, const char *id)
{
    const struct unit *unit = require_unit(deed, id, HERALD_INVALID);
    if (!unit)
        return false;
    if (json_object_get(combatant->forces, id))
        return true;
    if (roster_find(deed->battle, unit->nation) != combatant)
        return deny(deed, HERALD_INVALID, "", "%s belongs to another nation.", unit->name);
    if (unit->retired)
        return deny(deed, HERALD_INVALID, "", "%s is retired, and cannot fight.", unit->name);
    if (!require_not_elsewhere(deed, unit)) {
        deed->error->code = HERALD_WRONG_STATE;
        return false;
    }
    return require_unchanged(deed, unit) &&
           (unit->hold.battle == deed->battle->id || require_unheld(deed, unit));
}

static bool check_taken_away(struct deed *deed, const struct combatant *combatant,
                             const json_t *forces)
{
    const char *id;
    json_t *listed;
    json_object_foreach (combatant->forces, id, listed) {
        const struct unit *unit =
            json_object_get(forces, id) ? NULL : find_unit(deed->campaign, id);
        if (unit && !battle_is_directed_by_actor(deed))
            return deny(deed, HERALD_FORBIDDEN, "/units",
                        "%s is committed, and only the battle's director can take it away.",
                        unit->name);
    }
    /* A first list takes away all that it leaves out. */
    facts_auto unrolled = attacks_unrolled(deed->campaign, deed->battle);
    for_each_fact (attack, attack, unrolled) {
        facts_auto units = attack_units(deed->campaign, attack);
        for_each_fact (unit, unit, units) {
            bool left_out = roster_find(deed->battle, unit->nation) == combatant &&
                            !json_object_get(forces, unit->fact.key.id);
            if (left_out && attack->status == ATTACK_APPROVED)
                return require_unheld(deed, unit);
            if (left_out && !battle_is_directed_by_actor(deed))
                return deny(deed, HERALD_FORBIDDEN, "/units",
                            "%s is in attack %lld, so only the battle's director can leave it out.",
                            unit->name, (long long)attack->id);
        }
    }
    return true;
}

static bool commit(struct deed *deed)
{
    struct combatant *combatant = require_spokesman(deed);
    if (!combatant)
        return false;
    json_auto_t *forces = json_object();
    size_t index;
    json_t *id;
    json_array_foreach (json_object_get(deed->data, "units"), index, id) {
        if (!check_listed(deed, combatant, json_string_value(id)))
            return herald_fail_within(deed->error, "/units/%zu", index);
        json_object_set_new(forces, json_string_value(id), json_true());
    }
    if (!check_taken_away(deed, combatant, forces))
        return false;
    replace_json(&combatant->forces, json_incref(forces));
    roster_change(deed->campaign, deed->battle);
    return true;
}

const struct entry_type ENTRY_FORCES_COMMITTED = {
    "forces.committed",
    ABOUT_BATTLE,
    .may = may_speak_in_battle,
    .apply = commit,
};
