/* The routes for invites. */
#include "api/route.h"

const struct route INVITE_ROUTES[] = {
    {0},
};
