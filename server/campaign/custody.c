/* A campaign that is taken up again from a backup, or on another host. Either way its unrevealed
 * seeds can no longer be trusted or had, so its open battles start afresh. */
#include "campaign/battle.h"
#include "campaign/member.h"
#include "campaign/types.h"

#include <stdio.h>

static bool recommit_battle(struct act *act, int64_t battle, json_t *commitment)
{
    if (!battle_load(act, battle) || !law_derive(act, commitment, "battle", json_integer(battle)))
        return false;
    law_commit_next(act, commitment);
    act->battle.unrolled_count = 0;
    battle_save(act);
    return true;
}

static bool start_afresh(struct act *act, json_t *data)
{
    int64_t campaign = act->campaign.key;
    json_auto_t *open = store_json(act->db,
                                   "SELECT json_group_array(json_object('battle', id)) FROM"
                                   " (SELECT id FROM battles WHERE campaign = ?1"
                                   "     AND status = 'open' ORDER BY id)",
                                   campaign);
    if (act->scribe)
        json_object_set(data, "commitments", open);
    json_t *commitments = json_object_get(data, "commitments");
    if (json_array_size(commitments) != json_array_size(open))
        return refuse(act, HERALD_MISMATCH, "/commitments",
                      "There must be one new commitment for each of the %zu open battles.",
                      json_array_size(open));

    size_t index;
    json_t *battle;
    json_array_foreach (open, index, battle)
        if (!recommit_battle(act, herald_integer_at(battle, "battle"),
                             json_array_get(commitments, index)))
            return herald_fail_within(act->error, "/commitments/%zu", index);

    store_run(act->db,
              "UPDATE attacks SET status = 'lapsed', input = NULL"
              " WHERE campaign = ?1 AND status IN ('pending', 'approved')",
              campaign);
    store_run(act->db, "UPDATE units SET held_battle = 0, held_attack = 0 WHERE campaign = ?1",
              campaign);
    return true;
}

const struct entry_type ENTRY_CAMPAIGN_RESTORED = {"campaign.restored", .enact = start_afresh};

/* The same name may be another person on the new host, so no role carries over. Bans do. */
static bool move(struct act *act, json_t *data)
{
    int64_t campaign = act->campaign.key;
    if (act->scribe)
        json_object_set_new(data, "public_key", json_string(act->scribe->signer->public_key));
    if (!law_derive(act, data, "owner", json_string(act->actor.name)))
        return false;

    snprintf(act->campaign.public_key, HERALD_HEX_SIZE, "%s", herald_text_at(data, "public_key"));
    store_run(act->db, "UPDATE campaigns SET public_key = ?2 WHERE key = ?1", campaign,
              act->campaign.public_key);
    store_run(act->db, "DELETE FROM players WHERE campaign = ?1", campaign);
    store_run(act->db, "DELETE FROM members WHERE campaign = ?1", campaign);
    store_run(act->db,
              "UPDATE directors SET status = 'revoked' WHERE campaign = ?1 AND status = 'active'",
              campaign);
    store_run(act->db, "UPDATE battles SET director = NULL WHERE campaign = ?1 AND status = 'open'",
              campaign);
    member_set(act, act->actor.name, true);
    return start_afresh(act, data);
}

const struct entry_type ENTRY_CAMPAIGN_MOVED = {"campaign.moved", .enact = move};
