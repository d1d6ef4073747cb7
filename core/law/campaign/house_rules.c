/* Changing the rules that a campaign plays by. */
#include "law/campaign.h"

#include "law/battles.h"
#include "law/forces.h"
#include "law/people.h"
#include "law/types.h"

#include <herald/ruleset.h>
#include <string.h>

static struct herald_rules *compile_built_in(struct rules_terms terms, struct herald_error *error)
{
    const struct herald_system *system = herald_system_find(terms.system, terms.version, error);
    struct herald_rules *rules = system ? herald_rules_new(system, terms.house_rules, error) : NULL;
    if (!rules)
        herald_fail_within(error, "/%s", system ? "rules" : "rules_version");
    return rules;
}

/* A campaign's units have its system's stats, so it stays with the system that it began with. */
static struct herald_rules *compile_ruleset(struct rules_terms terms, struct herald_error *error)
{
    json_auto_t *faults = NULL;
    const json_t *house_rules = json_object_size(terms.house_rules) ? terms.house_rules : NULL;
    struct herald_rules *rules = herald_rules_from_ruleset(
        terms.ruleset, strlen(terms.ruleset), house_rules, (int)terms.version, &faults, error);
    if (!rules) {
        herald_fail_within(error, "/%s", faults || !house_rules ? "ruleset" : "rules");
        return NULL;
    }
    if (!terms.system[0] || strcmp(herald_rules_system(rules), terms.system) == 0)
        return rules;
    herald_rules_release(rules);
    if (strcmp(terms.system, CUSTOM_SYSTEM) == 0)
        herald_fail(error, HERALD_INVALID, "/ruleset",
                    "This campaign has rules wholly of its own, so they cannot be based on a "
                    "built-in system. Take out the line that begins \"based on\".");
    else
        herald_fail(error, HERALD_INVALID, "/ruleset",
                    "This campaign plays %s, so its ruleset needs the line \"based on %s\".",
                    terms.system, terms.system);
    return NULL;
}

struct herald_rules *law_compile_rules(struct rules_terms terms, struct herald_error *error)
{
    if (terms.ruleset)
        return compile_ruleset(terms, error);
    if (strcmp(terms.system, CUSTOM_SYSTEM) != 0)
        return compile_built_in(terms, error);
    herald_fail(error, HERALD_INVALID, "/ruleset",
                "A campaign with rules of its own cannot do without its ruleset.");
    return NULL;
}

struct rules_terms rules_terms_in(const struct campaign *campaign, const json_t *data)
{
    return (struct rules_terms){
        .system = campaign->system,
        .version = herald_integer_at(data, "rules_version"),
        .house_rules = json_object_get(data, "rules"),
        .ruleset = json_string_value(json_object_get(data, "ruleset")),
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
    bool drop_stats = herald_flag_at(deed->data, "drop_stats");
    return units_refit_all(deed, drop_stats) && nations_refit_all(deed, drop_stats);
}

static bool change(struct deed *deed)
{
    return rules_adopt(deed, deed_entry(deed));
}

static const char *newer_field(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"ruleset", "drop_stats", NULL});
}

const struct entry_type ENTRY_RULES_CHANGED = {
    "rules.changed",      .text_field = "reason", .needs_text = true,
    .may = require_owner, .apply = change,        .newer_field = newer_field,
};
