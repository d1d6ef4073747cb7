/* Adding technologies to the campaign's list. */
#include "campaign/technology.h"

#include "campaign/house_rules.h"
#include "campaign/member.h"
#include "campaign/naming.h"
#include "campaign/revision.h"
#include "campaign/types.h"

static const char NAME_OF[] = "SELECT name FROM technologies WHERE campaign = ?1 AND id = ?2";

bool technology_require(struct act *act, const char *technology, const char *pointer)
{
    return store_exists(act->db, NAME_OF, act->campaign.key, technology) ||
           refuse(act, pointer[0] ? HERALD_INVALID : HERALD_NOT_FOUND, pointer,
                  "This campaign has no technology with the id \"%s\". Any member can add it to "
                  "the list.",
                  technology);
}

json_t *technology_grants(struct act *act, const char *technology)
{
    return store_json(act->db, "SELECT grants FROM technologies WHERE campaign = ?1 AND id = ?2",
                      act->campaign.key, technology);
}

static bool create(struct act *act, json_t *data)
{
    const json_t *grants = json_object_get(data, "grants");
    rules_auto *rules = house_rules_in_force(act);
    if (!rules)
        return false;
    if (grants && !herald_grants_check(rules, grants, act->error))
        return herald_fail_within(act->error, "/grants");
    if (!naming_settle(act, data, (struct naming){"technology", NAME_OF}))
        return false;

    store_run(act->db,
              "INSERT INTO technologies (campaign, id, name, military, grants)"
              " VALUES (?1, ?2, ?3, ?4, ?5)",
              act->campaign.key, act->made, herald_text_at(data, "name"),
              !json_is_false(json_object_get(data, "military")), grants);
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_CREATED = {"technology.created", .may = require_member,
                                                    .enact = create};

static bool rename_technology(struct act *act, json_t *data)
{
    const char *technology = herald_text_at(data, "technology");
    if (!technology_require(act, technology, "") || !require_member(act))
        return false;
    if (!json_object_get(data, "name"))
        return refuse(act, HERALD_INVALID, "/name", "Give the technology's new name.");
    store_run(act->db, "UPDATE technologies SET name = ?3 WHERE campaign = ?1 AND id = ?2",
              act->campaign.key, technology, herald_text_at(data, "name"));
    return true;
}

const struct entry_type ENTRY_TECHNOLOGY_RENAMED = {"technology.renamed",
                                                    .enact = rename_technology};

#define TECHNOLOGY_VIEW                                                                            \
    "json_object('id', id, 'name', name, 'grants', json(coalesce(grants, '{}')),"                  \
    "            'military', " SQL_BOOLEAN("military") ")"

json_t *technology_view(struct act *act, const char *technology)
{
    if (!technology_require(act, technology, ""))
        return NULL;
    json_t *view = store_json(
        act->db, "SELECT " TECHNOLOGY_VIEW " FROM technologies WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, technology);
    return with_revision(view, revision_of_technology(act, technology));
}

static json_t *view_of_row(void *act, const struct rows *rows)
{
    return with_revision(row_json(rows, 1), revision_of_technology(act, row_text(rows, 0)));
}

json_t *technology_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT id, " TECHNOLOGY_VIEW " FROM technologies"
        " WHERE campaign = ?1 AND id > ?2 AND (?3 IS NULL OR id IN"
        "       (SELECT technology FROM holdings WHERE campaign = ?1 AND nation = ?3)) ORDER BY id",
        act->campaign.key, listing->after, listing->nation);
    return page_make(&rows, listing->limit, view_of_row, act);
}
