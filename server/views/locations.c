/* The locations that a campaign's units are at. */
#include "views/unit.h"

json_t *location_list(struct act *act, const struct listing *listing)
{
    rows_auto rows =
        store_query(act->db,
                    "SELECT location, json_object('name', location, 'units', count(*),"
                    "                             'strength', sum(iif(retired, 0, strength)))"
                    "  FROM units WHERE campaign = :campaign AND location > :after"
                    "   AND nation = coalesce(:nation, nation) GROUP BY location ORDER BY location",
                    IN_CAMPAIGN(act), BIND(after, listing->after), BIND(nation, listing->nation));
    return page_of(&rows, listing->limit);
}
