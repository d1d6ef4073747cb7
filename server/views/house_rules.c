/* The rules in force, and the entry that brought them in. */
#include "views/house_rules.h"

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
