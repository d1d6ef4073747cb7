/* Nations, their players and their Scientific Advancement. */
#ifndef SERVER_VIEWS_NATION_H
#define SERVER_VIEWS_NATION_H

#include "ledger/act.h"
#include "store/page.h"

/* NULL, with an error, if there is no such nation. */
json_t *nation_view(struct act *act, const char *id);
json_t *nation_list(struct act *act, const struct listing *listing);

#endif
