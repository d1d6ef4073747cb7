/* Fights outside any campaign, for the routes and the command line alike. Nothing is stored. */
#ifndef SERVER_API_UNOFFICIAL_H
#define SERVER_API_UNOFFICIAL_H

#include <herald/error.h>
#include <jansson.h>

json_t *unofficial_result(const char *system, const json_t *request, struct herald_error *error);
json_t *unofficial_odds(const char *system, const json_t *request, struct herald_error *error);

#endif
