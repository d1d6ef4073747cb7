/* The campaign's list of technologies. */
#ifndef SERVER_CAMPAIGN_TECHNOLOGY_H
#define SERVER_CAMPAIGN_TECHNOLOGY_H

#include "campaign/act.h"
#include "store/page.h"

#include <herald/rules.h>

/* Fails if there is no such one: as not found if `pointer` is "", else as that field's fault. */
bool technology_require(struct act *act, const char *technology, const char *pointer);

/* The stats that it lays over a unit; NULL if none, and for the technology "". */
json_t *technology_grants(struct act *act, const char *technology);

/* NULL, with an error, if there is no such technology. */
json_t *technology_view(struct act *act, const char *technology);
json_t *technology_list(struct act *act, const struct listing *listing);

#endif
