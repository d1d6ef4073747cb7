/* Entering nations in a battle. */
#include "law/battles.h"

#include "law/attacks.h"
#include "law/forces.h"
#include "law/types.h"

#include <herald/memory.h>
#include <string.h>

enum {
    MAX_COMBATANTS = 64
};

struct combatant *roster_append(struct battle *battle, const char *nation, int64_t side)
{
    battle->combatants = herald_reallocate(battle->combatants, battle->combatant_count + 1,
                                           sizeof *battle->combatants);
    struct combatant *combatant = &battle->combatants[battle->combatant_count++];
    *combatant = (struct combatant){.side = side};
    copy_text(combatant->nation, nation);
    if (side >= battle->side_count)
        battle->side_count = side + 1;
    return combatant;
}

void roster_change(struct campaign *campaign, struct battle *battle)
{
    battle->roster_entry = campaign->seq + 1;
    campaign_change(campaign, &battle->fact);
}

void roster_set_move(struct deed *deed, struct combatant *combatant, enum move move)
{
    struct secret *replaced =
        combatant->secret_orders ? find_secret(deed->campaign, combatant->secret_orders) : NULL;
    if (replaced) {
        replaced->status = SECRET_REPLACED;
        campaign_change(deed->campaign, &replaced->fact);
    }
    combatant->secret_orders = 0;
    if (combatant->move != move)
        roster_change(deed->campaign, deed->battle);
    combatant->move = move;
}

struct combatant *roster_find(const struct battle *battle, const char *nation)
{
    for (size_t index = 0; index < battle->combatant_count; index++)
        if (strcmp(battle->combatants[index].nation, nation) == 0)
            return &battle->combatants[index];
    return NULL;
}

unsigned roster_sides_of(struct campaign *campaign, const struct battle *battle, const char *user)
{
    unsigned sides = 0;
    for (size_t index = 0; index < battle->combatant_count; index++)
        if (nation_is_played_by(campaign, battle->combatants[index].nation, user))
            sides |= 1U << battle->combatants[index].side;
    return sides;
}

unsigned roster_sides_of_actor(struct deed *deed)
{
    return deed->actor.member ? roster_sides_of(deed->campaign, deed->battle, deed->actor.name) : 0;
}

bool may_speak_in_battle(struct deed *deed)
{
    if (!battle_is_directed_by_actor(deed) && !roster_sides_of_actor(deed))
        return deny(deed, HERALD_FORBIDDEN, "",
                    "Only this battle's director, or a player of one of its nations, may do that, "
                    "and %s is neither.",
                    deed->actor.name);
    return require_open_battle(deed);
}

static struct combatant *require_combatant(struct deed *deed)
{
    const struct nation *nation =
        require_nation(deed, herald_text_at(deed->data, "nation"), "/nation");
    struct combatant *combatant = nation ? roster_find(deed->battle, nation->fact.key.id) : NULL;
    if (nation && !combatant)
        deny(deed, HERALD_INVALID, "/nation", "%s is not in this battle.", nation->name);
    return combatant;
}

struct combatant *require_spokesman(struct deed *deed)
{
    struct combatant *combatant = require_combatant(deed);
    if (!combatant || battle_is_directed_by_actor(deed) ||
        nation_is_played_by(deed->campaign, combatant->nation, deed->actor.name))
        return combatant;
    deny(deed, HERALD_FORBIDDEN, "/nation",
         "Only that nation's players, or the battle's director, may do that, and %s is neither.",
         deed->actor.name);
    return NULL;
}

static bool enter(struct deed *deed, const char *id, int64_t side, enum herald_code if_twice)
{
    struct battle *battle = deed->battle;
    if (battle->combatant_count == MAX_COMBATANTS)
        return deny(deed, HERALD_INVALID, "", "A battle holds at most %d nations. Split it in two.",
                    MAX_COMBATANTS);
    struct nation *nation = require_nation(deed, id, "");
    if (!nation) {
        deed->error->code = HERALD_INVALID;
        return false;
    }
    if (roster_find(battle, id))
        return deny(deed, if_twice, "", "%s is in this battle already, and can have only one side.",
                    nation->name);

    roster_append(battle, id, side);
    json_object_del(battle->departed, id);
    if (battle->status == BATTLE_OPEN)
        nation_enter_battle(nation, battle->id);
    roster_change(deed->campaign, battle);
    return true;
}

