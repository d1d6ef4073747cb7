/* What a ruleset's `on raise` and `on research` ask of a nation. */
#include "law/forces.h"

#include <herald/ruleset.h>
#include <string.h>

/* Far less than a fight has, as one sheet can raise thousands of units. */
enum {
    PRICE_BUDGET = 50 * 1000
};

static bool require_no_fault(struct deed *deed, const json_t *result)
{
    const json_t *exchange = json_array_get(json_object_get(result, "exchanges"), 0);
    return strcmp(herald_text_at(exchange, "outcome"), "fault") != 0 ||
           deny(deed, HERALD_CANNOT_ACT, "", "The ruleset could not work out the price. %s",
                herald_text_at(exchange, "summary"));
}

/* Gives the block's result; or NULL, with an error. */
static json_t *pay(struct deed *deed, struct nation *nation, enum herald_block block, json_t *input)
{
    const struct herald_rules *rules = deed->campaign->rules;
    json_auto_t *changing = herald_block_changes(rules, block);
    if (!require_stats_unheld(deed, nation, json_object_get(changing, "nations")))
        return NULL;
    json_object_set_new(input, "nation", nation_input(deed->campaign, nation));
    int64_t work_left = PRICE_BUDGET;
    json_auto_t *result = herald_run_block(rules, block, input, NULL, &work_left, deed->error);
    deed->campaign->steps_run += PRICE_BUDGET - work_left;
    if (!result || !require_no_fault(deed, result))
        return NULL;

    json_t *stats = json_object_get(json_object_get(result, "nations_after"), nation->fact.key.id);
    nation_set_stats(deed->campaign, nation, json_incref(stats));
    deed_derive(deed, "nation_stats", json_incref(stats));
    return json_incref(result);
}

static bool is_due(const struct deed *deed, enum herald_block block)
{
    return herald_rules_have_block(deed->campaign->rules, block) &&
           !herald_flag_at(deed->data, "free");
}

static bool go_unpaid(struct deed *deed, const struct nation *nation)
{
    if (herald_flag_at(deed->data, "free") && !require_steward(deed, nation))
        return false;
    deed_derive(deed, "nation_stats", NULL);
    return true;
}

bool pay_to_raise(struct deed *deed, struct nation *nation, const struct unit *unit, json_t **after)
{
    *after = NULL;
    if (!is_due(deed, HERALD_ON_RAISE))
        return go_unpaid(deed, nation);
    json_auto_t *input = json_pack("{s:o}", "unit", unit_for_rules(deed->campaign, unit));
    json_auto_t *result = pay(deed, nation, HERALD_ON_RAISE, input);
    *after = json_incref(json_object_get(json_object_get(result, "after"), unit->fact.key.id));
    return result != NULL;
}

bool pay_to_research(struct deed *deed, struct nation *nation, const char *technology)
{
    if (!is_due(deed, HERALD_ON_RESEARCH))
        return go_unpaid(deed, nation);
    json_auto_t *input = json_pack("{s:s}", "technology", technology);
    json_auto_t *result = pay(deed, nation, HERALD_ON_RESEARCH, input);
    return result != NULL;
}

bool edit_could_dodge_a_price(struct deed *deed, const json_t *edit)
{
    if (!json_object_size(json_object_get(edit, "stats")) && !json_object_get(edit, "technology") &&
        !json_object_get(edit, "retired"))
        return false;
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    return rules && herald_rules_have_block(rules, HERALD_ON_RAISE);
}
