/* Snapshots that may last. The write-ahead log can start again only when nobody is reading it, so
 * if these overlapped without a pause it would grow for ever. */
#ifndef SERVER_API_LONG_SNAPSHOT_H
#define SERVER_API_LONG_SNAPSHOT_H

#include "ledger/writer.h"

struct long_snapshots;

/* Borrows the writer. */
struct long_snapshots *long_snapshots_new(const char *database_path, struct writer *writer);
void long_snapshots_free(struct long_snapshots *snapshots);

/* Call these around the transaction, on one thread. The first may wait for the others to end. */
void long_snapshot_enter(struct long_snapshots *snapshots);
void long_snapshot_leave(struct long_snapshots *snapshots);

#endif
