/* The routes for sheets. */
#include "api/route.h"

const struct route SHEET_ROUTES[] = {
    {0},
};
