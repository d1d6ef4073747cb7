/* Ties between Discord's channels and campaigns. A channel has one at most. */
#ifndef SERVER_DISCORD_TIE_H
#define SERVER_DISCORD_TIE_H

#include "ledger/act.h"
#include "store/page.h"

/* Whether a channel is tied; if so, `campaign` gets the id. */
bool tie_find(struct store *db, const char *channel, char campaign[ID_SIZE]);

/* These are about the campaign in hand, and leave it to their callers to judge who may. */
bool tie_make(struct act *act, const char *channel, const char *name);
bool tie_undo(struct act *act, const char *channel);
json_t *tie_list(struct act *act, const struct listing *listing);

#endif
