/* Fights outside any campaign, for the routes and the command line alike. Nothing is stored. */
#ifndef SERVER_API_UNOFFICIAL_H
#define SERVER_API_UNOFFICIAL_H

#include <herald/rules.h>
#include <jansson.h>

/* A system's default tables. */
struct herald_rules *unofficial_rules(const char *id, struct herald_error *error);

json_t *unofficial_result(const char *system, const json_t *request, struct herald_error *error);
json_t *unofficial_odds(const char *system, const json_t *request, struct herald_error *error);

#endif
