/* Adding up strength. */
#include "projection/standings.h"

#include "law/battles.h"

int64_t standing_of_nation(const struct projection *projection, const char *nation)
{
    return store_integer(projection->db,
                         "SELECT sum(strength) FROM units INDEXED BY units_by_nation"
                         " WHERE campaign = :campaign AND nation = :nation AND NOT retired",
                         IN_CAMPAIGN(projection), BIND(nation, nation));
}

static int64_t strength_of_list(const struct projection *projection, const json_t *forces)
{
    return store_integer(projection->db,
                         "SELECT sum(strength) FROM json_each(:forces) f CROSS JOIN units u"
                         " WHERE u.campaign = :campaign AND u.id = f.key AND NOT retired",
                         IN_CAMPAIGN(projection), BIND(forces, forces));
}

/* All that it has, less what it has committed to other battles. */
static int64_t strength_uncommitted(const struct projection *projection, struct campaign *campaign,
                                    const char *id)
{
    int64_t strength = standing_of_nation(projection, id);
    const struct nation *nation = find_nation(campaign, id);
    for (size_t index = 0; nation && index < nation->open_battle_count; index++) {
        const struct battle *battle = find_battle(campaign, nation->open_battles[index]);
        const struct combatant *there = battle ? roster_find(battle, id) : NULL;
        if (there && there->forces)
            strength -= strength_of_list(projection, there->forces);
    }
    return strength;
}

static json_int_t strength_of(const struct projection *projection, struct campaign *campaign,
                              const struct combatant *combatant, json_t *strengths)
{
    const char *nation = combatant->nation;
    if (combatant->forces)
        return strength_of_list(projection, combatant->forces);
    if (!json_object_get(strengths, nation))
        json_object_set_new(strengths, nation,
                            json_integer(strength_uncommitted(projection, campaign, nation)));
    return herald_integer_at(strengths, nation);
}

static json_t *list_of(json_t *forces)
{
    json_t *units = forces ? json_array() : json_null();
    const char *unit;
    json_t *listed;
    json_object_foreach (forces, unit, listed)
        json_array_append_new(units, json_string(unit));
    return units;
}

json_t *standings_of_sides(const struct projection *projection, struct campaign *campaign,
                           const struct battle *battle)
{
    json_auto_t *strengths = json_object();
    json_t *sides = json_array();
    for (int64_t side = 0; side < battle->side_count; side++) {
        json_int_t total = 0;
        for (size_t index = 0; index < battle->combatant_count; index++)
            if (battle->combatants[index].side == side)
                total += strength_of(projection, campaign, &battle->combatants[index], strengths);
        json_array_append_new(sides, json_integer(total));
    }
    return sides;
}

static json_t *standing_of(struct campaign *campaign, const struct combatant *combatant,
                           json_int_t strength)
{
    struct herald_error unread; /* the store has failed, and will say so */
    const struct herald_rules *rules = campaign_rules(campaign, &unread);
    const struct nation *nation = find_nation(campaign, combatant->nation);
    if (!rules || !nation)
        return NULL;
    return json_pack("{s:s, s:s, s:I, s:o, s:I, s:I, s:o, s:o, s:s}", "nation", combatant->nation,
                     "name", nation->name, "side", (json_int_t)combatant->side, "players",
                     json_copy(nation->players), "science", (json_int_t)nation->science, "strength",
                     strength, "modifiers", herald_science_modifiers(rules, nation->science),
                     "units", list_of(combatant->forces), "move", MOVE_NAMES[combatant->move]);
}

json_t *standings_of_nations(const struct projection *projection, struct campaign *campaign,
                             const struct battle *battle, json_t *strengths)
{
    json_t *roster = json_array();
    for (int64_t side = 0; side < battle->side_count; side++) {
        for (size_t index = 0; index < battle->combatant_count; index++) {
            const struct combatant *combatant = &battle->combatants[index];
            if (combatant->side != side)
                continue;
            json_int_t strength = strength_of(projection, campaign, combatant, strengths);
            json_array_append_new(roster, standing_of(campaign, combatant, strength));
        }
    }
    return roster;
}
