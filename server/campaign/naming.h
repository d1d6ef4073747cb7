/* Ids for new campaigns, nations, technologies and units. */
#ifndef SERVER_CAMPAIGN_NAMING_H
#define SERVER_CAMPAIGN_NAMING_H

#include "campaign/act.h"

struct naming {
    const char *noun;    /* also the field of the entry that holds the id */
    const char *name_of; /* SQL for the name of the one with id ?2 in campaign ?1 */
    const char *prefix;  /* for a made id; may be NULL */
};

/* Settles the id of a new thing in `act->made`, and in `data` under its noun: the one that the
 * request gives as `id`, else one made from its `name`. Fails if that is taken. */
bool naming_settle(struct act *act, json_t *data, struct naming naming);

#endif
