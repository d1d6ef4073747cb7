/* Gathering the units of an attack as they stand. */
#include "campaign/muster.h"

#include "campaign/nation.h"
#include "campaign/unit.h"

#include <herald/resolve.h>
#include <string.h>

const char *const PARTY_UNITS[PARTY_COUNT] = {"attackers", "defenders"};

enum column {
    NATION,
    SIDE,
    RETIRED,
    HELD_BATTLE,
    HELD_ATTACK,
    NAME,
    SCIENCE,
    STATS,
    LOOKS_BACK
};

static bool check_side(struct act *act, struct muster *muster, enum party party, const char *id,
                       const struct rows *unit)
{
    int64_t side = row_integer(unit, SIDE);
    if (side == NO_SIDE)
        return refuse(act, HERALD_INVALID, "", "%s belongs to %s, which is not in this battle. %s",
                      id, row_text(unit, NATION),
                      act->battle.side_count ? "Its director can let that nation join."
                                             : "A scene is for plain dice alone.");
    if (party == DEFENDER && side == muster->sides[ATTACKER])
        return refuse(act, HERALD_INVALID, "",
                      "%s is on the attackers' own side. Choose a defender from another.", id);
    if (muster->sides[party] != NO_SIDE && side != muster->sides[party])
        return refuse(act, HERALD_INVALID, "",
                      "%s is not on the same side as the other %s. File one attack for each side.",
                      id, PARTY_UNITS[party]);
    muster->sides[party] = side;
    return true;
}

static bool check_unit(struct act *act, struct muster *muster, enum party party, const char *id,
                       const struct rows *unit)
{
    if (party == ATTACKER && muster->own_attackers_only &&
        !nation_is_played_by(act, row_text(unit, NATION), act->actor.name))
        return refuse(act, HERALD_FORBIDDEN, "",
                      "%s belongs to %s, which %s does not play. A player attacks with their own "
                      "units alone.",
                      id, row_text(unit, NATION), act->actor.name);
    if (!check_side(act, muster, party, id, unit))
        return false;
    if (row_integer(unit, RETIRED))
        return refuse(
            act, HERALD_CANNOT_ACT, "",
            "%s is retired, and cannot fight. Bring it back by an edit, or do without it.", id);
    if (muster->free_units_only && row_integer(unit, HELD_BATTLE))
        return unit_refuse_held(act, id, row_integer(unit, HELD_BATTLE),
                                row_integer(unit, HELD_ATTACK));
    return true;
}

static bool add_unit(struct act *act, struct muster *muster, enum party party, const char *id,
                     bool as_round_began, json_t *units)
{
    rows_auto unit = store_query(
        act->db,
        "SELECT u.nation, coalesce(c.side, -1), retired, held_battle, held_attack, name,"
        "       max(-?5, min(?5, " SQL_UNIT_SCIENCE ")),"
        "       coalesce(r.stats, u.stats), r.stats NOT NULL FROM units u"
        "  LEFT JOIN combatants c ON c.campaign = ?1 AND c.battle = ?2 AND c.nation = u.nation"
        "  LEFT JOIN round_stats r ON ?4 AND r.campaign = ?1 AND r.battle = ?2 AND r.unit = ?3"
        " WHERE u.campaign = ?1 AND u.id = ?3",
        act->campaign.key, act->battle.id, id, as_round_began, HERALD_MAX_SCIENCE);
    if (!rows_next(&unit))
        return unit_refuse_missing(act, HERALD_INVALID, id);
    if (!check_unit(act, muster, party, id, &unit))
        return false;
    muster->looks_back |= row_integer(&unit, LOOKS_BACK) != 0;
    json_array_append_new(
        units, json_pack("{s:s, s:s, s:I, s:o}", "id", id, "name", row_text(&unit, NAME), "science",
                         (json_int_t)row_integer(&unit, SCIENCE), "stats", row_json(&unit, STATS)));
    return true;
}

/* The rules would advise what may just have been done, such as a rally. */
static bool check_input(struct act *act, const struct muster *muster, const json_t *input)
{
    if (herald_check(muster->rules, input, act->error))
        return true;
    struct herald_error fault = *act->error;
    return muster->looks_back && strstr(fault.pointer, "/attackers") == fault.pointer &&
           refuse(act, fault.code, fault.pointer,
                  "%s Here attackers fight as they stood when round %lld began, so a change counts "
                  "from the next.",
                  fault.detail, (long long)act->battle.round);
}

json_t *muster_input(struct act *act, const json_t *order, struct muster *muster)
{
    const char *action = herald_text_at(order, "action");
    json_t *situation = json_object_get(order, "situation");
    json_t *repeat = json_object_get(order, "repeat");
    json_auto_t *input =
        json_pack("{s:s, s:[], s:[], s:o, s:o}", "action", action, "attackers", "defenders",
                  "situation", situation ? json_incref(situation) : json_object(), "repeat",
                  repeat ? json_incref(repeat) : json_integer(1));

    bool one_way = herald_action_is_one_way(muster->rules, action);
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        muster->sides[party] = NO_SIDE;
        size_t index;
        json_t *id;
        json_array_foreach (json_object_get(order, PARTY_UNITS[party]), index, id) {
            if (!add_unit(act, muster, party, json_string_value(id), party == ATTACKER && one_way,
                          json_object_get(input, PARTY_UNITS[party]))) {
                herald_fail_within(act->error, "/%s/%zu", PARTY_UNITS[party], index);
                return NULL;
            }
        }
    }
    return check_input(act, muster, input) ? json_incref(input) : NULL;
}
