/* The Battle Directors of a campaign, past and present. */
#ifndef SERVER_CAMPAIGN_DIRECTOR_H
#define SERVER_CAMPAIGN_DIRECTOR_H

#include "campaign/act.h"
#include "store/page.h"

bool require_director(struct act *act);

/* Ends the office of `user`, if they hold it, and leaves their open battles undirected. */
void director_stand_down(struct act *act, const char *user);

/* NULL, with an error, if `user` was never designated. */
json_t *director_view(struct act *act, const char *user);

/* The active ones, unless the listing asks for another status or "all". */
json_t *director_list(struct act *act, const struct listing *listing);

#endif
