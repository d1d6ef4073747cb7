/* A small war in each rule system and one under a ruleset, to try Herald with. */
#ifndef SERVER_CLI_DEMO_H
#define SERVER_CLI_DEMO_H

#include "api/api.h"

/* Makes the users and the campaigns, all or none, and prints how to play. */
bool demo_stage(struct api *api, struct herald_error *error);

#endif
