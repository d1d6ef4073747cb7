/* Rolling attacks. */
#include "campaign/roll.h"

#include "campaign/attack.h"
#include "campaign/battle.h"
#include "campaign/house_rules.h"
#include "campaign/log.h"
#include "campaign/muster.h"
#include "campaign/seal.h"
#include "campaign/types.h"
#include "campaign/unit.h"

#include <herald/resolve.h>
#include <string.h>

/* What one request may add to a log before it leaves the rest, so that other writes get a turn. */
enum {
    MAX_BYTES_AT_ONCE = 16 << 20
};

static bool may_roll_approved(struct act *act)
{
    if (!require_battle_director(act) || !require_attack_status(act, ATTACK_APPROVED))
        return false;
    json_auto_t *withheld = seal_withheld(&act->attack);
    return !withheld ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "The %s has sealed and not yet revealed. Wait, or reject the attack.",
                  json_string_value(json_array_get(withheld, 0)));
}

json_t *roll_result(struct act *act, const struct herald_rules *rules, const json_t *input,
                    const char *seed)
{
    const struct attack *attack = &act->attack;
    struct herald_draw draw = {
        .seed = seed,
        .campaign = act->campaign.id,
        .battle = act->battle.id,
        .attack = attack->id,
        .nonce = herald_text_at(attack->filing, "nonce"),
        .attacker_secret = attack->seals[ATTACKER].secret,
        .defender_secret = attack->seals[DEFENDER].secret,
    };
    struct herald_dice *dice = herald_dice_drawn(&draw, act->error);
    json_t *result = dice ? herald_resolve(rules, input, dice, act->error) : NULL;
    herald_dice_free(dice);
    return result;
}

static const char *assurance(const struct act *act)
{
    const struct attack *attack = &act->attack;
    const struct seal *seals = attack->seals;
    if (seals[ATTACKER].secret[0] && seals[DEFENDER].secret[0] &&
        strcmp(seals[ATTACKER].user, seals[DEFENDER].user) != 0)
        return "sealed";
    if (herald_text_at(attack->filing, "nonce")[0] &&
        strcmp(attack->filed_by, act->battle.director) != 0)
        return "committed";
    return "signed";
}

/* One-way fire is left out: its attackers fought as the round found them, not as they are now. */
static void apply_losses(struct act *act, const struct herald_rules *rules, const json_t *after)
{
    const json_t *input = act->attack.input;
    bool one_way = herald_action_is_one_way(rules, herald_text_at(input, "action"));
    for (enum party party = one_way ? DEFENDER : ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(input, PARTY_UNITS[party]), index, unit) {
            const char *id = herald_text_at(unit, "id");
            unit_suffer(act, rules, id, json_object_get(unit, "stats"), json_object_get(after, id));
        }
    }
}

static bool roll(struct act *act, json_t *data)
{
    rules_auto *rules = house_rules_as_of(act, act->attack.rules_entry);
    if (!rules || !law_reveal_seed(act, data))
        return false;
    json_auto_t *result = roll_result(act, rules, act->attack.input, herald_text_at(data, "seed"));
    if (!result)
        return false;

    if (act->scribe)
        json_object_set(data, "result", result);
    else if (!herald_results_agree(json_object_get(data, "result"), result, act->error))
        return herald_fail_within(act->error, "/result");
    if (!law_derive(act, data, "assurance", json_string(assurance(act))))
        return false;

    apply_losses(act, rules, json_object_get(result, "after"));
    attack_finish(act, ATTACK_ROLLED);
    return true;
}

const struct entry_type ENTRY_ATTACK_ROLLED = {"attack.rolled", ABOUT_ATTACK,
                                               .may = may_roll_approved, .enact = roll};

bool may_roll_attack(struct act *act)
{
    if (act->attack.status != ATTACK_PENDING)
        return may_roll_approved(act);
    if (!require_battle_director(act))
        return false;
    return !act->battle.sealed ||
           refuse(act, HERALD_WRONG_STATE, "",
                  "In a sealed battle, approve the attack first; those who sealed then reveal.");
}

bool roll_attack(struct act *act)
{
    if (act->attack.status == ATTACK_ROLLED)
        return require_battle_director(act);
    if (!may_roll_attack(act))
        return false;
    if (act->attack.status == ATTACK_PENDING && !law_submit(act, &ENTRY_ATTACK_APPROVED, NULL))
        return false;
    return law_submit(act, &ENTRY_ATTACK_ROLLED, NULL);
}

/* Gives "rolled", "rejected" or "left"; NULL on failure. A refused approval has written nothing. */
static const char *roll_or_set_aside(struct act *act)
{
    if (!law_allows(act, may_roll_attack))
        return "left";
    if (roll_attack(act))
        return "rolled";
    if (act->attack.status != ATTACK_PENDING)
        return NULL;
    if (act->error->code == HERALD_UNIT_HELD)
        return "left";

    json_auto_t *rejection =
        json_pack("{s:s+}", "reason", "It can no longer be made. ", act->error->detail);
    return law_submit(act, &ENTRY_ATTACK_REJECTED, rejection) ? "rejected" : NULL;
}

json_t *roll_battle(struct act *act)
{
    if (!may_direct(act))
        return NULL;
    json_auto_t *fates = json_pack("{s:[], s:[], s:[]}", "rolled", "rejected", "left");
    json_auto_t *unrolled = attack_unrolled_ids(act);
    int64_t enough = log_size(act) + MAX_BYTES_AT_ONCE;
    size_t index;
    json_t *id;
    json_array_foreach (unrolled, index, id) {
        if (!attack_load(act, json_integer_value(id)))
            return NULL;
        const char *fate = log_size(act) < enough ? roll_or_set_aside(act) : "left";
        if (!fate)
            return NULL;
        json_array_append(json_object_get(fates, fate), id);
    }
    return json_incref(fates);
}
