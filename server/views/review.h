/* A neutral director's verdict on whether a unit deserves its class. */
#ifndef SERVER_VIEWS_REVIEW_H
#define SERVER_VIEWS_REVIEW_H

#include "ledger/act.h"
#include "store/page.h"

/* A review's id is its entry's seq. Both give NULL, with an error, for what is not there. */
json_t *review_view(struct act *act, const char *unit, int64_t id);
json_t *review_list(struct act *act, const char *unit, const struct listing *listing);

#endif
