/* The director's word on the result of the attack in hand. It changes no number. */
#ifndef SERVER_VIEWS_RULING_H
#define SERVER_VIEWS_RULING_H

#include "ledger/act.h"
#include "store/page.h"

/* A ruling's id is its entry's seq. NULL, with an error, if there is no such ruling. */
json_t *ruling_view(struct act *act, int64_t id);
json_t *ruling_list(struct act *act, const struct listing *listing);

#endif
