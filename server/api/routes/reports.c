/* The routes for reports. */
#include "api/route.h"

const struct route REPORT_ROUTES[] = {
    {0},
};
