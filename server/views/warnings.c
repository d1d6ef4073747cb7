/* Finding units that fire twice, targets that are gone, and orders that are late. */
#include "views/warnings.h"

#include "law/attacks.h"

#include <herald/display.h>
#include <herald/memory.h>

/* Takes `detail`. */
static void warn(json_t *warnings, const char *code, json_t *detail)
{
    json_array_append_new(warnings, json_pack("{s:s, s:o}", "code", code, "detail", detail));
}

static bool has_attacker(const json_t *filing, const char *unit)
{
    return herald_json_lists(json_object_get(filing, "attackers"), unit);
}

/* Another of the unit's attacks in this round: one that was rolled, or one that waits and is
 * numbered below `before`. 0 if there is none. */
static int64_t earlier_attack(struct act *act, const char *unit, int64_t before)
{
    facts_auto unrolled = attacks_unrolled(act->campaign, act->battle);
    for_each_fact (attack, attack, unrolled)
        if (attack->id < before && has_attacker(attack->filing, unit))
            return attack->id;
    return store_integer(act->db,
                         "SELECT a.id FROM entry_units u"
                         " CROSS JOIN entries e ON e.campaign = :campaign AND e.seq = u.seq"
                         " CROSS JOIN attacks a"
                         "    ON a.campaign = :campaign AND a.battle = :battle AND a.id = e.attack"
                         " WHERE u.campaign = :campaign AND u.unit = :unit AND u.seq > :round_entry"
                         "   AND e.battle = :battle AND a.status = 'rolled' AND a.round = :round"
                         "   AND :unit IN (SELECT atom FROM json_each(a.filing, '$.attackers'))"
                         " ORDER BY u.seq DESC LIMIT 1",
                         IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(unit, unit),
                         BIND(round, act->battle->round),
                         BIND(round_entry, act->battle->round_entry));
}

static const struct unit *unit_at(struct act *act, const json_t *filing, enum party party,
                                  size_t index)
{
    const json_t *id = json_array_get(json_object_get(filing, PARTY_UNITS[party]), index);
    return id ? find_unit(act->campaign, json_string_value(id)) : NULL;
}

/* One unit is reason enough to look, so the first is named. */
static bool warn_if_fired(json_t *warnings, struct act *act, const json_t *filing, int64_t before)
{
    const struct unit *unit;
    for (size_t index = 0; (unit = unit_at(act, filing, ATTACKER, index)); index++) {
        int64_t earlier = earlier_attack(act, unit->fact.key.id, before);
        if (!earlier)
            continue;
        warn(warnings, "already-fired",
             json_sprintf("%s has already fired this round, in attack %lld.", unit->name,
                          (long long)earlier));
        return true;
    }
    return false;
}

static void warn_if_ordered_twice(json_t *warnings, struct act *act, const json_t *filings,
                                  size_t place)
{
    const struct unit *unit;
    const json_t *filing = json_array_get(filings, place);
    for (size_t index = 0; (unit = unit_at(act, filing, ATTACKER, index)); index++)
        for (size_t earlier = 0; earlier < place; earlier++)
            if (has_attacker(json_array_get(filings, earlier), unit->fact.key.id)) {
                warn(warnings, "already-fired",
                     json_sprintf("%s already fires earlier in these orders.", unit->name));
                return;
            }
}

static void warn_if_gone(json_t *warnings, struct act *act, const json_t *filing)
{
    const struct unit *unit;
    for (size_t index = 0; (unit = unit_at(act, filing, DEFENDER, index)); index++)
        if (unit->retired || unit->strength <= 0) {
            warn(warnings, "target-gone",
                 json_sprintf("Its target is gone: %s %s.", unit->name,
                              unit->retired ? "is retired" : "has no strength left"));
            return;
        }
}

static void warn_if_late(json_t *warnings, struct act *act, int64_t round, const char *given_at)
{
    if (round && store_exists(act->db,
                              "SELECT 1 FROM rounds WHERE campaign = :campaign AND battle = :battle"
                              "   AND id = :round AND deadline < :given_at",
                              IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(round, round),
                              BIND(given_at, given_at)))
        warn(warnings, "late",
             json_sprintf("It is late: the deadline of round %lld had passed.", (long long)round));
}

json_t *warnings_of_attack(struct act *act, const char *given_at)
{
    const struct attack *attack = act->attack;
    json_t *warnings = json_array();
    if (attack_has_ended(attack))
        return warnings;
    warn_if_fired(warnings, act, attack->filing, attack->id);
    warn_if_gone(warnings, act, attack->filing);
    warn_if_late(warnings, act, attack->round, given_at);
    return warnings;
}

json_t *warnings_of_order(struct act *act, const json_t *filings, size_t index)
{
    const json_t *filing = json_array_get(filings, index);
    json_t *warnings = json_array();
    if (!warn_if_fired(warnings, act, filing, INT64_MAX))
        warn_if_ordered_twice(warnings, act, filings, index);
    warn_if_gone(warnings, act, filing);
    herald_text_auto *now = store_text(act->db, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ')");
    warn_if_late(warnings, act, act->battle->round, now);
    return warnings;
}

json_t *modifiers_of_attack(struct act *act, const json_t *attack)
{
    bool has_any = json_object_get(json_object_get(attack, "situation"), "modifiers");
    const struct herald_rules *rules = has_any ? act_rules(act) : NULL;
    return rules ? herald_modifiers(rules, attack) : json_array();
}
