/* The rules in force, and the entry that brought them in. */
#include "views/house_rules.h"

#include "views/changes.h"
#include "views/log.h"
#include "views/revision.h"

json_t *house_rules_view(struct act *act)
{
    const struct herald_rules *rules = act_rules(act);
    if (!rules)
        return NULL;
    int64_t entry = act->campaign->rules_entry;
    json_t *view = herald_rules_describe(rules);
    json_object_update_new(
        view, store_json(act->db,
                         "SELECT json_object('rules', json(rules), 'entry', entry)"
                         "  FROM house_rules WHERE campaign = :campaign AND entry = :entry",
                         IN_CAMPAIGN(act), BIND(entry, entry)));
    log_set_text(act, view, "reason", entry);
    return with_revision(view, revision_of_house_rules(act));
}

/* Takes `before`. */
static void add_effect(json_t *effects, const char *id, const char *name, json_t *before,
                       json_t *stats)
{
    json_auto_t *was = before;
    json_auto_t *is = json_pack("{s:O}", "stats", stats);
    json_auto_t *changes = changes_between(was, is);
    if (json_array_size(changes))
        json_array_append_new(
            effects, json_pack("{s:s, s:s, s:O}", "id", id, "name", name, "changes", changes));
}

json_t *house_rules_effects(struct act *act)
{
    json_t *units = json_array();
    for_each_fact (unit, unit, act->campaign->changed[FACT_UNIT])
        add_effect(units, unit->fact.key.id, unit->name,
                   store_json(act->db,
                              "SELECT json_object('stats', json(stats)) FROM units"
                              " WHERE campaign = :campaign AND id = :id",
                              IN_CAMPAIGN(act), BIND(id, unit->fact.key.id)),
                   unit->stats);
    json_t *nations = json_array();
    for_each_fact (nation, nation, act->campaign->changed[FACT_NATION])
        add_effect(nations, nation->fact.key.id, nation->name,
                   store_json(act->db,
                              "SELECT json_object('stats', json(stats)) FROM nations"
                              " WHERE campaign = :campaign AND id = :id",
                              IN_CAMPAIGN(act), BIND(id, nation->fact.key.id)),
                   nation->stats);
    return json_pack("{s:o, s:o}", "units", units, "nations", nations);
}
