/* Making the derived tables of a data directory again, from its logs. */
#ifndef SERVER_DATADIR_REBUILD_H
#define SERVER_DATADIR_REBUILD_H

#include "store/store.h"

/* Every campaign, within the caller's transaction. Accounts, invites, webhooks and unrevealed seeds
 * stay. */
bool rebuild_all(struct store *db, int64_t *campaigns, struct herald_error *error);

/* Those that a migration has marked as stale. One whose log is not sound keeps the tables that it
 * has, with a warning on standard error. */
bool rebuild_stale(struct store *db, struct herald_error *error);

#endif
