/* Creating and finding users. */
#include "accounts/user.h"
#include "accounts/stamp.h"

#include <string.h>

bool user_create(struct store *db, const char *name, bool admin, struct herald_error *error)
{
    if (!user_name_is_free(db, name, error))
        return false;
    struct moment now = moment_in(0);
    store_run(db, "INSERT INTO users (name, admin, created_at) VALUES (:name, :admin, :now)",
              BIND(name, name), BIND(admin, admin), BIND(now, now.text));
    return true;
}

bool user_name_is_free(struct store *db, const char *name, struct herald_error *error)
{
    return (strcmp(name, SERVER_ACTOR) != 0 && !user_exists(db, name)) ||
           herald_fail(error, HERALD_TAKEN, "/name", "The name \"%s\" is taken. Choose another.",
                       name);
}

bool user_exists(struct store *db, const char *name)
{
    return store_exists(db, "SELECT 1 FROM users WHERE name = :name", BIND(name, name));
}

bool user_any(struct store *db)
{
    return store_exists(db, "SELECT 1 FROM users");
}

json_t *user_view(struct store *db, const char *name)
{
    return store_json(db, "SELECT shown FROM shown_users WHERE name = :name", BIND(name, name));
}

json_t *user_list(struct store *db, const struct listing *listing)
{
    rows_auto rows =
        store_query(db, "SELECT name, shown FROM shown_users WHERE name > :after ORDER BY name",
                    BIND(after, listing->after));
    return page_of(&rows, listing->limit);
}

json_t *user_first_campaign(struct store *db, const char *name)
{
    return store_json(db,
                      "SELECT json_quote(id) FROM members m JOIN campaigns ON key = m.campaign"
                      " WHERE user = :name ORDER BY (SELECT time FROM entries"
                      "   WHERE campaign = key AND actor = :name ORDER BY seq LIMIT 1) NULLS LAST",
                      BIND(name, name));
}
