/* The server's counters as Prometheus text. Anyone may read them, so none is about a user or a
 * campaign, and entries of private campaigns are not counted. */
#ifndef SERVER_API_METRICS_H
#define SERVER_API_METRICS_H

#include "api/api.h"

/* To be freed. */
char *metrics_text(struct api *api);

#endif
