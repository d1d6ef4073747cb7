/* The roll: by the battle's own director, once, and final. */
#include "law/attacks.h"

#include "law/battles.h"
#include "law/forces.h"
#include "law/types.h"

#include <herald/resolve.h>
#include <herald/ruleset.h>
#include <string.h>

static bool may_roll(struct deed *deed)
{
    if (!require_battle_director(deed) || !require_attack_status(deed, ATTACK_APPROVED))
        return false;
    json_auto_t *withheld = seals_withheld(deed->attack);
    return !withheld || deny(deed, HERALD_WRONG_STATE, "",
                             "The %s has sealed and not yet revealed. Wait, or reject the attack.",
                             json_string_value(json_array_get(withheld, 0)));
}

struct herald_dice *attack_dice(const struct deed *deed, const char *seed)
{
    const struct attack *attack = deed->attack;
    /* Or a filing slipped in before a secret set was opened would shift that set's dice. */
    int64_t place_in_orders = herald_integer_at(attack->filing, "order");
    struct herald_draw draw = {
        .seed = seed,
        .campaign = deed->campaign->id,
        .battle = attack->fact.key.battle,
        .attack = place_in_orders ? place_in_orders : attack->id,
        .nonce = herald_text_at(attack->filing, "nonce"),
        .attacker_secret = attack->seals[ATTACKER].secret,
        .defender_secret = attack->seals[DEFENDER].secret,
    };
    return law_version(deed->campaign->version)->draw_dice(&draw, deed->error);
}

static const char *assurance(const struct deed *deed)
{
    const struct attack *attack = deed->attack;
    const struct seal *seals = attack->seals;
    if (seals[ATTACKER].secret[0] && seals[DEFENDER].secret[0] &&
        strcmp(seals[ATTACKER].user, seals[DEFENDER].user) != 0)
        return "sealed";
    if (herald_text_at(attack->filing, "nonce")[0] &&
        strcmp(attack->filed_by, deed->actor.name) != 0)
        return "committed";
    return "signed";
}

/* One-way fire is left out: its attackers fought as the round found them, not as they are now. */
static void apply_losses(struct deed *deed, const struct herald_rules *rules, const json_t *result)
{
    const json_t *input = deed->attack->input;
    bool one_way = herald_action_is_one_way(rules, herald_text_at(input, "action"));
    for (enum party party = one_way ? DEFENDER : ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *before;
        json_array_foreach (json_object_get(input, PARTY_UNITS[party]), index, before) {
            const char *id = herald_text_at(before, "id");
            const json_t *after = json_object_get(json_object_get(result, "after"), id);
            struct unit *unit = find_unit(deed->campaign, id);
            if (unit && !json_equal(json_object_get(before, "stats"), after))
                unit_suffer(deed, rules, unit, after);
        }
    }
}

static void apply_to_nations(struct deed *deed, const struct herald_rules *rules,
                             const json_t *result)
{
    json_t *nations_after = json_object_get(result, "nations_after");
    if (!nations_after)
        return;
    json_auto_t *changing =
        herald_action_nation_changes(rules, herald_text_at(deed->attack->input, "action"));
    const char *id;
    json_t *after;
    json_object_foreach (nations_after, id, after) {
        struct nation *nation = find_nation(deed->campaign, id);
        if (nation)
            nation_suffer(deed->campaign, nation, changing, after);
    }
}

static bool roll(struct deed *deed)
{
    const struct herald_rules *rules = attack_rules(deed->campaign, deed->attack, deed->error);
    if (!rules || !require_attacks_seed(deed))
        return false;
    struct herald_dice *dice = attack_dice(deed, herald_text_at(deed->data, "seed"));
    json_t *result = dice ? herald_resolve_counting(rules, deed->attack->input, dice,
                                                    &deed->campaign->steps_run, deed->error)
                          : NULL;
    herald_dice_free(dice);
    if (!result)
        return false;

    deed_derive_result(deed, "result", result);
    deed_derive(deed, "assurance", json_string(assurance(deed)));
    apply_losses(deed, rules, result);
    apply_to_nations(deed, rules, result);
    copy_text(deed->attack->rolled_by, deed->actor.name);
    attack_finish(deed->campaign, deed->battle, deed->attack, ATTACK_ROLLED);
    return true;
}

const struct entry_type ENTRY_ATTACK_ROLLED = {
    "attack.rolled",
    ABOUT_ATTACK,
    .may = may_roll,
    .apply = roll,
};

static bool may_rule(struct deed *deed)
{
    return require_battle_director(deed) && require_attack_status(deed, ATTACK_ROLLED);
}

/* A ruling is all in its text, and changes no number. */
static bool rule(struct deed *deed)
{
    (void)deed;
    return true;
}

const struct entry_type ENTRY_ATTACK_RULED = {
    "attack.ruled",     ABOUT_ATTACK,    .text_field = "text",
    .needs_text = true, .may = may_rule, .apply = rule,
};
