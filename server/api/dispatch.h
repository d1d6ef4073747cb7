/* The HTTP server's three callbacks. Their context is the `struct api`. */
#ifndef SERVER_API_DISPATCH_H
#define SERVER_API_DISPATCH_H

#include "http/http.h"

size_t dispatch_body_limit(void *context, const struct http_exchange *exchange);
void dispatch(void *context, struct http_exchange *exchange, unsigned thread);
void dispatch_refusal(void *context, struct http_exchange *exchange,
                      const struct herald_error *error);

#endif
