/* The kept replies of requests with an Idempotency-Key. */
#include "ledger/idempotency.h"

#include "ledger/free_text.h"

#include <string.h>

bool idempotency_recall(struct act *act, const struct attempt *attempt, json_t **reply)
{
    *reply = NULL;
    rows_auto rows = store_query(act->db,
                                 "SELECT fingerprint, reply FROM kept_replies"
                                 " WHERE user = :user AND key = :key AND expires > unixepoch()",
                                 BIND(user, attempt->user), BIND(key, attempt->key));
    if (!rows_next(&rows))
        return true;
    if (strcmp(row_text(&rows, 0), attempt->fingerprint) != 0)
        return refuse(act, HERALD_KEY_REUSED, "",
                      "This Idempotency-Key was used for a different request. Give each request a "
                      "key of its own.");
    *reply = row_json(&rows, 1);
    text_restore(act, *reply);
    return true;
}

void idempotency_keep(struct act *act, const struct attempt *attempt, const json_t *reply)
{
    /* A few at a time, and more than are added, so that no request pays for a week's worth. */
    store_run(act->db, "DELETE FROM kept_replies WHERE rowid IN"
                       " (SELECT rowid FROM kept_replies WHERE expires <= unixepoch() LIMIT 8)");

    json_auto_t *stripped = json_deep_copy(reply);
    text_strip(stripped);
    store_run(act->db,
              "INSERT OR REPLACE INTO kept_replies (user, key, fingerprint, expires, reply)"
              " VALUES (:user, :key, :fingerprint, unixepoch('now', '+7 days'), :reply)",
              BIND(user, attempt->user), BIND(key, attempt->key),
              BIND(fingerprint, attempt->fingerprint), BIND(reply, stripped));
}

static int64_t bytes_kept(struct store *db, const char *user)
{
    return store_integer(
        db, "SELECT sum(size) FROM kept_sizes WHERE user = :user AND day >= unixepoch() / 86400",
        BIND(user, user));
}

static bool forget_oldest(struct store *db, const char *user)
{
    return store_run(db,
                     "DELETE FROM kept_replies WHERE rowid = (SELECT rowid FROM kept_replies"
                     "  WHERE user = :user ORDER BY expires, rowid LIMIT 1)",
                     BIND(user, user));
}

void idempotency_make_room(struct store *db, const char *user, unsigned mib)
{
    while (mib && bytes_kept(db, user) >= (int64_t)mib << 20)
        if (!forget_oldest(db, user))
            return;
}
