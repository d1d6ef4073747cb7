/* Entering nations in a battle. */
#include "campaign/roster.h"

#include "campaign/battle.h"
#include "campaign/house_rules.h"
#include "campaign/nation.h"
#include "campaign/types.h"

#include <string.h>

enum {
    MAX_COMBATANTS = 64
};

static bool enter(struct act *act, const char *nation, int64_t side, enum herald_code if_twice)
{
    int64_t count = store_integer(
        act->db, "SELECT count(*) FROM combatants WHERE campaign = ?1 AND battle = ?2",
        act->campaign.key, act->battle.id);
    if (count == MAX_COMBATANTS)
        return refuse(act, HERALD_INVALID, "",
                      "A battle holds at most %d nations. Split it in two.", MAX_COMBATANTS);
    if (!nation_require(act, nation, "/")) {
        act->error->pointer[0] = '\0';
        return false;
    }
    if (!store_run(act->db,
                   "INSERT OR IGNORE INTO combatants (campaign, battle, nation, side, position)"
                   " VALUES (?1, ?2, ?3, ?4, ?5)",
                   act->campaign.key, act->battle.id, nation, side, count))
        return refuse(act, if_twice, "",
                      "%s is in this battle already, and can have only one side.", nation);
    if (side == act->battle.side_count)
        act->battle.side_count++;
    act->battle.knows_actor_sides = false;
    return true;
}

bool roster_draw_up(struct act *act, const json_t *sides)
{
    size_t side;
    json_t *nations;
    json_array_foreach (sides, side, nations) {
        size_t index;
        json_t *nation;
        json_array_foreach (nations, index, nation)
            if (!enter(act, json_string_value(nation), (int64_t)side, HERALD_INVALID))
                return herald_fail_within(act->error, "/sides/%zu/%zu", side, index);
    }
    return true;
}

static bool may_admit(struct act *act)
{
    return may_direct(act) &&
           (act->battle.side_count ||
            refuse(act, HERALD_WRONG_STATE, "",
                   "A scene has no sides to join. Request a battle that has them."));
}

static bool admit(struct act *act, json_t *data)
{
    const char *nation = herald_text_at(data, "nation");
    int64_t side = herald_integer_at(data, "side");
    if (side > act->battle.side_count)
        return refuse(act, HERALD_INVALID, "/side",
                      "The sides are numbered from 0 to %lld; give %lld to begin a new one.",
                      (long long)act->battle.side_count - 1, (long long)act->battle.side_count);
    if (nation_is_played_by(act, nation, act->actor.name))
        return refuse(act, HERALD_CONFLICT_OF_INTEREST, "/nation",
                      "%s plays %s, so it cannot join a battle that they direct. Release the "
                      "battle to another director first.",
                      act->actor.name, nation);
    if (!enter(act, nation, side, HERALD_TAKEN))
        return herald_fail_within(act->error, "/nation");
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_BATTLE_JOINED = {"battle.joined", ABOUT_BATTLE, .may = may_admit,
                                               .enact = admit};

unsigned roster_sides_of_actor(struct act *act)
{
    struct battle *battle = &act->battle;
    if (battle->knows_actor_sides)
        return battle->actor_sides;

    rows_auto rows =
        store_query(act->db,
                    "SELECT side FROM players CROSS JOIN combatants USING (campaign, nation)"
                    " WHERE campaign = ?1 AND battle = ?2 AND user = ?3",
                    act->campaign.key, battle->id, act->actor.name);
    battle->knows_actor_sides = true;
    battle->actor_sides = 0;
    while (rows_next(&rows))
        battle->actor_sides |= 1U << row_integer(&rows, 0);
    return battle->actor_sides;
}

bool roster_has_actor(struct act *act)
{
    return roster_sides_of_actor(act) != 0;
}

#define COMBATANTS                                                                                 \
    " FROM combatants c JOIN nations n ON n.campaign = c.campaign AND n.id = c.nation"             \
    " WHERE c.campaign = ?1 AND c.battle = ?2"

json_t *roster_view(struct act *act)
{
    if (act->battle.status == BATTLE_CLOSED)
        return store_json(act->db,
                          "SELECT final_roster FROM battles WHERE campaign = ?1 AND id = ?2",
                          act->campaign.key, act->battle.id);

    json_t *roster = json_array();
    rules_auto *rules = house_rules_in_force(act);
    rows_auto rows = store_query(act->db,
                                 "SELECT json_object('nation', n.id, 'name', n.name, 'side', side,"
                                 "  'players', " SQL_NATION_PLAYERS
                                 ", 'science', science, 'strength', " SQL_NATION_STRENGTH
                                 ")" COMBATANTS " ORDER BY side, position",
                                 act->campaign.key, act->battle.id);
    while (rules && rows_next(&rows)) {
        json_t *combatant = row_json(&rows, 0);
        json_int_t science = herald_integer_at(combatant, "science");
        json_object_set_new(combatant, "modifiers", herald_science_modifiers(rules, science));
        json_array_append_new(roster, combatant);
    }
    return roster;
}

json_t *roster_list(struct act *act, const struct listing *listing)
{
    json_auto_t *roster = roster_view(act);
    rows_auto rows =
        store_query(act->db, "SELECT key + 1, value FROM json_each(?1) WHERE key + 1 > ?2 + 0",
                    roster, listing->after);
    return page_of(&rows, listing->limit);
}

json_t *roster_combatant(struct act *act, const char *nation)
{
    json_auto_t *roster = roster_view(act);
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        if (strcmp(herald_text_at(combatant, "nation"), nation) == 0)
            return json_incref(combatant);
    refuse(act, HERALD_NOT_FOUND, "", "%s is not in this battle.", nation);
    return NULL;
}

json_t *roster_strength(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(total) FROM (SELECT sum(" SQL_NATION_STRENGTH
                      ") AS total" COMBATANTS " GROUP BY side ORDER BY side)",
                      act->campaign.key, act->battle.id);
}
