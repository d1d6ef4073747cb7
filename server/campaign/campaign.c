/* Founding a campaign, and changing its settings. */
#include "campaign/campaign.h"

#include "campaign/house_rules.h"
#include "campaign/member.h"
#include "campaign/naming.h"
#include "campaign/revision.h"
#include "campaign/types.h"

#include <stdio.h>

void campaign_advance(struct act *act, const char *hash, size_t size)
{
    struct campaign *campaign = &act->campaign;
    campaign->seq++;
    snprintf(campaign->hash, sizeof campaign->hash, "%s", hash);
    store_run(act->db,
              "UPDATE campaigns SET seq = ?2, hash = ?3, time = ?4, log_bytes = log_bytes + ?5"
              " WHERE key = ?1",
              campaign->key, campaign->seq, campaign->hash, campaign->time, (int64_t)size);
}

static bool may_create(struct act *act)
{
    return !act->campaign.key ||
           refuse(act, HERALD_WRONG_STATE, "", "A campaign is created once, by its first entry.");
}

/* The id is in every entry's envelope, so it is not repeated in the data. */
static bool settle_id(struct act *act, json_t *data)
{
    json_auto_t *request = json_copy(data);
    if (!act->scribe)
        json_object_set_new(request, "campaign", json_string(act->campaign.id));
    json_object_del(data, "id");
    if (!naming_settle(act, request,
                       (struct naming){"campaign", "SELECT name FROM campaigns WHERE id = ?2"}))
        return false;
    snprintf(act->campaign.id, ID_SIZE, "%s", act->made);
    return true;
}

static bool create(struct act *act, json_t *data)
{
    const struct herald_system *system = herald_system_find(
        herald_text_at(data, "system"), herald_integer_at(data, "rules_version"), act->error);
    if (!system && act->scribe)
        act->error->code = HERALD_INVALID;
    if (!system && !act->scribe)
        act->error->code = HERALD_NEEDS_NEWER;
    if (!system)
        return herald_fail_within(act->error, "/system");
    if (!settle_id(act, data))
        return false;

    if (act->scribe)
        json_object_update_missing_new(
            data, json_pack("{s:s, s:s, s:i, s:s}", "visibility", "public", "upkeep", "players",
                            "rules_version", herald_system_version(system), "public_key",
                            act->scribe->signer->public_key));
    act->campaign.key = store_integer(
        act->db,
        "INSERT INTO campaigns (id, name, system, visibility, upkeep, public_key, created_by,"
        "                       created_at, time, hash)"
        " VALUES (?1, ?2 ->> 'name', ?2 ->> 'system', ?2 ->> 'visibility', ?2 ->> 'upkeep',"
        "         ?2 ->> 'public_key', ?3, ?4, ?4, '" NO_HASH "') RETURNING key",
        act->campaign.id, data, act->actor.name, act->campaign.time);
    member_set(act, act->actor.name, true);
    act_become(act, act->actor.name);
    return house_rules_begin(act, system);
}

const struct entry_type ENTRY_CAMPAIGN_CREATED = {"campaign.created", .may = may_create,
                                                  .enact = create};

static bool update(struct act *act, json_t *data)
{
    if (json_is_null(json_object_get(data, "upkeep")))
        json_object_set_new(data, "upkeep", json_string("players"));
    store_run(act->db,
              "UPDATE campaigns SET name = coalesce(?2 ->> 'name', name),"
              "       visibility = coalesce(?2 ->> 'visibility', visibility),"
              "       upkeep = coalesce(?2 ->> 'upkeep', upkeep) WHERE key = ?1",
              act->campaign.key, data);
    return true;
}

const struct entry_type ENTRY_CAMPAIGN_UPDATED = {"campaign.updated", .may = require_owner,
                                                  .enact = update};

json_t *campaign_ids_at_war(struct store *db)
{
    return store_json(db, "SELECT json_group_array(id) FROM campaigns"
                          " WHERE key IN (SELECT campaign FROM battles WHERE status = 'open')");
}

/* As user ?1 sees it. */
#define CAMPAIGN_VIEW                                                                              \
    "json_object('id', id, 'name', name, 'system', system, 'rules_version',"                       \
    "  (SELECT version FROM house_rules WHERE campaign = key AND entry = rules_entry),"            \
    "  'rules_entry', rules_entry, 'visibility', visibility, 'upkeep', upkeep,"                    \
    "  'public_key', public_key, 'created_by', created_by, 'created_at', created_at,"              \
    "  'head', seq || ':' || hash, 'entries', seq, 'updated_at', time,"                            \
    "  'me', json((SELECT " MEMBER_VIEW " FROM members m WHERE campaign = key AND user = ?1)))"

json_t *campaign_view(struct act *act)
{
    json_t *view = store_json(act->db, "SELECT " CAMPAIGN_VIEW " FROM campaigns WHERE key = ?2",
                              act->actor.name, act->campaign.key);
    return with_revision(view, revision_of_campaign(act->db, act->campaign.id));
}

static json_t *view_of_row(void *db, const struct rows *rows)
{
    return with_revision(row_json(rows, 1), revision_of_campaign(db, row_text(rows, 0)));
}

json_t *campaign_list(struct store *db, const char *user, bool own_only,
                      const struct listing *listing)
{
    rows_auto rows =
        store_query(db,
                    "SELECT id, " CAMPAIGN_VIEW " FROM campaigns WHERE id > ?2"
                    "   AND ((visibility = 'public' AND NOT ?3)"
                    "        OR EXISTS (SELECT 1 FROM members WHERE campaign = key AND user = ?1))"
                    " ORDER BY id",
                    user, listing->after, own_only);
    return page_make(&rows, listing->limit, view_of_row, db);
}
