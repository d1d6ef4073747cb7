/* Ids for new campaigns, nations, technologies and units. */
#ifndef SERVER_LEDGER_NAMING_H
#define SERVER_LEDGER_NAMING_H

#include "ledger/act.h"

/* Each settles an id in `act->made`, and in `data` where its entry has it: the one that the request
 * gives as `id`, or else one made from its `name`. The law refuses one that is taken. */
void name_nation(struct act *act, json_t *data);
void name_technology(struct act *act, json_t *data);
void name_unit(struct act *act, json_t *data);

/* The law knows of no other campaign, so this one refuses for itself. */
bool name_campaign(struct act *act, json_t *data);

#endif
