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

    hold(deed, researcher);
    if (technology->military)
        nation->science += herald_technology_worth(rules);
    campaign_change(deed->campaign, &nation->fact);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_RESEARCHED = {"technology.researched", .apply = research};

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
