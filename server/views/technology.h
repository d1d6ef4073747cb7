/* The campaign's list of technologies. */
#ifndef SERVER_VIEWS_TECHNOLOGY_H
#define SERVER_VIEWS_TECHNOLOGY_H

#include "ledger/act.h"
#include "store/page.h"

/* NULL, with an error, if there is no such technology. */
json_t *technology_view(struct act *act, const char *id);
json_t *technology_list(struct act *act, const struct listing *listing);

#endif
