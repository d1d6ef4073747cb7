/* Finding what an attack waits for, in words for a player. */
#include "views/blockage.h"

#include "law/attacks.h"
#include "ledger/stint.h"

#include <herald/memory.h>

/* Takes `detail`. */
static json_t *blockage(const char *code, json_t *detail)
{
    return json_pack("{s:s, s:o}", "code", code, "detail", detail);
}

static json_t *held_by(struct act *act, const struct unit *unit)
{
    herald_text_auto *title =
        store_text(act->db, "SELECT title FROM battles WHERE campaign = :campaign AND id = :id",
                   IN_CAMPAIGN(act), BIND(id, unit->hold.battle));
    json_t *detail = json_sprintf("%s is held by attack %lld of \"%s\", which is approved. That "
                                  "must be rolled or rejected first.",
                                  unit->name, (long long)unit->hold.attack, title ? title : "");
    return json_pack("{s:s, s:o, s:I, s:I, s:s}", "code", "unit-held", "detail", detail, "battle",
                     (json_int_t)unit->hold.battle, "attack", (json_int_t)unit->hold.attack, "unit",
                     unit->fact.key.id);
}

static const struct unit *retired_unit(struct act *act)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *id;
        json_array_foreach (json_object_get(act->attack->filing, PARTY_UNITS[party]), index, id) {
            const struct unit *unit = find_unit(act->campaign, json_string_value(id));
            if (unit && unit->retired)
                return unit;
        }
    }
    return NULL;
}

/* A retired unit comes first, as waiting will not mend that. */
static json_t *refused_as_filed(struct act *act)
{
    struct herald_error fault = {HERALD_OK};
    struct deed deed = act_deed(act);
    deed.error = &fault;
    struct lineup lineup = {.unheld_only = true};
    json_auto_t *input = attack_input(&deed, act->attack->filing, &lineup);
    if (input)
        return NULL;

    const struct unit *retired = retired_unit(act);
    if (retired)
        return json_pack("{s:s, s:s+, s:s}", "code", "cannot-act", "detail", retired->name,
                         " is retired. Bring it back by an edit, or reject the attack.", "unit",
                         retired->fact.key.id);
    return lineup.held_unit ? held_by(act, lineup.held_unit)
                            : blockage(fault.code == HERALD_UNIT_HELD ? "unit-held" : "cannot-act",
                                       json_string(fault.detail));
}

static json_t *secret_not_revealed(const struct attack *attack)
{
    const char *users[PARTY_COUNT];
    size_t count = 0;
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++)
        if (attack->seals[party].hash[0] && !attack->seals[party].secret[0])
            users[count++] = attack->seals[party].user;
    if (!count)
        return NULL;
    return blockage("unrevealed",
                    count == 1 ? json_sprintf("It waits for %s to reveal their secret.", users[0])
                               : json_sprintf("It waits for %s and %s to reveal their secrets.",
                                              users[0], users[1]));
}

json_t *blockage_of_attack(struct act *act)
{
    enum attack_status status = act->attack->status;
    if (status != ATTACK_PENDING && status != ATTACK_APPROVED)
        return NULL;
    json_t *found =
        status == ATTACK_PENDING ? refused_as_filed(act) : secret_not_revealed(act->attack);
    if (found || act->battle->director[0])
        return found;
    return blockage("no-director", json_string("The battle has no director. A neutral Battle "
                                               "Director must accept it first."));
}

static const char *why_left(const struct act *act, const json_t *blocked)
{
    if (blocked)
        return herald_text_at(blocked, "detail");
    if (act->battle->sealed && act->attack->status == ATTACK_PENDING)
        return "In a sealed battle it must be approved first, once the players have sealed it.";
    return "Its turn did not come among so many. Roll again.";
}

json_t *blockage_of_each(struct act *act, const json_t *ids)
{
    json_t *waiting = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        if (!act_take_attack(act, json_integer_value(id)))
            break;
        bool has_time = act->campaign->steps_run < STINT_MOST_STEPS;
        json_auto_t *blocked = has_time ? blockage_of_attack(act) : NULL;
        json_array_append_new(
            waiting, json_pack("{s:O, s:s}", "attack", id, "detail", why_left(act, blocked)));
    }
    return waiting;
}
