/* The flags of `herald serve`. */
#ifndef SERVER_CLI_SETTINGS_H
#define SERVER_CLI_SETTINGS_H

#include "api/settings.h"

/* From the defaults, then the environment, then the flags. On false, exit with `*status`. */
bool settings_read(struct settings *settings, int argc, char **argv, int *status);

#endif
