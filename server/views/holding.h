/* The technologies that a nation holds, researched or bought. */
#ifndef SERVER_VIEWS_HOLDING_H
#define SERVER_VIEWS_HOLDING_H

#include "ledger/act.h"
#include "store/page.h"

/* Both give NULL, with an error, for what is not there. */
json_t *holding_view(struct act *act, const char *nation, const char *technology);
json_t *holding_list(struct act *act, const char *nation, const struct listing *listing);

#endif
