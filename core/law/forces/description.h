/* A unit's location and details: words for people, which no rule reads.
 *
 * An entry lists details as [{name, text}], since a key in a log must be ASCII and a name need not
 * be. A text of null takes its detail away, and null for the list takes them all. */
#ifndef HERALD_LAW_FORCES_DESCRIPTION_H
#define HERALD_LAW_FORCES_DESCRIPTION_H

#include "law/law.h"

/* Turns a request's `details`, a merge patch, into an entry's list. */
void description_list_details(json_t *data);

/* "location" or "details" if the data has either, and otherwise NULL. */
const char *description_field_in(const json_t *data);

/* That the deed's entry leaves a unit no more details than it may have. `unit` may be NULL. */
bool description_check(struct deed *deed, const struct unit *unit);

void description_apply(struct deed *deed, struct unit *unit);

#endif
