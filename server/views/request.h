/* Requests for upkeep. The campaign must be saved, as a waiting one is tried on a copy of it. */
#ifndef SERVER_VIEWS_REQUEST_H
#define SERVER_VIEWS_REQUEST_H

#include "ledger/act.h"
#include "store/page.h"

json_t *request_view(struct act *act, int64_t id);
json_t *request_list(struct act *act, const struct listing *listing);

/* What the actor may do about it now. */
json_t *request_verbs(struct act *act, const struct request *request);

/* "Raise Second Armoured", or for several changes "Raise 3 units, research 1 technology". */
json_t *request_summary(struct act *act, const json_t *changes);

#endif
