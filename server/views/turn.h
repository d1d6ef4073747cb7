/* The campaign's turns. */
#ifndef SERVER_VIEWS_TURN_H
#define SERVER_VIEWS_TURN_H

#include "ledger/act.h"
#include "store/page.h"

/* How much is told of a turn that has ended. */
enum turn_detail {
    TURN_BARE,
    TURN_WITH_RESULTS,
    TURN_WITH_EFFECTS, /* as well */
};

json_t *turn_view(struct act *act, int64_t number, enum turn_detail detail);
json_t *turn_list(struct act *act, const struct listing *listing);

/* A page of {turn, nations: {id: stats}}, for the listing's nation or else for all. */
json_t *turn_stats_list(struct act *act, const struct listing *listing);

/* What ending the current turn would bring one nation, or for NULL all. */
json_t *turn_preview(struct act *act, const char *nation);

#endif
