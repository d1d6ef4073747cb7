/* Researching and buying technologies. */
#include "campaign/holding.h"

#include "campaign/nation.h"
#include "campaign/technology.h"
#include "campaign/types.h"
#include "campaign/upkeep.h"

#include <string.h>

/* The nation that researched what `nation` holds, or NULL if it does not hold it. */
static json_t *origin_of(struct act *act, const char *nation, const char *technology)
{
    return store_json(act->db,
                      "SELECT json_quote(origin) FROM holdings"
                      " WHERE campaign = ?1 AND nation = ?2 AND technology = ?3",
                      act->campaign.key, nation, technology);
}

bool holding_require(struct act *act, const char *nation, const char *technology,
                     const char *pointer)
{
    json_auto_t *origin = origin_of(act, nation, technology);
    return origin || refuse(act, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
                            "%s does not hold the technology \"%s\". It must research or buy it "
                            "first.",
                            nation, technology);
}

static void hold(struct act *act, const json_t *data)
{
    store_run(act->db,
              "INSERT OR REPLACE INTO holdings (campaign, nation, technology, seller, origin)"
              " VALUES (?1, ?2 ->> 'nation', ?2 ->> 'technology', ?2 ->> 'from',"
              "         coalesce(?2 ->> 'origin', ?2 ->> 'nation'))",
              act->campaign.key, data);
}

static bool research(struct act *act, json_t *data)
{
    const char *nation = herald_text_at(data, "nation");
    const char *technology = herald_text_at(data, "technology");
    if (!nation_require(act, nation, "") || !require_upkeep(act, nation) ||
        !technology_require(act, technology, "/technology"))
        return false;

    json_auto_t *origin = origin_of(act, nation, technology);
    if (origin && strcmp(json_string_value(origin), nation) == 0)
        return refuse(act, HERALD_TAKEN, "/technology", "%s has already researched \"%s\".", nation,
                      technology);
    hold(act, data);
    nation_rate(act, nation);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_RESEARCHED = {"technology.researched", .enact = research};

static bool buy(struct act *act, json_t *data)
{
    const char *buyer = herald_text_at(data, "nation");
    const char *seller = herald_text_at(data, "from");
    const char *technology = herald_text_at(data, "technology");
    if (!nation_require(act, buyer, "") || !nation_require(act, seller, "/from") ||
        !require_sale(act, buyer, seller) || !technology_require(act, technology, "/technology"))
        return false;
    if (strcmp(buyer, seller) == 0)
        return refuse(act, HERALD_INVALID, "/from",
                      "A nation cannot buy from itself. Leave out \"from\" to research.");
    if (!holding_require(act, seller, technology, "/from"))
        return false;

    json_auto_t *held = origin_of(act, buyer, technology);
    if (held)
        return refuse(act, HERALD_TAKEN, "/technology", "%s already holds \"%s\".", buyer,
                      technology);
    if (!law_derive(act, data, "origin", origin_of(act, seller, technology)))
        return false;
    hold(act, data);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_BOUGHT = {"technology.bought", .enact = buy};

bool holding_acquire(struct act *act, const json_t *request)
{
    bool bought = json_object_get(request, "from") != NULL;
    return law_submit(act, bought ? &ENTRY_TECHNOLOGY_BOUGHT : &ENTRY_TECHNOLOGY_RESEARCHED,
                      request);
}

#define HOLDING_VIEWS                                                                              \
    "json_object('technology', t.id, 'name', t.name, 'nation', h.nation, 'from', h.seller,"        \
    "            'origin', h.origin, 'science', o.science,"                                        \
    "            'military', json(iif(t.military, 'true', 'false')))"                              \
    "  FROM holdings h JOIN technologies t ON t.campaign = ?1 AND t.id = h.technology"             \
    "  JOIN nations o ON o.campaign = ?1 AND o.id = h.origin"                                      \
    " WHERE h.campaign = ?1 AND h.nation = ?2"

json_t *holding_view(struct act *act, const char *nation, const char *technology)
{
    if (!nation_require(act, nation, "") || !holding_require(act, nation, technology, ""))
        return NULL;
    return store_json(act->db, "SELECT " HOLDING_VIEWS " AND h.technology = ?3", act->campaign.key,
                      nation, technology);
}

json_t *holding_list(struct act *act, const char *nation, const struct listing *listing)
{
    if (!nation_require(act, nation, ""))
        return NULL;
    rows_auto rows = store_query(
        act->db, "SELECT h.technology, " HOLDING_VIEWS " AND h.technology > ?3 ORDER BY 1",
        act->campaign.key, nation, listing->after);
    return page_of(&rows, listing->limit);
}
