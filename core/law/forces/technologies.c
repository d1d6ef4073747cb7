/* The campaign's list of technologies, and researching and buying them. */
#include "law/forces.h"

#include "law/people.h"
#include "law/types.h"

#include <string.h>

struct technology *require_technology(struct deed *deed, const char *id, const char *pointer)
{
    struct technology *technology = find_technology(deed->campaign, id);
    if (!technology)
        deny(deed, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
             "This campaign has no technology with the id \"%s\". Any member can add it to the "
             "list.",
             id);
    return technology;
}

struct holding *require_holding(struct deed *deed, const char *nation, const char *technology,
                                const char *pointer)
{
    struct holding *holding = find_holding(deed->campaign, nation, technology);
    if (!holding)
        deny(deed, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
             "%s does not hold the technology \"%s\". It must research or buy it first.", nation,
             technology);
    return holding;
}

json_t *technology_grants(struct campaign *campaign, const char *technology)
{
    const struct technology *found = technology[0] ? find_technology(campaign, technology) : NULL;
    return found ? found->grants : NULL;
}

static bool create(struct deed *deed)
{
    const char *id = herald_text_at(deed->data, "technology");
    json_t *grants = json_object_get(deed->data, "grants");
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!rules)
        return false;
    if (grants && !herald_grants_check(rules, grants, deed->error))
        return herald_fail_within(deed->error, "/grants");
    if (find_technology(deed->campaign, id))
        return refuse_taken_id(deed, "technology", id);

    struct technology *technology =
        campaign_add(deed->campaign, FACT_TECHNOLOGY, (struct fact_key){.id = id});
    replace_text(&technology->name, herald_text_at(deed->data, "name"));
    technology->military = !json_is_false(json_object_get(deed->data, "military"));
    technology->grants = json_incref(grants);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_CREATED = {
    "technology.created",
    .may = require_member,
    .apply = create,
};

static bool rename_technology(struct deed *deed)
{
    struct technology *technology =
        require_technology(deed, herald_text_at(deed->data, "technology"), "");
    if (!technology || !require_member(deed))
        return false;
    if (!json_object_get(deed->data, "name"))
        return deny(deed, HERALD_INVALID, "/name", "Give the technology's new name.");
    replace_text(&technology->name, herald_text_at(deed->data, "name"));
    campaign_change(deed->campaign, &technology->fact);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_RENAMED = {
    "technology.renamed",
    .apply = rename_technology,
};

static void hold(struct deed *deed, const char *origin)
{
    struct fact_key key = {
        .nation = herald_text_at(deed->data, "nation"),
        .id = herald_text_at(deed->data, "technology"),
    };
    struct holding *holding = campaign_add(deed->campaign, FACT_HOLDING, key);
    copy_text(holding->seller, herald_text_at(deed->data, "from"));
    copy_text(holding->origin, origin);
}

static bool research(struct deed *deed)
{
    const char *researcher = herald_text_at(deed->data, "nation");
    const char *id = herald_text_at(deed->data, "technology");
    struct nation *nation = require_nation(deed, researcher, "");
    if (!nation || !require_upkeep(deed, nation))
        return false;
    const struct technology *technology = require_technology(deed, id, "/technology");
    const struct herald_rules *rules = campaign_rules(deed->campaign, deed->error);
    if (!technology || !rules)
        return false;
    const struct holding *held = find_holding(deed->campaign, researcher, id);
    if (held && !held->seller[0])
        return deny(deed, HERALD_TAKEN, "/technology", "%s has already researched \"%s\".",
                    nation->name, technology->name);
    if (!pay_to_research(deed, nation, id))
        return false;

    hold(deed, researcher);
    if (technology->military)
        nation->science += herald_technology_worth(rules);
    campaign_change(deed->campaign, &nation->fact);
    return true;
}

static const char *waives_its_price(const json_t *data)
{
    return first_field_of(data, (const char *const[]){"free", NULL});
}

const struct entry_type ENTRY_TECHNOLOGY_RESEARCHED = {
    "technology.researched",
    .apply = research,
    .newer_field = waives_its_price,
};

static bool buy(struct deed *deed)
{
    const char *id = herald_text_at(deed->data, "technology");
    const struct nation *buyer = require_nation(deed, herald_text_at(deed->data, "nation"), "");
    const struct nation *seller =
        buyer ? require_nation(deed, herald_text_at(deed->data, "from"), "/from") : NULL;
    if (!seller || !require_sale(deed, buyer, seller))
        return false;
    const struct technology *technology = require_technology(deed, id, "/technology");
    if (!technology)
        return false;
    if (buyer == seller)
        return deny(deed, HERALD_INVALID, "/from",
                    "A nation cannot buy from itself. It can research the technology instead.");
    const struct holding *sold = require_holding(deed, seller->fact.key.id, id, "/from");
    if (!sold)
        return false;
    if (find_holding(deed->campaign, buyer->fact.key.id, id))
        return deny(deed, HERALD_TAKEN, "/technology", "%s already holds \"%s\".", buyer->name,
                    technology->name);

    deed_derive(deed, "origin", json_string(sold->origin));
    hold(deed, sold->origin);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_BOUGHT = {"technology.bought", .apply = buy};

static bool require_no_buyer(struct deed *deed, const struct nation *seller, const char *technology)
{
    facts_auto nations = campaign_facts(deed->campaign, FACT_NATION, (struct fact_key){0});
    for_each_fact (nation, nation, nations) {
        const struct holding *held = find_holding(deed->campaign, nation->fact.key.id, technology);
        if (held && strcmp(held->seller, seller->fact.key.id) == 0)
            return deny(deed, HERALD_WRONG_STATE, "",
                        "%s has sold this technology to %s. Revoke that purchase first.",
                        seller->name, nation->name);
    }
    return true;
}

static bool require_no_unit_on(struct deed *deed, const char *nation, const char *technology)
{
    facts_auto units = campaign_facts(deed->campaign, FACT_UNIT, (struct fact_key){0});
    for_each_fact (unit, unit, units)
        if (strcmp(unit->nation, nation) == 0 && strcmp(unit->technology, technology) == 0)
            return deny(deed, HERALD_WRONG_STATE, "",
                        "%s is built on this technology. Take it off that by an edit first.",
                        unit->name);
    return true;
}

/* What was paid for it is not given back: that is a change to the nation's stats, if any is due. */
static bool revoke_holding(struct deed *deed)
{
    const char *holder = herald_text_at(deed->data, "nation");
    const char *id = herald_text_at(deed->data, "technology");
    struct nation *nation = require_nation(deed, holder, "");
    if (!nation || !require_steward(deed, nation))
        return false;
    const struct technology *technology = require_technology(deed, id, "");
    struct holding *holding = technology ? require_holding(deed, holder, id, "") : NULL;
    const struct herald_rules *rules = holding ? campaign_rules(deed->campaign, deed->error) : NULL;
    if (!rules || !require_no_buyer(deed, nation, id) || !require_no_unit_on(deed, holder, id))
        return false;

    if (technology->military && !holding->seller[0])
        nation->science -= herald_technology_worth(rules);
    campaign_change(deed->campaign, &nation->fact);
    campaign_remove(deed->campaign, &holding->fact);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_REVOKED = {
    "technology.revoked",
    .text_field = "reason",
    .needs_text = true,
    .apply = revoke_holding,
};
