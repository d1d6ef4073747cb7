/* A short text that changes when a thing does, and not when anything else in its campaign does. */
#ifndef SERVER_VIEWS_REVISION_H
#define SERVER_VIEWS_REVISION_H

#include "ledger/act.h"

enum {
    REVISION_SIZE = 17
};

/* "" if there is no such thing. */
struct revision {
    char text[REVISION_SIZE];
};

struct revision revision_of_campaign(struct store *db, const char *id);
struct revision revision_of_house_rules(struct act *act);
struct revision revision_of_nation(struct act *act, const char *id);
struct revision revision_of_technology(struct act *act, const char *id);
struct revision revision_of_unit(struct act *act, const char *id);

/* Of those in hand. */
struct revision revision_of_battle(struct act *act);
struct revision revision_of_attack(struct act *act);

/* Sets the `revision` of `view`, which may be NULL, and gives the view back. */
json_t *with_revision(json_t *view, struct revision revision);

#endif
