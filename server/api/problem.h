/* Errors as RFC 9457 problems. */
#ifndef SERVER_API_PROBLEM_H
#define SERVER_API_PROBLEM_H

#include <herald/error.h>
#include <jansson.h>

#define PROBLEM_TYPE "application/problem+json"

/* 0 for a code that no route answers with. */
unsigned problem_status(enum herald_code code);
const char *problem_title(enum herald_code code);

/* `faults` is an array of {pointer, detail}, or NULL for the error's own pointer. */
json_t *problem_of(const struct herald_error *error, json_t *faults);

#endif
