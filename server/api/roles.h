/* Whether a caller has the role for a route, whatever their request says. The law alone decides
 * what is done; these choose which refusal is given, when there is more than one. */
#ifndef SERVER_API_ROLES_H
#define SERVER_API_ROLES_H

#include "api/call.h"

/* That a thing is not there, or not the caller's to do, is said in place of what is wrong with
 * their request; and so a private campaign answers an outsider just as a missing one does. */
void prefer_earlier_refusal(struct call *call);

/* Whether there is such a refusal for a call that is located already; if so, `bar` gets it. */
bool find_bar(struct call *call, struct herald_error *bar);

/* For a route's `role`. The body may be absent, or of any shape. */
bool is_owner(struct call *call);
bool is_owner_or_the_user(struct call *call);
bool is_steward(struct call *call);
bool is_owner_or_steward(struct call *call);
bool is_battle_director(struct call *call);
bool is_unit_keeper(struct call *call);
bool is_unit_reviewer(struct call *call);
bool is_keeper_of_named_nation(struct call *call);
bool is_keeper_or_seller(struct call *call);
bool is_keeper_or_player(struct call *call);
bool is_player_of_named_nation(struct call *call);
bool is_spokesman(struct call *call);

#endif
