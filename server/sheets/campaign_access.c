/* The one file of sheets that knows the law's types and the store's tables. */
#include "sheets/campaign_access.h"

#include "accounts/user.h"
#include "law/forces.h"
#include "law/people.h"
#include "ledger/ledger.h"
#include "ledger/naming.h"
#include "ledger/upkeep.h"

#include <herald/buffer.h>
#include <string.h>

bool sheet_require_member(struct act *act)
{
    return act_require(act, require_member);
}

json_t *sheet_nations(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_object(id, name) FROM nations WHERE campaign = :campaign",
                      IN_CAMPAIGN(act));
}

json_t *sheet_technologies(struct act *act)
{
    return store_json(
        act->db, "SELECT json_group_object(id, name) FROM technologies WHERE campaign = :campaign",
        IN_CAMPAIGN(act));
}

json_t *sheet_grants(struct act *act, const char *technology)
{
    return technology[0] ? technology_grants(act->campaign, technology) : NULL;
}

json_t *sheet_unit(struct act *act, const char *id)
{
    return store_json(act->db,
                      "SELECT json_object('id', id, 'name', name, 'nation', nation,"
                      "  'technology', technology, 'retired', json(iif(retired, 'true', 'false')),"
                      "  'location', location, 'details', json(details),"
                      "  'stats', json(stats), 'own_stats', json(own_stats))"
                      "  FROM units WHERE campaign = :campaign AND id = :id",
                      IN_CAMPAIGN(act), BIND(id, id));
}

json_t *sheet_unit_names(struct act *act, const char *nation)
{
    json_t *names = json_array();
    rows_auto rows = store_query(act->db,
                                 "SELECT id, name, retired FROM units"
                                 " WHERE campaign = :campaign AND nation = :nation ORDER BY id",
                                 IN_CAMPAIGN(act), BIND(nation, nation));
    while (rows_next(&rows))
        json_array_append_new(names,
                              json_pack("{s:s, s:s, s:b}", "id", row_text(&rows, 0), "name",
                                        row_text(&rows, 1), "retired", row_integer(&rows, 2) != 0));
    return names;
}

bool sheet_has_retired_unit(struct act *act)
{
    return store_exists(act->db, "SELECT 1 FROM units WHERE campaign = :campaign AND retired",
                        IN_CAMPAIGN(act));
}

bool sheet_has_located_unit(struct act *act)
{
    return store_exists(act->db,
                        "SELECT 1 FROM units WHERE campaign = :campaign AND location NOT NULL",
                        IN_CAMPAIGN(act));
}

json_t *sheet_unit_ids(struct act *act, const char *nation, const char *status,
                       const char *location)
{
    return store_json(act->db,
                      "SELECT json_group_array(id) FROM (SELECT id FROM units"
                      " WHERE campaign = :campaign AND nation = coalesce(:nation, nation)"
                      "   AND (:status IS NULL OR retired = (:status = 'retired'))"
                      "   AND (:location IS NULL OR location = :location) ORDER BY id)",
                      IN_CAMPAIGN(act), BIND(nation, nation), BIND(status, status),
                      BIND(location, location));
}

json_t *sheet_nation_ids(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(id)"
                      "  FROM (SELECT id FROM nations WHERE campaign = :campaign ORDER BY id)",
                      IN_CAMPAIGN(act));
}

json_t *sheet_detail_names(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(key) FROM ("
                      "  SELECT d.key FROM units CROSS JOIN json_each(details) d"
                      "   WHERE campaign = :campaign AND details NOT NULL"
                      "   GROUP BY d.key ORDER BY count(*) DESC, d.key LIMIT 100)",
                      IN_CAMPAIGN(act));
}

