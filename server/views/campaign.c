/* A campaign as its reader sees it. */
#include "views/campaign.h"

#include "views/member.h"
#include "views/revision.h"

json_t *campaign_view(struct act *act)
{
    json_t *view = store_json(
        act->db,
        "SELECT json_object('id', id, 'name', name, 'system', system, 'rules_version',"
        "  (SELECT version FROM house_rules WHERE campaign = key AND entry = rules_entry),"
        "  'rules_entry', rules_entry, 'visibility', visibility, 'upkeep', upkeep,"
        "  'public_key', public_key, 'created_by', created_by, 'created_at', created_at,"
        "  'head', seq || ':' || hash, 'entries', seq, 'updated_at', time,"
        "  'log_version', version, 'next_commitment', next_commitment,"
        "  'player_rolls', json(iif(player_rolls, 'true', 'false')))"
        "  FROM campaigns WHERE key = :campaign",
        IN_CAMPAIGN(act));
    json_object_set_new(view, "me",
                        act->actor.member ? member_view(act, act->actor.name) : json_null());
    return with_revision(view, revision_of_campaign(act->db, act->campaign->id));
}

static json_t *view_of_row(void *context, const struct rows *row)
{
    struct act *act = context;
    return act_open(act, row_text(row, 0), act->actor.name) ? campaign_view(act) : NULL;
}

json_t *campaign_list(struct act *act, bool own_only, const struct listing *listing)
{
    struct actor reader = act->actor;
    rows_auto rows = store_query(
        act->db,
        "SELECT id FROM campaigns WHERE id > :after AND ((visibility = 'public' AND NOT :own_only)"
        "    OR EXISTS (SELECT 1 FROM members WHERE campaign = key AND user = :user)) ORDER BY id",
        BIND(user, reader.name), BIND(after, listing->after), BIND(own_only, own_only));
    return page_make(&rows, listing->limit, view_of_row, act);
}
