/* The things that have revisions, as a route finds them from its path. */
#ifndef SERVER_API_RESOURCE_H
#define SERVER_API_RESOURCE_H

#include "api/call.h"

struct resource {
    const char *name; /* within a sentence */
    /* "" when there is nothing to guard, and the handler's own answer is the right one. */
    struct revision (*revision)(struct call *call);
};

extern const struct resource THE_CAMPAIGN, THE_HOUSE_RULES, THE_NATION, THE_TECHNOLOGY, THE_UNIT,
    THE_BATTLE, THE_ATTACK;

/* Unguarded once it is rolled, as rolling it again changes nothing. */
extern const struct resource THE_UNROLLED_ATTACK;

#endif
