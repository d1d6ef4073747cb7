/* What the actor may do now, by asking the law itself, so that no front end need copy it. */
#ifndef SERVER_VIEWS_VERBS_H
#define SERVER_VIEWS_VERBS_H

#include "ledger/act.h"

/* Each verb is the last segment of the path to POST to. */
json_t *verbs_of_battle(struct act *act);
json_t *verbs_of_attack(struct act *act);

#endif
