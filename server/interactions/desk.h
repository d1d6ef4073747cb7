/* Where Discord's interactions are taken. Each gets a response within its three seconds, whatever
 * its command is waiting for. */
#ifndef SERVER_INTERACTIONS_DESK_H
#define SERVER_INTERACTIONS_DESK_H

#include "api/api.h"

struct desk;

/* From now on, the API hands it each interaction. */
struct desk *desk_open(struct api *api, struct herald_error *error);

/* Before api_stop(): turns new interactions away, and finishes the rest. NULL is allowed. */
void desk_close(struct desk *desk);

/* After api_stop(). NULL is allowed. */
void desk_free(struct desk *desk);

#endif
