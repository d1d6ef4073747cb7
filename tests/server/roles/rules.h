/* Who may use each route of a campaign. */
#ifndef ROLES_RULES_H
#define ROLES_RULES_H

#include "roles/stages.h"

/* No campaign here rolls once it has this webhook, so it is never called. */
#define WEBHOOK "{'url':'https://chat.invalid/hook'}"

#define EVERYONE "admin olga dora dirk cora alice bob carol mia oscar"
#define MEMBERS "olga dora dirk cora alice bob carol mia"

struct rule {
    const char *method;
    const char *pattern;
    enum stage stage;
    const char *body;
    const char *allowed;
    const char *allowed_another_body; /* as one that names their own nation or units */
};

/* Ends with {0}. */
extern const struct rule RULES[];

#endif
