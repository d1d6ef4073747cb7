/* Rolling an attack or a whole battle, and closing one. */
#include "ledger/directing.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "ledger/ledger.h"
#include "ledger/orders.h"
#include "ledger/stint.h"

bool may_roll_attack(struct deed *deed)
{
    if (deed->attack->status != ATTACK_PENDING)
        return ENTRY_ATTACK_ROLLED.may(deed);
    if (!require_battle_director(deed))
        return false;
    return !deed->battle->sealed ||
           deny(deed, HERALD_WRONG_STATE, "",
                "In a sealed battle, approve the attack first; those who sealed then reveal.");
}

bool roll_attack(struct act *act)
{
    if (act->attack->status == ATTACK_ROLLED)
        return act_require(act, require_battle_director);
    if (!act_require(act, may_roll_attack))
        return false;
    if (act->attack->status == ATTACK_PENDING && !ledger_append(act, &ENTRY_ATTACK_APPROVED, NULL))
        return false;
    return ledger_submit(act, &ENTRY_ATTACK_ROLLED, NULL);
}

/* The approved ones come first, as they hold units that the pending ones may need. */
static json_t *unrolled_ids(struct act *act)
{
    json_t *ids = json_array();
    facts_auto unrolled = attacks_unrolled(act->campaign, act->battle);
    for_each_fact (attack, attack, unrolled)
        if (attack->status == ATTACK_APPROVED)
            json_array_append_new(ids, json_integer(attack->id));
    for_each_fact (attack, attack, unrolled)
        if (attack->status == ATTACK_PENDING)
            json_array_append_new(ids, json_integer(attack->id));
    return ids;
}

/* Gives "rolled", "rejected" or "left"; NULL on failure. A refused approval has changed nothing. */
static const char *roll_or_set_aside(struct act *act)
{
    if (!act_allows(act, may_roll_attack))
        return "left";
    if (roll_attack(act))
        return "rolled";
    if (act->attack->status != ATTACK_PENDING)
        return NULL;
    if (act->error->code == HERALD_UNIT_HELD)
        return "left";

    json_auto_t *rejection =
        json_pack("{s:s+}", "reason", "It can no longer be made. ", act->error->detail);
    return ledger_submit(act, &ENTRY_ATTACK_REJECTED, rejection) ? "rejected" : NULL;
}

json_t *roll_battle(struct act *act)
{
    if (!act_require(act, may_direct))
        return NULL;
    json_auto_t *fates = json_pack("{s:[], s:[], s:[]}", "rolled", "rejected", "left");
    json_auto_t *unrolled = unrolled_ids(act);
    struct stint stint = stint_begin(act);
    size_t index;
    json_t *id;
    json_array_foreach (unrolled, index, id) {
        if (!act_take_attack(act, json_integer_value(id)))
            return NULL;
        const char *fate = stint_is_over(act, stint) ? "left" : roll_or_set_aside(act);
        if (!fate)
            return NULL;
        json_array_append(json_object_get(fates, fate), id);
    }
    return json_incref(fates);
}

bool close_battle(struct act *act, const json_t *request)
{
    json_auto_t *opened = act_require(act, may_close) ? open_orders(act, true) : NULL;
    if (!opened)
        return false;
    json_auto_t *rejection =
        json_pack("{s:s, s:b}", "reason", "The battle was closed.", "closing", true);
    /* Nothing may come between the rejections and the close, so any newer law comes first. */
    bool has_note = json_object_get(request, ENTRY_BATTLE_CLOSED.text_field) != NULL;
    if (!ledger_upgrade(act, law_version_needed(&ENTRY_BATTLE_CLOSED, request, has_note)))
        return false;
    json_auto_t *unrolled = unrolled_ids(act);
    size_t index;
    json_t *id;
    json_array_foreach (unrolled, index, id)
        if (!act_take_attack(act, json_integer_value(id)) ||
            !ledger_submit(act, &ENTRY_ATTACK_REJECTED, rejection))
            return false;
    return ledger_submit(act, &ENTRY_BATTLE_CLOSED, request);
}
