/* Creating and finding users. */
#include "accounts/user.h"

#include <string.h>

#define USER_VIEW                                                                                  \
    "json_object('name', name, 'admin', json(iif(admin, 'true', 'false')),"                        \
    "  'created_at', created_at, 'has_password', json(iif(password NOT NULL, 'true', 'false')))"

bool user_create(struct store *db, const char *name, bool admin, struct herald_error *error)
{
    if (!user_name_is_free(db, name, error))
        return false;
    store_run(db, "INSERT INTO users (name, admin, created_at) VALUES (?1, ?2, " SQL_NOW ")", name,
              admin);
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
    return store_exists(db, "SELECT 1 FROM users WHERE name = ?1", name);
}

bool user_any(struct store *db)
{
    return store_exists(db, "SELECT 1 FROM users");
}

json_t *user_view(struct store *db, const char *name)
{
    return store_json(db, "SELECT " USER_VIEW " FROM users WHERE name = ?1", name);
}

json_t *user_list(struct store *db, const struct listing *listing)
{
    rows_auto rows = store_query(
        db, "SELECT name, " USER_VIEW " FROM users WHERE name > ?1 ORDER BY name", listing->after);
    return page_of(&rows, listing->limit);
}
