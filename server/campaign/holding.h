/* The technologies that a nation holds, researched or bought. */
#ifndef SERVER_CAMPAIGN_HOLDING_H
#define SERVER_CAMPAIGN_HOLDING_H

#include "campaign/act.h"
#include "store/page.h"

/* Records research; or, if the request has `from`, a sale. */
bool holding_acquire(struct act *act, const json_t *request);

/* Fails, as the fault of the field at `pointer`, if the nation does not hold the technology. */
bool holding_require(struct act *act, const char *nation, const char *technology,
                     const char *pointer);

/* Both give NULL, with an error, for what is not there. */
json_t *holding_view(struct act *act, const char *nation, const char *technology);
json_t *holding_list(struct act *act, const char *nation, const struct listing *listing);

#endif
