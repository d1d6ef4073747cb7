/* Taking up a campaign, and the user's roles in it. */
#include "campaign/act.h"

#include <stdio.h>

static bool load(struct act *act, const char *id, const char *user)
{
    struct campaign *campaign = &act->campaign;
    rows_auto rows = store_query(
        act->db,
        "SELECT key, id, system, public_key, visibility = 'private', upkeep = 'players',"
        "       rules_entry, seq, hash, time, ?2, m.user NOT NULL, m.owner, d.status = 'active'"
        "  FROM campaigns"
        "  LEFT JOIN members m ON m.campaign = key AND m.user = ?2"
        "  LEFT JOIN directors d ON d.campaign = key AND d.user = ?2"
        " WHERE id = ?1",
        id, user);
    if (!rows_next(&rows))
        return false;

    campaign->key = row_integer(&rows, 0);
    row_copy(&rows, 1, campaign->id);
    row_copy(&rows, 2, campaign->system);
    row_copy(&rows, 3, campaign->public_key);
    campaign->is_private = row_integer(&rows, 4);
    campaign->players_do_upkeep = row_integer(&rows, 5);
    campaign->rules_entry = row_integer(&rows, 6);
    campaign->seq = row_integer(&rows, 7);
    row_copy(&rows, 8, campaign->hash);
    row_copy(&rows, 9, campaign->time);

    row_copy(&rows, 10, act->actor.name);
    act->actor.member = row_integer(&rows, 11);
    act->actor.owner = row_integer(&rows, 12);
    act->actor.director = row_integer(&rows, 13);
    return true;
}

bool act_open(struct act *act, const char *campaign, const char *user)
{
    if (load(act, campaign, user) && (act->actor.member || !act->campaign.is_private))
        return true;
    return refuse(act, HERALD_NOT_FOUND, "",
                  "There is no such campaign. Check its id; a private one is seen only by its "
                  "members, signed in.");
}

bool act_open_as_host(struct act *act, const char *campaign, const char *user)
{
    return load(act, campaign, user) ||
           refuse(act, HERALD_NOT_FOUND, "", "There is no campaign \"%s\".", campaign);
}

void act_become(struct act *act, const char *user)
{
    /* Copies, as loading writes over both. */
    struct campaign campaign = act->campaign;
    struct actor stranger = {0};
    snprintf(stranger.name, sizeof stranger.name, "%s", user);
    if (!campaign.key || !load(act, campaign.id, stranger.name))
        act->actor = stranger;
    act->battle.knows_actor_sides = false;
}

void act_close(struct act *act)
{
    json_decref(act->attack.filing);
    json_decref(act->attack.input);
    json_decref(act->attack.fresh);
    act->attack = (struct attack){0};
}

int64_t act_entry(const struct act *act)
{
    return act->campaign.seq + 1;
}
