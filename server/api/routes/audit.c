/* The routes for audit. */
#include "api/route.h"

const struct route AUDIT_ROUTES[] = {
    {0},
};
