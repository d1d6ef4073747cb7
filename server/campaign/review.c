/* Upholding or reclassifying a unit. */
#include "campaign/review.h"

#include "campaign/round.h"
#include "campaign/technology.h"
#include "campaign/text.h"
#include "campaign/types.h"
#include "campaign/unit.h"
#include "campaign/upkeep.h"

#include <string.h>

/* A verdict that a grant would cover must not stand in the log as if it had taken effect. */
static bool require_ungranted(struct act *act, const struct unit *unit, const json_t *stats)
{
    json_auto_t *grants = technology_grants(act, unit->technology);
    if (!grants)
        return true;
    json_auto_t *asked = herald_json_merge(grants, stats);
    json_auto_t *kept = herald_json_merge(asked, grants);
    struct herald_error covered;
    if (herald_json_agree(asked, kept, NULL, &covered))
        return true;
    refuse(act, HERALD_INVALID, covered.pointer,
           "The unit has this stat from its technology, \"%s\". Take it off that by an edit, and "
           "then reclassify it.",
           unit->technology);
    return herald_fail_within(act->error, "/stats");
}

static bool review(struct act *act, json_t *data)
{
    unit_auto unit = {0};
    if (!unit_load(act, herald_text_at(data, "unit"), &unit) || !require_reviewer(act, unit.nation))
        return false;

    const json_t *stats = json_object_get(data, "stats");
    if (strcmp(herald_text_at(data, "verdict"), "upheld") == 0)
        return json_object_size(stats) == 0 ||
               refuse(act, HERALD_INVALID, "/stats",
                      "An upheld unit stays as it is. Leave out the stats, or reclassify it.");
    if (json_object_size(stats) == 0)
        return refuse(act, HERALD_INVALID, "/stats", "Give the stats that the unit should have.");
    if (!unit_amend(act, &unit, stats) || !require_ungranted(act, &unit, stats))
        return false;
    return round_mend_unit(act, &unit, stats, 0); /* it was never what it claimed to be */
}

const struct entry_type ENTRY_UNIT_REVIEWED = {"unit.reviewed", .text_field = "reason",
                                               .needs_text = true, .enact = review};

#define REVIEW_VIEWS                                                                               \
    "json_object('id', seq, 'unit', ?2, 'director', actor, 'time', time,"                          \
    "  'verdict', bytes ->> '$.data.verdict', 'stats', bytes -> '$.data.stats',"                   \
    "  " SQL_TEXT("reason", "e.seq") ") FROM entries e INDEXED BY entries_by_type"                 \
                                     " WHERE campaign = ?1 AND type = 'unit.reviewed' AND bytes "  \
                                     "->> '$.data.unit' = ?2"

json_t *review_view(struct act *act, const char *unit, int64_t id)
{
    json_t *view =
        store_json(act->db, "SELECT " REVIEW_VIEWS " AND seq = ?3", act->campaign.key, unit, id);
    if (!view)
        refuse(act, HERALD_NOT_FOUND, "", "%s has no such review.", unit);
    return view;
}

json_t *review_list(struct act *act, const char *unit, const struct listing *listing)
{
    unit_auto reviewed = {0};
    if (!unit_load(act, unit, &reviewed))
        return NULL;
    rows_auto rows =
        store_query(act->db, "SELECT seq, " REVIEW_VIEWS " AND seq > ?3 + 0 ORDER BY seq",
                    act->campaign.key, unit, listing->after);
    return page_of(&rows, listing->limit);
}
