/* Bringing a database up to date. Its user_version counts the migrations that it has had. */
#include "store/internal.h"

#include <herald/file.h>
#include <stdio.h>

extern const struct herald_file migration_files[];

static int64_t newest_version(void)
{
    int64_t version = 0;
    while (migration_files[version].name)
        version++;
    return version;
}

bool store_check_version(struct store *db, struct herald_error *error)
{
    int64_t version = store_integer(db, "PRAGMA user_version");
    bool foreign = version <= 0 && store_exists(db, "SELECT 1 FROM sqlite_schema");
    if (store_failed(db, error))
        return false;
    if (foreign || version < 0)
        return herald_fail(error, HERALD_STORAGE_FAILED, "", "This database is not Herald's.");
    if (version > newest_version())
        return herald_fail(error, HERALD_NEEDS_NEWER, "",
                           "This database was written by a newer Herald (format %lld; this one "
                           "reads up to %lld). It was left untouched: upgrade Herald to open it.",
                           (long long)version, (long long)newest_version());
    return true;
}

bool store_migrate(struct store *db, struct herald_error *error)
{
    store_begin(db);
    for (int64_t done = store_integer(db, "PRAGMA user_version"); done < newest_version(); done++) {
        /* A pragma takes no bound parameter. */
        char stamp[64];
        snprintf(stamp, sizeof stamp, "PRAGMA user_version = %lld", (long long)done + 1);
        store_run_script(db, migration_files[done].bytes);
        store_run_script(db, stamp);
    }
    return store_commit(db, error);
}
