/* What a route answers, as OpenAPI says it. */
#ifndef SERVER_API_OPENAPI_RESPONSES_H
#define SERVER_API_OPENAPI_RESPONSES_H

#include "api/openapi/components.h"
#include "api/route.h"

json_t *openapi_responses(struct components *components, const struct route *route);

bool openapi_is_event_stream(const struct route *route);

/* Whether its replies have an ETag. */
bool openapi_is_tagged(const struct route *route);

#endif
