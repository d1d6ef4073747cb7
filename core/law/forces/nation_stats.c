/* The stats that a ruleset gives a nation, and the approved attacks that hold them. */
#include "law/forces.h"

#include <herald/ruleset.h>

void nation_set_stats(struct campaign *campaign, struct nation *nation, json_t *stats)
{
    if (!json_equal(stats, nation->stats))
        nation->stats_entry = campaign->seq + 1;
    replace_json(&nation->stats, stats);
    campaign_change(campaign, &nation->fact);
}

json_t *nation_input(struct campaign *campaign, const struct nation *nation)
{
    json_t *technologies = json_array();
    const char *id = nation->fact.key.id;
    facts_auto holdings = campaign_facts(campaign, FACT_HOLDING, (struct fact_key){.nation = id});
    for_each_fact (holding, holding, holdings)
        json_array_append_new(technologies, json_string(holding->fact.key.id));
    return json_pack("{s:s, s:s, s:O, s:o}", "id", id, "name", nation->name, "stats", nation->stats,
                     "technologies", technologies);
}

void nation_suffer(struct campaign *campaign, struct nation *nation, const json_t *changing,
                   const json_t *after)
{
    json_t *stats = json_copy(nation->stats);
    size_t index;
    json_t *stat;
    json_array_foreach (changing, index, stat)
        json_object_set(stats, json_string_value(stat),
                        json_object_get(after, json_string_value(stat)));
    nation_set_stats(campaign, nation, stats);
}

static bool require_stat_unheld(struct deed *deed, const struct nation *nation, const char *stat)
{
    const json_t *hold = json_object_get(nation->holds, stat);
    return !hold ||
           deny(deed, HERALD_UNIT_HELD, "",
                "Attack %lld of battle %lld is approved, and could change the %s of %s. It must be "
                "rolled or rejected first.",
                herald_integer_at(hold, "attack"), herald_integer_at(hold, "battle"), stat,
                nation->name);
}

bool require_stats_unheld(struct deed *deed, const struct nation *nation, const json_t *stats)
{
    size_t index;
    json_t *stat;
    json_array_foreach (stats, index, stat)
        if (!require_stat_unheld(deed, nation, json_string_value(stat)))
            return false;
    return true;
}

void nation_hold_stats(struct campaign *campaign, struct nation *nation, const json_t *stats,
                       struct hold hold)
{
    size_t index;
    json_t *stat;
    json_array_foreach (stats, index, stat) {
        if (hold.attack)
            json_object_set_new(nation->holds, json_string_value(stat),
                                json_pack("{s:I, s:I}", "battle", (json_int_t)hold.battle, "attack",
                                          (json_int_t)hold.attack));
        else
            json_object_del(nation->holds, json_string_value(stat));
        campaign_change(campaign, &nation->fact);
    }
}

json_t *stats_declared(const json_t *schema, json_t *stats)
{
    json_t *declared = json_object();
    const char *stat;
    json_t *value;
    json_object_foreach (stats, stat, value)
        if (json_object_get(json_object_get(schema, "properties"), stat))
            json_object_set(declared, stat, value);
    return declared;
}

bool has_undeclared_stats(const json_t *schema, json_t *stats)
{
    json_auto_t *declared = stats_declared(schema, stats);
    return json_object_size(declared) < json_object_size(stats);
}

static bool refit(struct deed *deed, struct nation *nation, bool drop_stats)
{
    const struct herald_rules *rules = deed->campaign->rules;
    const json_t *schema = herald_nation_stats_schema(rules);
    const char *stat;
    json_t *value;
    json_object_foreach (nation->holds, stat, value)
        if (!json_object_get(json_object_get(schema, "properties"), stat))
            return require_stat_unheld(deed, nation, stat);

    json_auto_t *kept =
        drop_stats ? stats_declared(schema, nation->stats) : json_incref(nation->stats);
    struct herald_error fault;
    json_t *stats = herald_nation_stats_complete(rules, kept, &fault);
    if (!stats)
        return deny(deed, HERALD_INVALID, "/ruleset",
                    "Under these rules the nation \"%s\" would be invalid at %s: %s %s",
                    nation->name, fault.pointer, fault.detail,
                    has_undeclared_stats(schema, kept)
                        ? DROP_STATS_ADVICE
                        : "Give a new stat a default, or change that nation first.");
    nation_set_stats(deed->campaign, nation, stats);
    return true;
}

bool nations_refit_all(struct deed *deed, bool drop_stats)
{
    facts_auto nations = campaign_facts(deed->campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        if (!refit(deed, nation, drop_stats))
            return false;
    return true;
}
