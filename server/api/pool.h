/* The bounded pool for slow work, such as odds and password hashing. */
#ifndef SERVER_API_POOL_H
#define SERVER_API_POOL_H

#include "store/store.h"

struct pool;

/* `db` is a reader of the thread's own. */
typedef void pool_work(void *argument, struct store *db);

struct pool *pool_start(const char *database_path, struct herald_error *error);

/* False if too much waits already, in all or for this `caller`, which is borrowed until the work
 * begins. With NULL, only the first counts. */
bool pool_submit(struct pool *pool, pool_work *work, void *argument, const char *caller);

/* Finishes what waits, and frees the pool. */
void pool_stop(struct pool *pool);

#endif
