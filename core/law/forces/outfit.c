/* A unit's stats: its own, under its technology's grants, and as dice leave them. */
#include "law/forces.h"

#include "law/battles.h"

void outfit_release(struct outfit *outfit)
{
    json_decref(outfit->own_stats);
    json_decref(outfit->stats);
}

/* Puts back what was given wherever a grant covers it, so that a grant ends with its technology. */
static void uncover(json_t *stats, json_t *grants, const json_t *given)
{
    const char *stat;
    json_t *grant;
    json_object_foreach (grants, stat, grant) {
        json_t *own = json_object_get(given, stat);
        if (json_is_object(grant))
            uncover(json_object_get(stats, stat), grant, own);
        else if (own)
            json_object_set(stats, stat, own);
        else
            json_object_del(stats, stat);
    }
}

/* What a grant covers comes back when the grant ends, so it must be sound too. */
static bool check_covered(const struct herald_rules *rules, json_t *grants, const json_t *given,
                          struct herald_error *error)
{
    json_auto_t *covered = json_object();
    const char *stat;
    json_t *grant;
    json_object_foreach (grants, stat, grant)
        json_object_set(covered, stat, json_object_get(given, stat));
    return !json_object_size(covered) || herald_grants_check(rules, covered, error);
}

/* Defaults are filled in for good, or a full strength would follow the losses down. */
bool outfit_work_out(struct deed *deed, struct outfit *outfit, const json_t *given)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules)
        return false;
    json_t *grants = technology_grants(deed->campaign, outfit->technology);
    if (!check_covered(rules, grants, given, deed->error))
        return herald_fail_within(deed->error, "/stats");
    json_auto_t *granted = herald_json_merge(given, grants);
    outfit->stats = herald_stats_complete(rules, granted, deed->error);
    if (!outfit->stats)
        return herald_fail_within(deed->error, "/stats");

    outfit->own_stats = grants ? json_deep_copy(outfit->stats) : json_incref(outfit->stats);
    uncover(outfit->own_stats, grants, given);
    outfit->strength = herald_stats_strength(rules, outfit->stats);
    return true;
}

bool outfit_amend(struct deed *deed, struct outfit *outfit, const struct unit *unit,
                  const json_t *patch)
{
    if (!require_unheld(deed, unit))
        return false;
    json_auto_t *given = herald_json_merge(unit->own_stats, patch);
    return outfit_work_out(deed, outfit, given);
}

static void put_on(struct deed *deed, struct unit *unit, const struct outfit *outfit)
{
    copy_text(unit->technology, outfit->technology);
    replace_json(&unit->own_stats, json_incref(outfit->own_stats));
    replace_json(&unit->stats, json_incref(outfit->stats));
    unit->strength = outfit->strength;
    unit->altered_by = deed_entry(deed);
    campaign_change(deed->campaign, &unit->fact);
}

void unit_equip(struct deed *deed, struct unit *unit, const struct outfit *outfit)
{
    if (unit->stats)
        rounds_remember_unit(deed->campaign, unit);
    put_on(deed, unit, outfit);
}

void outfit_suffer(struct outfit *outfit, const struct herald_rules *rules, const json_t *after)
{
    json_auto_t *changes = herald_stats_changing(rules, after);
    bool has_grants = outfit->own_stats != outfit->stats;
    replace_json(&outfit->stats, herald_json_merge(outfit->stats, changes));
    replace_json(&outfit->own_stats, has_grants ? herald_json_merge(outfit->own_stats, changes)
                                                : json_incref(outfit->stats));
    outfit->strength = herald_stats_strength(rules, after);
}

void unit_suffer(struct deed *deed, const struct herald_rules *rules, struct unit *unit,
                 const json_t *after)
{
    outfit_auto outfit = {unit->technology, json_incref(unit->own_stats), json_incref(unit->stats)};
    outfit_suffer(&outfit, rules, after);
    unit_equip(deed, unit, &outfit);
}

static bool refit(struct deed *deed, struct unit *unit, bool drop_stats)
{
    const json_t *schema = herald_stats_schema(deed->campaign->rules);
    json_auto_t *kept =
        drop_stats ? stats_declared(schema, unit->own_stats) : json_incref(unit->own_stats);
    /* Its roll would bring back what was dropped. */
    if (json_object_size(kept) < json_object_size(unit->own_stats) && !require_unheld(deed, unit))
        return false;
    outfit_auto outfit = {unit->technology};
    if (!outfit_work_out(deed, &outfit, kept))
        return false;
    if (outfit.strength != unit->strength || !json_equal(outfit.stats, unit->stats) ||
        !json_equal(outfit.own_stats, unit->own_stats))
        put_on(deed, unit, &outfit);
    return true;
}

static bool would_drop_stats(const struct deed *deed, const struct unit *unit)
{
    return !herald_flag_at(deed->data, "drop_stats") && json_object_get(deed->data, "ruleset") &&
           has_undeclared_stats(herald_stats_schema(deed->campaign->rules), unit->own_stats);
}

bool units_refit_all(struct deed *deed, bool drop_stats)
{
    facts_auto units = campaign_facts(deed->campaign, FACT_UNIT, (struct fact_key){0});
    for_each_fact (unit, unit, units) {
        if (refit(deed, unit, drop_stats))
            continue;
        struct herald_error fault = *deed->error;
        return deny(deed, HERALD_INVALID,
                    json_object_get(deed->data, "ruleset") ? "/ruleset" : "/rules",
                    "Under these rules the unit \"%s\" would be invalid at %s: %s %s",
                    unit->fact.key.id, fault.pointer, fault.detail,
                    would_drop_stats(deed, unit) ? DROP_STATS_ADVICE : "Change that unit first.");
    }
    return true;
}
