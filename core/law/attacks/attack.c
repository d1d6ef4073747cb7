/* An attack's status, and what it holds while it is approved. */
#include "law/attacks.h"

#include "law/forces.h"
#include "law/secrets.h"

#include <herald/ruleset.h>

const char *const PARTY_NAMES[PARTY_COUNT] = {"attacker", "defender"};
const char *const PARTY_UNITS[PARTY_COUNT] = {"attackers", "defenders"};

bool attack_has_ended(const struct attack *attack)
{
    return attack->status != ATTACK_PENDING && attack->status != ATTACK_APPROVED;
}

struct facts attacks_unrolled(struct campaign *campaign, const struct battle *battle)
{
    struct facts attacks = campaign_facts(campaign, FACT_ATTACK, (struct fact_key){battle->id});
    size_t kept = 0;
    for_each_fact (attack, attack, attacks)
        if (!attack_has_ended(attack))
            attacks.items[kept++] = &attack->fact;
    attacks.count = kept;
    return attacks;
}

const struct herald_rules *attack_rules(struct campaign *campaign, struct attack *attack,
                                        struct herald_error *error)
{
    if (!attack->rules)
        attack->rules = campaign->source->find_rules(campaign, attack->rules_entry, error);
    return attack->rules;
}

bool require_attack_status(struct deed *deed, enum attack_status status)
{
    const struct attack *attack = deed->attack;
    const char *advice = attack->status == ATTACK_ROLLED
                             ? " A result is final: mend a mistake by an edit to the unit."
                             : "";
    return attack->status == status ||
           deny(deed, HERALD_WRONG_STATE, "", "Attack %lld is %s; that needs one that is %s.%s",
                (long long)attack->id, ATTACK_STATUS_NAMES[attack->status],
                ATTACK_STATUS_NAMES[status], advice);
}

bool require_attacks_seed(struct deed *deed)
{
    const struct attack *attack = deed->attack;
    return require_seed(deed, herald_text_at(attack->filing, "commitment"),
                        attack->commitment_entry) &&
           require_orders_seed(deed);
}

struct facts attack_units(struct campaign *campaign, const struct attack *attack)
{
    struct facts units = {0};
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        size_t index;
        json_t *id;
        json_array_foreach (json_object_get(attack->filing, PARTY_UNITS[party]), index, id) {
            struct unit *unit = find_unit(campaign, json_string_value(id));
            if (unit)
                facts_append(&units, &unit->fact);
        }
    }
    return units;
}

static void hold_nations(struct campaign *campaign, struct attack *attack, struct hold hold)
{
    const json_t *nations = json_object_get(attack->input, "nations");
    struct herald_error unread; /* the source has failed, and will say so */
    const struct herald_rules *rules = nations ? attack_rules(campaign, attack, &unread) : NULL;
    if (!rules)
        return;
    json_auto_t *stats =
        herald_action_nation_changes(rules, herald_text_at(attack->input, "action"));
    size_t index;
    json_t *seen;
    json_array_foreach (nations, index, seen) {
        struct nation *nation = find_nation(campaign, herald_text_at(seen, "id"));
        if (nation)
            nation_hold_stats(campaign, nation, stats, hold);
    }
}

void attack_hold(struct campaign *campaign, struct attack *attack, bool held)
{
    struct hold hold = {0};
    if (held)
        hold = (struct hold){attack->fact.key.battle, attack->id};
    facts_auto units = attack_units(campaign, attack);
    for_each_fact (unit, unit, units) {
        unit->hold = hold;
        campaign_change(campaign, &unit->fact);
    }
    hold_nations(campaign, attack, hold);
}

void attack_finish(struct campaign *campaign, struct battle *battle, struct attack *attack,
                   enum attack_status status)
{
    if (attack->status == ATTACK_APPROVED)
        attack_hold(campaign, attack, false);
    attack->status = status;
    campaign_change(campaign, &attack->fact);
    battle->unrolled_count--;
    orders_count_ended(campaign, attack);
    campaign_change(campaign, &battle->fact);
}
