/* The routes for console. */
#include "api/route.h"

const struct route CONSOLE_ROUTES[] = {
    {0},
};
