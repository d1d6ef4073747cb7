/* The routes for inbox. */
#include "api/route.h"

const struct route INBOX_ROUTES[] = {
    {0},
};
