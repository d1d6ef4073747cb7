/* Nations' own actions. The campaign must be saved, as a waiting one is tried on a copy of it. */
#ifndef SERVER_VIEWS_NATION_ACTION_H
#define SERVER_VIEWS_NATION_ACTION_H

#include "ledger/act.h"
#include "store/page.h"

json_t *action_view(struct act *act, const char *nation, int64_t number);

/* Of the listing's nation, or else of all. */
json_t *action_list(struct act *act, const struct listing *listing);

/* The numbers of those that wait, in order. */
json_t *action_numbers_waiting(struct act *act, const char *nation);

/* What the actor may do about it now. */
json_t *action_verbs(struct act *act, const struct action *action);

/* {effects, by_chance} of taking these filings one after another. NULL, with an error, if one
 * cannot be taken; `*refused` is then its place. */
json_t *actions_preview(struct act *act, const json_t *filings, size_t *refused);

#endif
