/* Making a campaign's tables from its log, as an import and a rebuild both do. */
#ifndef SERVER_PROJECTION_REPLAY_H
#define SERVER_PROJECTION_REPLAY_H

#include "projection/projection.h"
#include "verify/verifier.h"

/* Has the verifier store each entry that it passes, within the caller's transaction, which must be
 * rolled back unless the log is sound. It borrows the projection. */
void projection_follow(struct projection *projection, struct herald_verifier *verifier);

/* Makes the tables of the campaign with this key again, from its stored log. All that is outside
 * the log stays. After a failure, the caller must roll back. */
bool projection_rebuild(struct store *db, int64_t key, struct herald_error *error);

#endif