json_t *sheet_nation(struct act *act, const char *id)
{
    return store_json(
        act->db,
        "SELECT json_object('id', id, 'name', name, 'science_adjustment', science_adjustment,"
        "  'stats', json(stats), 'players', (SELECT group_concat(user, ', ') FROM ("
        "     SELECT user FROM players WHERE campaign = :campaign AND nation = :id"
        "      ORDER BY position)))"
        "  FROM nations WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(act), BIND(id, id));
}

bool sheet_has_user(struct act *act, const char *name)
{
    return user_exists(act->db, name);
}

char *sheet_holding_subject(const char *technology, const char *nation)
{
    struct herald_buffer subject = {0};
    herald_buffer_print(&subject, "%s%s%s", technology, nation[0] ? "/" : "", nation);
    return herald_buffer_take(&subject);
}

json_t *sheet_holding_subjects(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(id || coalesce('/' || nation, '')) FROM ("
                      "  SELECT id, nation FROM technologies t"
                      "    LEFT JOIN holdings h ON h.campaign = :campaign AND technology = id"
                      "   WHERE t.campaign = :campaign ORDER BY id, seller NOT NULL, nation)",
                      IN_CAMPAIGN(act));
}

json_t *sheet_holding(struct act *act, const char *subject)
{
    herald_buffer_auto id = {0};
    herald_buffer_add(&id, subject, strcspn(subject, "/"));
    const char *nation = subject + id.size + (subject[id.size] == '/');
    const struct technology *technology = id.size ? find_technology(act->campaign, id.bytes) : NULL;
    if (!technology)
        return NULL;
    const struct holding *holding =
        nation[0] ? find_holding(act->campaign, nation, id.bytes) : NULL;
    return json_pack("{s:s, s:s, s:s, s:b, s:o*, s:s*, s:s*}", "subject", subject, "id", id.bytes,
                     "name", technology->name, "military", technology->military, "grants",
                     json_deep_copy(technology->grants), "nation", holding ? nation : NULL, "from",
                     holding && holding->seller[0] ? holding->seller : NULL);
}

bool sheet_holds(struct act *act, const char *nation, const char *technology)
{
    return find_holding(act->campaign, nation, technology) != NULL;
}

json_t *sheet_granting_technologies(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_array(json_object('grants', json(grants)))"
                      "  FROM technologies WHERE campaign = :campaign AND grants NOT NULL",
                      IN_CAMPAIGN(act));
}

void sheet_usual_unit_id(struct act *act, const char *nation, const char *name, char id[ID_SIZE])
{
    json_auto_t *data = json_pack("{s:s, s:s}", "nation", nation, "name", name);
    name_unit(act, data);
    memcpy(id, act->made, ID_SIZE);
}

static const struct entry_type *const ENTRY_TYPES[] = {
    [SHEET_RAISE_UNIT] = &ENTRY_UNIT_RAISED,
    [SHEET_EDIT_UNIT] = &ENTRY_UNIT_EDITED,
    [SHEET_FOUND_NATION] = &ENTRY_NATION_CREATED,
    [SHEET_EDIT_NATION] = &ENTRY_NATION_UPDATED,
    [SHEET_ADD_TECHNOLOGY] = &ENTRY_TECHNOLOGY_CREATED,
    [SHEET_RENAME_TECHNOLOGY] = &ENTRY_TECHNOLOGY_RENAMED,
    [SHEET_RESEARCH] = &ENTRY_TECHNOLOGY_RESEARCHED,
    [SHEET_BUY] = &ENTRY_TECHNOLOGY_BOUGHT,
};

bool sheet_try(struct act *act, enum sheet_entry entry, const json_t *request)
{
    return upkeep_try(act, ENTRY_TYPES[entry], request);
}

bool sheet_append(struct act *act, enum sheet_entry entry, const json_t *request)
{
    return ledger_append(act, ENTRY_TYPES[entry], request);
}

void sheet_save(struct act *act)
{
    ledger_save(act);
}

json_t *sheet_changes_to_ask_for(struct act *act, const json_t *steps)
{
    json_auto_t *changes = json_array();
    size_t index;
    json_t *step;
    json_array_foreach (steps, index, step)
        json_array_append_new(changes, upkeep_change(ENTRY_TYPES[herald_integer_at(step, "entry")],
                                                     json_object_get(step, "request")));
    return upkeep_needs_request(act, changes) ? json_incref(changes) : NULL;
}

bool sheet_ask(struct act *act, const json_t *changes, const char *note, size_t *refused)
{
    return upkeep_ask(act, changes, note, refused);
}