bool roster_draw_up(struct deed *deed, const json_t *sides)
{
    size_t side;
    json_t *nations;
    json_array_foreach (sides, side, nations) {
        size_t index;
        json_t *nation;
        json_array_foreach (nations, index, nation)
            if (!enter(deed, json_string_value(nation), (int64_t)side, HERALD_INVALID))
                return herald_fail_within(deed->error, "/sides/%zu/%zu", side, index);
    }
    return true;
}

static bool may_admit(struct deed *deed)
{
    return may_direct(deed) &&
           (deed->battle->side_count ||
            deny(deed, HERALD_WRONG_STATE, "",
                 "A scene has no sides to join. Request a battle that has them."));
}

static bool admit(struct deed *deed)
{
    const char *nation = herald_text_at(deed->data, "nation");
    int64_t side = herald_integer_at(deed->data, "side");
    int64_t side_count = deed->battle->side_count;
    if (side > side_count)
        return deny(deed, HERALD_INVALID, "/side",
                    "The sides are numbered from 0 to %lld; give %lld to begin a new one.",
                    (long long)side_count - 1, (long long)side_count);
    if (nation_is_played_by(deed->campaign, nation, deed->actor.name))
        return deny(deed, HERALD_CONFLICT_OF_INTEREST, "/nation",
                    "%s plays %s, so it cannot join a battle that they direct. Release the "
                    "battle to another director first.",
                    deed->actor.name, find_nation(deed->campaign, nation)->name);
    return enter(deed, nation, side, HERALD_TAKEN) || herald_fail_within(deed->error, "/nation");
}

const struct entry_type ENTRY_BATTLE_JOINED = {
    "battle.joined",
    ABOUT_BATTLE,
    .may = may_admit,
    .apply = admit,
};

static bool require_nothing_waiting(struct deed *deed, const struct combatant *combatant)
{
    if (combatant->move == MOVE_SECRET_ORDERS)
        return deny(deed, HERALD_WRONG_STATE, "",
                    "That nation's secret orders are not opened yet. Open them, or let it pass.");
    facts_auto unrolled = attacks_unrolled(deed->campaign, deed->battle);
    for_each_fact (attack, attack, unrolled) {
        facts_auto units = attack_units(deed->campaign, attack);
        for_each_fact (unit, unit, units)
            if (strcmp(unit->nation, combatant->nation) == 0)
                return deny(deed, HERALD_WRONG_STATE, "",
                            "%s is in attack %lld, which must be rolled or rejected first.",
                            unit->name, (long long)attack->id);
    }
    return true;
}

/* Its side keeps its number, even if nobody is left on it. */
static bool leave(struct deed *deed)
{
    struct battle *battle = deed->battle;
    struct combatant *combatant = require_combatant(deed);
    if (!combatant || !require_nothing_waiting(deed, combatant))
        return false;
    nation_leave_battle(find_nation(deed->campaign, combatant->nation), battle->id);
    round_forget_nation(deed->campaign, battle, combatant->nation);
    if (!battle->departed)
        battle->departed = json_object();
    json_object_set_new(battle->departed, combatant->nation, json_integer(combatant->side));
    json_decref(combatant->forces);
    const struct combatant *last = &battle->combatants[--battle->combatant_count];
    memmove(combatant, combatant + 1, (size_t)(last - combatant) * sizeof *combatant);
    roster_change(deed->campaign, battle);
    return true;
}

const struct entry_type ENTRY_BATTLE_LEFT = {
    "battle.left",
    ABOUT_BATTLE,
    .may = may_direct,
    .apply = leave,
};
