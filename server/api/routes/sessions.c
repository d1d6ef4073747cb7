/* The routes for sessions. */
#include "api/route.h"

const struct route SESSION_ROUTES[] = {
    {0},
};
