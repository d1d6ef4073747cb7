/* Storing which campaign each channel is about. */
#include "discord/tie.h"

#include <string.h>

enum {
    MAX_CHANNELS = 50
};

bool tie_find(struct store *db, const char *channel, char campaign[ID_SIZE])
{
    rows_auto rows = store_query(db,
                                 "SELECT c.id FROM discord_channels t"
                                 "  JOIN campaigns c ON c.key = t.campaign WHERE t.id = :channel",
                                 BIND(channel, channel));
    if (!rows_next(&rows))
        return false;
    row_copy_into(&rows, 0, campaign, ID_SIZE);
    return true;
}

bool tie_make(struct act *act, const char *channel, const char *name)
{
    char tied[ID_SIZE];
    if (tie_find(act->db, channel, tied))
        return strcmp(tied, act->campaign->id) == 0 ||
               refuse(act, HERALD_TAKEN, "",
                      "This channel is tied to another campaign. An owner of that one, or whoever "
                      "manages the channel, can free it with /untie.");
    if (store_integer(act->db, "SELECT count(*) FROM discord_channels WHERE campaign = :campaign",
                      IN_CAMPAIGN(act)) >= MAX_CHANNELS)
        return refuse(act, HERALD_LIMIT_REACHED, "",
                      "A campaign may have %d channels. Untie one first.", MAX_CHANNELS);
    store_run(act->db,
              "INSERT INTO discord_channels (id, campaign, name, tied_by, tied_at)"
              " VALUES (:channel, :campaign, substr(:name, 1, 100), :user,"
              "         strftime('%Y-%m-%dT%H:%M:%SZ'))",
              IN_CAMPAIGN(act), BIND(channel, channel), BIND(name, name),
              BIND(user, act->actor.name));
    return true;
}

bool tie_undo(struct act *act, const char *channel)
{
    return store_run(act->db,
                     "DELETE FROM discord_channels WHERE campaign = :campaign AND id = :channel",
                     IN_CAMPAIGN(act), BIND(channel, channel)) ||
           refuse(act, HERALD_NOT_FOUND, "", "That channel is not tied to this campaign.");
}

json_t *tie_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT id, json_object('id', id, 'name', name, 'tied_by', tied_by, 'tied_at', tied_at)"
        "  FROM discord_channels WHERE campaign = :campaign AND id > :after ORDER BY id",
        IN_CAMPAIGN(act), BIND(after, listing->after));
    return page_of(&rows, listing->limit);
}
