/* The director's judgement of an attack: approve it, as filed or amended, or reject it. */
#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/house_rules.h"
#include "campaign/muster.h"
#include "campaign/seal.h"
#include "campaign/types.h"

static bool may_approve(struct act *act)
{
    return require_battle_director(act) && require_attack_status(act, ATTACK_PENDING);
}

/* Lays one of the director's terms over the order, and says whether that changed it. */
static bool amend(json_t *order, const json_t *terms, const char *field, json_t *unfiled)
{
    json_auto_t *fallback = unfiled;
    json_t *term = json_object_get(terms, field);
    json_t *filed = json_object_get(order, field);
    if (!term || json_equal(term, filed ? filed : fallback))
        return false;
    json_object_set(order, field, term);
    return true;
}

static bool approve(struct act *act, json_t *data)
{
    struct attack *attack = &act->attack;
    /* A request gives the terms bare; the entry has them within the input. */
    const json_t *terms = act->scribe ? data : json_object_get(data, "input");
    json_auto_t *order = json_copy(attack->filing);
    bool amended = amend(order, terms, "situation", json_object());
    amended |= amend(order, terms, "repeat", json_integer(1));
    json_object_del(data, "situation");
    json_object_del(data, "repeat");

    rules_auto *rules = house_rules_in_force(act);
    struct muster muster = {rules, .free_units_only = true};
    json_auto_t *input = rules ? muster_input(act, order, &muster) : NULL;
    if (!input) {
        /* It could be made when it was filed, so it is the units that have changed. */
        if (act->error->code == HERALD_CANNOT_ACT)
            act->error->code = HERALD_WRONG_STATE;
        return false;
    }
    if (!law_derive(act, data, "input", json_incref(input)) ||
        !law_derive(act, data, "rules_entry", json_integer(act->campaign.rules_entry)) ||
        !law_derive(act, data, "amended", json_boolean(amended)))
        return false;
    if (amended && !act->has_text)
        return refuse(act, HERALD_REASON_REQUIRED, "/reason",
                      "This differs from the attack as it was filed, so it needs a reason.");

    attack->status = ATTACK_APPROVED;
    attack->round = act->battle.round;
    attack->rules_entry = act->campaign.rules_entry;
    attack->input = json_incref(input);
    attack_save(act);
    attack_hold_units(act, true);
    return true;
}

const struct entry_type ENTRY_ATTACK_APPROVED = {
    "attack.approved", ABOUT_ATTACK, .text_field = "reason", .may = may_approve, .enact = approve};

/* Once every secret is out, anyone with the seed knows the dice: rejecting would be choosing. */
static bool require_rejectable(struct act *act)
{
    if (act->attack.status != ATTACK_APPROVED)
        return require_attack_status(act, ATTACK_PENDING);
    return !seal_all_revealed(&act->attack) ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "Every secret of this attack is revealed, so it can only be rolled.");
}

bool may_reject(struct act *act)
{
    return require_battle_director(act) && require_rejectable(act);
}

/* Which of the two it needs depends on the entry. */
static bool may_reject_or_close(struct act *act)
{
    return (act->actor.owner && !act->battle.director[0]) || require_battle_director(act);
}

static bool reject(struct act *act, json_t *data)
{
    bool allowed = herald_flag_at(data, "closing") ? may_close(act) && require_rejectable(act)
                                                   : may_reject(act);
    if (!allowed || !law_derive(act, data, "withheld", seal_withheld(&act->attack)) ||
        !law_reveal_seed(act, data))
        return false;
    attack_finish(act, ATTACK_REJECTED);
    return true;
}

const struct entry_type ENTRY_ATTACK_REJECTED = {"attack.rejected",          ABOUT_ATTACK,
                                                 .text_field = "reason",     .needs_text = true,
                                                 .may = may_reject_or_close, .enact = reject};
