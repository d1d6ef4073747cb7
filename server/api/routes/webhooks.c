/* The routes for webhooks. */
#include "api/route.h"

const struct route WEBHOOK_ROUTES[] = {
    {0},
};
