/* Rebuilding campaigns, one after another. */
#include "datadir/rebuild.h"

#include "projection/replay.h"

#include <herald/memory.h>
#include <stdio.h>

static bool rebuild_one(struct store *db, int64_t key, struct herald_error *error)
{
    store_run(db, "DELETE FROM stale_campaigns WHERE campaign = :key", BIND(key, key));
    if (projection_rebuild(db, key, error))
        return true;
    struct herald_error cause = *error;
    herald_text_auto *id =
        store_text(db, "SELECT id FROM campaigns WHERE key = :key", BIND(key, key));
    return id && herald_fail(error, cause.code, "", "The stored log of \"%s\" is not sound. %s", id,
                             cause.detail);
}

/* The logs say which campaigns there are, as the table of campaigns is derived too. */
static int64_t next_key(struct store *db, int64_t after)
{
    return store_integer(db, "SELECT min(campaign) FROM entries WHERE campaign > :after",
                         BIND(after, after));
}

bool rebuild_all(struct store *db, int64_t *campaigns, struct herald_error *error)
{
    store_run(db, "REINDEX");
    bool sound = true;
    *campaigns = 0;
    for (int64_t key = next_key(db, 0); sound && key; key = next_key(db, key), ++*campaigns)
        sound = rebuild_one(db, key, error);
    return sound;
}

bool rebuild_stale(struct store *db, struct herald_error *error)
{
    json_auto_t *stale = store_json(db, "SELECT json_group_array(campaign) FROM stale_campaigns");
    size_t index;
    json_t *key;
    json_array_foreach (stale, index, key) {
        struct herald_error unsound;
        store_begin(db);
        bool rebuilt = rebuild_one(db, json_integer_value(key), &unsound);
        if (store_failed(db, error))
            break;
        if (!rebuilt) {
            fprintf(stderr, "herald: %s Its tables are left as they were.\n", unsound.detail);
            store_rollback(db);
        } else if (!store_commit(db, error)) {
            return false;
        }
    }
    return store_commit(db, error);
}
