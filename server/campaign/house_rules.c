/* Changing a campaign's tables, and finding those of any moment. */
#include "campaign/house_rules.h"

#include "campaign/member.h"
#include "campaign/nation.h"
#include "campaign/revision.h"
#include "campaign/round.h"
#include "campaign/text.h"
#include "campaign/types.h"
#include "campaign/unit.h"

static bool adopt(struct act *act, int64_t entry, const struct herald_system *system,
                  const json_t *house_rules)
{
    rules_auto *rules = rulebook_compile(system, house_rules, act->error);
    if (!rules)
        return herald_fail_within(act->error, "/rules");

    char digest[HERALD_HEX_SIZE];
    rulebook_digest(system, house_rules, digest);
    store_run(act->db,
              "INSERT INTO house_rules (campaign, entry, version, digest, technology_worth, rules)"
              " VALUES (?1, ?2, ?3, ?4, ?5, coalesce(?6, '{}'))",
              act->campaign.key, entry, herald_system_version(system), digest,
              herald_technology_worth(rules), house_rules);
    store_run(act->db, "UPDATE campaigns SET rules_entry = ?2 WHERE key = ?1", act->campaign.key,
              entry);
    act->campaign.rules_entry = entry;

    nation_rate(act, NULL);
    round_refit(act, rules, NULL);
    return unit_refit_all(act, rules);
}

bool house_rules_begin(struct act *act, const struct herald_system *system)
{
    return adopt(act, 0, system, NULL);
}

static bool change(struct act *act, json_t *data)
{
    if (!json_object_get(data, "rules_version"))
        json_object_set_new(
            data, "rules_version",
            json_integer(store_integer(
                act->db, "SELECT version FROM house_rules WHERE campaign = ?1 AND entry = ?2",
                act->campaign.key, act->campaign.rules_entry)));

    const struct herald_system *system = herald_system_find(
        act->campaign.system, herald_integer_at(data, "rules_version"), act->error);
    if (!system)
        return herald_fail_within(act->error, "/rules_version");
    return adopt(act, act_entry(act), system, json_object_get(data, "rules"));
}

const struct entry_type ENTRY_RULES_CHANGED = {"rules.changed", .text_field = "reason",
                                               .needs_text = true, .may = require_owner,
                                               .enact = change};

struct herald_rules *house_rules_as_of(struct act *act, int64_t rules_entry)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT digest, version, rules FROM house_rules WHERE campaign = ?1 AND entry = ?2",
        act->campaign.key, rules_entry);
    if (!rows_next(&rows)) {
        refuse(act, HERALD_INTERNAL, "", "The campaign's rules could not be read.");
        return NULL;
    }
    struct herald_rules *rules = rulebook_find(row_text(&rows, 0));
    if (rules)
        return rules;

    json_auto_t *house_rules = row_json(&rows, 2);
    const struct herald_system *system =
        herald_system_find(act->campaign.system, row_integer(&rows, 1), act->error);
    return system ? rulebook_compile(system, house_rules, act->error) : NULL;
}

struct herald_rules *house_rules_in_force(struct act *act)
{
    return house_rules_as_of(act, act->campaign.rules_entry);
}

json_t *house_rules_view(struct act *act)
{
    rules_auto *rules = house_rules_in_force(act);
    if (!rules)
        return NULL;
    json_t *view = herald_rules_describe(rules);
    json_object_update_new(
        view,
        store_json(
            act->db,
            "SELECT json_object('rules', json(rules), 'entry', entry,"
            " " SQL_TEXT("reason",
                         "nullif(entry, 0)") ")"
                                             " FROM house_rules WHERE campaign = ?1 AND entry = ?2",
            act->campaign.key, act->campaign.rules_entry));
    return with_revision(view, revision_of_house_rules(act));
}
