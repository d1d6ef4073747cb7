/* The routes for openapi. */
#include "api/route.h"

const struct route OPENAPI_ROUTES[] = {
    {0},
};
