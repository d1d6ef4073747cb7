/* The rounds of the battle in hand. */
#ifndef SERVER_VIEWS_ROUND_H
#define SERVER_VIEWS_ROUND_H

#include "ledger/act.h"
#include "store/page.h"

/* NULL, with an error, if there is no such round. */
json_t *round_view(struct act *act, int64_t id);
json_t *round_list(struct act *act, const struct listing *listing);

#endif
