/* Reading for a long time without holding the write-ahead log open. */
#ifndef SERVER_REPORTS_SNAPSHOT_H
#define SERVER_REPORTS_SNAPSHOT_H

#include "store/store.h"

/* Ends the reader's snapshot; its next statement takes a new one. Entries never change, so whoever
 * reads none past the head that they began at still sees one state. A failure stays, for whoever
 * ends the transaction. */
static inline void snapshot_let_go(struct store *db)
{
    struct herald_error unused;
    if (!store_failed(db, &unused) && store_commit(db, &unused))
        store_begin(db);
}

#endif
