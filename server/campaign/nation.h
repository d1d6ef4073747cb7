/* Nations, their players and their Scientific Advancement. */
#ifndef SERVER_CAMPAIGN_NATION_H
#define SERVER_CAMPAIGN_NATION_H

#include "campaign/act.h"
#include "store/page.h"

/* Fails if there is no such nation: as not found if `pointer` is "", else as that field's fault. */
bool nation_require(struct act *act, const char *nation, const char *pointer);

bool nation_is_played_by(struct act *act, const char *nation, const char *user);

/* Fails if `user` directs a battle that the nation is in. */
bool nation_add_player(struct act *act, const char *nation, const char *user);

/* Works out a nation's rating again; or every nation's, for NULL. */
void nation_rate(struct act *act, const char *nation);

/* NULL, with an error, if there is no such nation. */
json_t *nation_view(struct act *act, const char *nation);
json_t *nation_list(struct act *act, const struct listing *listing);

/* Of the row `n` of nations. */
#define SQL_NATION_PLAYERS                                                                         \
    "(SELECT json_group_array(user) FROM (SELECT user FROM players p"                              \
    "  WHERE p.campaign = n.campaign AND p.nation = n.id ORDER BY position))"
#define SQL_NATION_STRENGTH                                                                        \
    "(SELECT coalesce(sum(strength), 0) FROM units u INDEXED BY units_by_nation"                   \
    "  WHERE u.campaign = n.campaign AND u.nation = n.id AND NOT retired)"

#endif
