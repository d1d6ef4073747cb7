/* The Battle Directors of a campaign, past and present. */
#ifndef SERVER_VIEWS_DIRECTOR_H
#define SERVER_VIEWS_DIRECTOR_H

#include "ledger/act.h"
#include "store/page.h"

/* NULL, with an error, if `user` was never designated. */
json_t *director_view(struct act *act, const char *user);

/* The active ones, unless the listing asks for another status or "all". */
json_t *director_list(struct act *act, const struct listing *listing);

#endif
