/* Paging through the log, by any of its filters. */
#include "views/log.h"

/* Each filter has an index that leads, so that a page costs the same however long the log is. */
enum leading_filter {
    BY_UNIT,
    BY_TYPE,
    BY_BATTLE,
    BY_ACTOR,
    BY_NOTHING,
    FILTER_COUNT,
};

/* The entries that the leading filter finds beyond :after: oldest first, and newest first. */
static const char *const CANDIDATES[FILTER_COUNT][2] = {
    [BY_UNIT] =
        {
            "SELECT seq FROM entry_units"
            " WHERE campaign = :campaign AND unit = :value AND seq > :after ORDER BY seq",
            "SELECT seq FROM entry_units"
            " WHERE campaign = :campaign AND unit = :value AND seq < :after ORDER BY seq DESC",
        },
    [BY_TYPE] =
        {
            "SELECT seq FROM entries INDEXED BY entries_by_type"
            " WHERE campaign = :campaign AND type = :value AND seq > :after ORDER BY seq",
            "SELECT seq FROM entries INDEXED BY entries_by_type"
            " WHERE campaign = :campaign AND type = :value AND seq < :after ORDER BY seq DESC",
        },
    [BY_BATTLE] =
        {
            "SELECT seq FROM entries INDEXED BY entries_by_battle"
            " WHERE campaign = :campaign AND battle = :value AND seq > :after ORDER BY seq",
            "SELECT seq FROM entries INDEXED BY entries_by_battle"
            " WHERE campaign = :campaign AND battle = :value AND seq < :after ORDER BY seq DESC",
        },
    [BY_ACTOR] =
        {
            "SELECT seq FROM entries INDEXED BY entries_by_actor"
            " WHERE campaign = :campaign AND actor = :value AND seq > :after ORDER BY seq",
            "SELECT seq FROM entries INDEXED BY entries_by_actor"
            " WHERE campaign = :campaign AND actor = :value AND seq < :after ORDER BY seq DESC",
        },
    [BY_NOTHING] =
        {
            "SELECT seq FROM entries INDEXED BY entries_in_order"
            " WHERE campaign = :campaign AND :value AND seq > :after ORDER BY seq",
            "SELECT seq FROM entries INDEXED BY entries_in_order"
            " WHERE campaign = :campaign AND :value AND seq < :after ORDER BY seq DESC",
        },
};

struct log_page {
    struct act *act;
    const struct listing *listing;
};

static struct rows candidates(struct act *act, const struct listing *listing)
{
    enum leading_filter filter = BY_NOTHING;
    struct store_value value = BIND(value, true);
    if (listing->unit) {
        filter = BY_UNIT;
        value = BIND(value, listing->unit);
    } else if (listing->type) {
        filter = BY_TYPE;
        value = BIND(value, listing->type);
    } else if (listing->battle) {
        filter = BY_BATTLE;
        value = BIND(value, listing->battle);
    } else if (listing->actor) {
        filter = BY_ACTOR;
        value = BIND(value, listing->actor);
    }
    return store_query(act->db, CANDIDATES[filter][listing->descending], IN_CAMPAIGN(act), value,
                       BIND(after, listing_after_number(listing)));
}

static bool passes_every_filter(void *context, const struct rows *candidate)
{
    const struct log_page *page = context;
    const struct listing *listing = page->listing;
    return store_exists(page->act->db,
                        "SELECT 1 FROM entries INDEXED BY entries_in_order"
                        " WHERE campaign = :campaign AND seq = :seq"
                        "   AND type = coalesce(:type, type) AND actor = coalesce(:actor, actor)"
                        "   AND :battle IN (0, battle)",
                        IN_CAMPAIGN(page->act), BIND(seq, row_integer(candidate, 0)),
                        BIND(type, listing->type), BIND(actor, listing->actor),
                        BIND(battle, listing->battle));
}

static json_t *line_of_row(void *context, const struct rows *candidate)
{
    const struct log_page *page = context;
    return store_json(page->act->db,
                      "SELECT line FROM lines WHERE campaign = :campaign AND seq = :seq",
                      IN_CAMPAIGN(page->act), BIND(seq, row_integer(candidate, 0)));
}

json_t *log_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = candidates(act, listing);
    struct log_page page = {act, listing};
    return page_filter(&rows, listing->limit, passes_every_filter, line_of_row, &page);
}
