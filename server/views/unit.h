/* Units as they stand, and how they came to. */
#ifndef SERVER_VIEWS_UNIT_H
#define SERVER_VIEWS_UNIT_H

#include "ledger/act.h"
#include "store/page.h"
#include "views/revision.h"

/* NULL, with an error, if there is no such unit. The text spares the commonest read a parse. */
json_t *unit_view(struct act *act, const char *id);
char *unit_view_text(struct act *act, const char *id, struct revision *revision);
json_t *unit_list(struct act *act, const struct listing *listing);
json_t *location_list(struct act *act, const struct listing *listing);

/* What each entry changed in a unit, newest first. NULL, with an error, if there is no such unit.
 */
json_t *unit_history(struct act *act, const char *id, const struct listing *listing);

/* A version is all of a unit that an entry can change: as the entries up to `seq` left it, or as it
 * is. Each gives NULL for a unit that is not yet raised, which `before` may be too. */
json_t *unit_version_as_of(struct act *act, const char *id, int64_t seq);
json_t *unit_version_of(const struct unit *unit);
json_t *unit_changes_between(json_t *before, json_t *after);

#endif
