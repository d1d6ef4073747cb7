/* What a route takes, as OpenAPI says it. */
#ifndef SERVER_API_OPENAPI_REQUEST_H
#define SERVER_API_OPENAPI_REQUEST_H

#include "api/openapi/components.h"
#include "api/route.h"

/* Those of the path, the query and the headers. */
json_t *openapi_parameters(struct components *components, const struct route *route);

/* NULL for a route that takes no body. */
json_t *openapi_request_body(struct components *components, const struct route *route);

#endif
