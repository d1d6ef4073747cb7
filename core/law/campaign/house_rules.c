/* Changing the rules that a campaign plays by. */
#include "law/campaign.h"

#include "law/battles.h"
#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

struct herald_rules *law_compile_rules(struct rules_terms terms, struct herald_error *error)
{
    const struct herald_system *system = herald_system_find(terms.system, terms.version, error);
    struct herald_rules *rules = system ? herald_rules_new(system, terms.house_rules, error) : NULL;
    if (!rules)
        herald_fail_within(error, "/%s", system ? "rules" : "rules_version");
    return rules;
}

struct rules_terms rules_terms_in(const struct campaign *campaign, const json_t *data)
{
    return (struct rules_terms){
        .system = campaign->system,
        .version = herald_integer_at(data, "rules_version"),
        .house_rules = json_object_get(data, "rules"),
    };
}

bool rules_adopt(struct deed *deed, int64_t entry)
{
    struct campaign *campaign = deed->campaign;
    struct herald_rules *rules =
        campaign->source->compile_rules(rules_terms_in(campaign, deed->data), deed->error);
    if (!rules)
        return false;
    herald_rules_release(campaign->rules);
    campaign->rules = rules;
    campaign->rules_entry = entry;

    nations_rate_all(campaign, rules);
    rounds_refit_all(campaign, rules);
    return units_refit_all(deed);
}

static bool change(struct deed *deed)
{
    return rules_adopt(deed, deed_entry(deed));
}

const struct entry_type ENTRY_RULES_CHANGED = {
    "rules.changed",      .text_field = "reason", .needs_text = true,
    .may = require_owner, .apply = change,
};
