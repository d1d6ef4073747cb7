/* Creating and finding users. */
#include "accounts/user.h"

#include <string.h>

bool user_create(struct store *db, const char *name, bool admin, struct herald_error *error)
{
    return (strcmp(name, SERVER_ACTOR) != 0 &&
            store_run(db,
                      "INSERT OR IGNORE INTO users (name, admin, created_at)"
                      " VALUES (?1, ?2, " SQL_NOW ")",
                      name, admin)) ||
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
    return store_json(db,
                      "SELECT json_object('name', name, 'created_at', created_at,"
                      " 'admin', " SQL_BOOLEAN("admin") ") FROM users WHERE name = ?1",
                      name);
}
