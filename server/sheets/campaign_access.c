/* The one file of sheets that knows the law's types and the store's tables. */
#include "sheets/campaign_access.h"

#include "law/forces.h"
#include "law/people.h"
#include "ledger/ledger.h"
#include "ledger/naming.h"

#include <string.h>

bool sheet_require_member(struct act *act)
{
    return act_require(act, require_member);
}

json_t *sheet_nations(struct act *act)
{
    return store_json(act->db,
                      "SELECT json_group_object(id, name) FROM nations WHERE campaign = :campaign",
                      BIND(campaign, act->key));
}

json_t *sheet_technologies(struct act *act)
{
    return store_json(
        act->db, "SELECT json_group_object(id, name) FROM technologies WHERE campaign = :campaign",
        BIND(campaign, act->key));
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
                      "  'stats', json(stats), 'own_stats', json(own_stats))"
                      "  FROM units WHERE campaign = :campaign AND id = :id",
                      BIND(campaign, act->key), BIND(id, id));
}

json_t *sheet_unit_names(struct act *act, const char *nation)
{
    json_t *names = json_array();
    rows_auto rows =
        store_query(act->db,
                    nation ? "SELECT id, name, retired FROM units"
                             " WHERE campaign = :campaign AND nation = :nation ORDER BY id"
                           : "SELECT id, name, retired FROM units"
                             " WHERE campaign = :campaign AND :nation IS NULL ORDER BY id",
                    BIND(campaign, act->key), BIND(nation, nation));
    while (rows_next(&rows))
        json_array_append_new(names,
                              json_pack("{s:s, s:s, s:b}", "id", row_text(&rows, 0), "name",
                                        row_text(&rows, 1), "retired", row_integer(&rows, 2) != 0));
    return names;
}

bool sheet_has_retired_unit(struct act *act)
{
    return store_exists(act->db, "SELECT 1 FROM units WHERE campaign = :campaign AND retired",
                        BIND(campaign, act->key));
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
};

bool sheet_try(struct act *act, enum sheet_entry entry, const json_t *request)
{
    return ledger_try(act, ENTRY_TYPES[entry], request);
}

bool sheet_append(struct act *act, enum sheet_entry entry, const json_t *request)
{
    return ledger_append(act, ENTRY_TYPES[entry], request);
}

void sheet_save(struct act *act)
{
    ledger_save(act);
}
