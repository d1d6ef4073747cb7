/* The OpenAPI 3.1 document, made from the route table and the schemas. */
#ifndef SERVER_API_OPENAPI_DOCUMENT_H
#define SERVER_API_OPENAPI_DOCUMENT_H

#include <jansson.h>

json_t *openapi_document(const json_t *shapes);

#endif
