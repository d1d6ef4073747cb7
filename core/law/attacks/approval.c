/* The director's judgement of an attack: approve it, as filed or amended, or reject it. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/types.h"

static bool may_approve(struct deed *deed)
{
    return require_battle_director(deed) && require_attack_status(deed, ATTACK_PENDING);
}

/* Lays one of the director's terms over the filing, and says whether that changed it. */
static bool amend(json_t *filing, const json_t *terms, const char *field, json_t *unfiled)
{
    json_auto_t *fallback = unfiled;
    json_t *term = json_object_get(terms, field);
    json_t *filed = json_object_get(filing, field);
    if (!term || json_equal(term, filed ? filed : fallback))
        return false;
    json_object_set(filing, field, term);
    return true;
}

/* Of the entry's `input`, the director chooses the terms, and the rest follows. */
static bool approve(struct deed *deed)
{
    struct attack *attack = deed->attack;
    const json_t *terms = json_object_get(deed->data, "input");
    json_auto_t *filing = json_copy(attack->filing);
    bool amended = amend(filing, terms, "situation", json_object());
    amended |= amend(filing, terms, "repeat", json_integer(1));

    json_auto_t *input = attack_input(deed, filing, &(struct lineup){.unheld_only = true});
    if (!input) {
        /* It could be made when it was filed, so it is the units that have changed. */
        if (deed->error->code == HERALD_CANNOT_ACT)
            deed->error->code = HERALD_WRONG_STATE;
        return false;
    }
    deed_derive(deed, "input", json_incref(input));
    deed_derive(deed, "rules_entry", json_integer(deed->campaign->rules_entry));
    deed_derive(deed, "amended", json_boolean(amended));
    if (amended && !deed->has_text)
        return deny(deed, HERALD_REASON_REQUIRED, "/reason",
                    "This differs from the attack as it was filed, so it needs a reason.");

    attack->status = ATTACK_APPROVED;
    attack->round = deed->battle->round;
    attack->rules_entry = deed->campaign->rules_entry;
    attack->rules = herald_rules_retain(deed->campaign->rules);
    attack->input = json_incref(input);
    campaign_change(deed->campaign, &attack->fact);
    attack_hold(deed->campaign, attack, true);
    return true;
}

const struct entry_type ENTRY_ATTACK_APPROVED = {
    "attack.approved", ABOUT_ATTACK, .text_field = "reason", .may = may_approve, .apply = approve,
};

/* Once every secret is out, anyone with the seed knows the dice: rejecting would be choosing. */
static bool require_rejectable(struct deed *deed)
{
    if (deed->attack->status != ATTACK_APPROVED)
        return require_attack_status(deed, ATTACK_PENDING);
    return !seals_all_revealed(deed->attack) ||
           deny(deed, HERALD_WRONG_STATE, "",
                "Every secret of this attack is revealed, so it can only be rolled.");
}

bool may_reject(struct deed *deed)
{
    return require_battle_director(deed) && require_rejectable(deed);
}

/* Which of the two it needs depends on the entry. */
static bool may_reject_or_close(struct deed *deed)
{
    return (deed->actor.owner && !deed->battle->director[0]) || require_battle_director(deed);
}

static bool reject(struct deed *deed)
{
    bool closing = herald_flag_at(deed->data, "closing");
    if (!(closing ? may_close(deed) && require_rejectable(deed) : may_reject(deed)))
        return false;
    deed_derive(deed, "withheld", seals_withheld(deed->attack));
    if (!require_attacks_seed(deed))
        return false;
    attack_finish(deed->campaign, deed->battle, deed->attack, ATTACK_REJECTED);
    return true;
}

const struct entry_type ENTRY_ATTACK_REJECTED = {
    "attack.rejected",          ABOUT_ATTACK,    .text_field = "reason", .needs_text = true,
    .may = may_reject_or_close, .apply = reject,
};
