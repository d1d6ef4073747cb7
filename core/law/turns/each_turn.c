/* Running a ruleset's `each turn` over the nations, in order of id and on one budget. */
#include "law/turns.h"

#include "law/forces.h"

#include <herald/ruleset.h>
#include <string.h>

struct turn {
    struct deed *deed;
    const struct herald_rules *rules;
    struct herald_dice *dice;
    int64_t work_left;
    struct turn_room room;
};

static bool require_units_unheld(struct deed *deed)
{
    facts_auto units = campaign_facts(deed->campaign, FACT_UNIT, (struct fact_key){0});
    for_each_fact (unit, unit, units)
        if (!require_unheld(deed, unit))
            return false;
    return true;
}

bool require_turn_unheld(struct deed *deed)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules)
        return false;
    json_auto_t *changing = herald_block_changes(rules, HERALD_EACH_TURN);
    facts_auto nations = campaign_facts(deed->campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        if (!require_stats_unheld(deed, nation, json_object_get(changing, "nations")))
            return false;
    return !json_array_size(json_object_get(changing, "units")) || require_units_unheld(deed);
}

/* An empty army for each nation that takes part. */
static json_t *nations_taking_part(struct campaign *campaign, const char *only)
{
    json_t *armies = json_object();
    facts_auto nations = campaign_facts(campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations)
        if (!only || strcmp(only, nation->fact.key.id) == 0)
            json_object_set_new(armies, nation->fact.key.id, json_array());
    return armies;
}

static void muster(struct campaign *campaign, json_t *armies)
{
    facts_auto units = campaign_facts(campaign, FACT_UNIT, (struct fact_key){0});
    for_each_fact (unit, unit, units) {
        json_t *army = json_object_get(armies, unit->nation);
        if (army && !unit->retired)
            json_array_append_new(army, unit_for_rules(campaign, unit));
    }
}

static json_t *stats_that_differ(const json_t *before, json_t *after)
{
    json_t *differing = json_object();
    const char *stat;
    json_t *value;
    json_object_foreach (after, stat, value)
        if (!json_equal(value, json_object_get(before, stat)))
            json_object_set(differing, stat, value);
    return differing;
}

/* Gives, by unit, the stats that have changed. */
static json_t *change_units(struct turn *turn, json_t *after)
{
    json_t *changes = json_object();
    const char *id;
    json_t *stats;
    json_object_foreach (after, id, stats) {
        struct unit *unit = find_unit(turn->deed->campaign, id);
        json_auto_t *before = json_incref(unit->stats);
        unit_suffer(turn->deed, turn->rules, unit, stats);
        json_object_set_new(changes, id, stats_that_differ(before, unit->stats));
    }
    return changes;
}

static json_t *run_for(struct turn *turn, const char *id, json_t *army)
{
    struct campaign *campaign = turn->deed->campaign;
    struct nation *nation = find_nation(campaign, id);
    json_auto_t *input = json_pack("{s:o, s:O, s:I}", "nation", nation_input(campaign, nation),
                                   "units", army, "turn", (json_int_t)turn_number(campaign));
    json_auto_t *result = herald_run_block(turn->rules, HERALD_EACH_TURN, input, turn->dice,
                                           &turn->work_left, turn->deed->error);
    if (!result)
        return NULL;

    json_t *after = json_object_get(json_object_get(result, "nations_after"), id);
    json_auto_t *stats = stats_that_differ(nation->stats, after);
    nation_set_stats(campaign, nation, json_incref(after));
    json_auto_t *units = change_units(turn, json_object_get(result, "after"));
    const json_t *exchange = json_array_get(json_object_get(result, "exchanges"), 0);
    return turn_record(&turn->room, id, exchange, stats, units);
}

json_t *turn_run(struct deed *deed, const char *only, struct herald_dice *dice)
{
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules)
        return NULL;
    if (!herald_rules_have_block(rules, HERALD_EACH_TURN))
        return json_pack("{s:[]}", "exchanges");

    json_auto_t *armies = nations_taking_part(deed->campaign, only);
    muster(deed->campaign, armies);
    struct turn turn = {deed, rules, dice, HERALD_TURN_BUDGET,
                        turn_room_for(json_object_size(armies))};
    json_auto_t *records = json_array();
    const char *id;
    json_t *army;
    json_object_foreach (armies, id, army) {
        json_t *record = run_for(&turn, id, army);
        if (!record)
            return NULL;
        json_array_append_new(records, record);
    }
    return json_pack("{s:O}", "exchanges", records);
}
