/* Damage that SQLite would pass over or make worse. No check here grows with the database. */
#include "store/internal.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

/* Of SQLite's file format. */
enum {
    HEADER_SIZE = 100,
    WRITE_VERSION_AT = 18,
    WRITE_VERSION_WITHOUT_LOG = 1,
};

static int64_t size_of(const char *path, const char *suffix)
{
    char whole[PATH_MAX];
    snprintf(whole, sizeof whole, "%s%s", path, suffix);
    struct stat status;
    return stat(whole, &status) == 0 ? status.st_size : -1;
}

static bool refuse_damage(const char *how, struct herald_error *error)
{
    return herald_fail(error, HERALD_STORAGE_FAILED, "",
                       "The database is damaged (%s), and was left untouched. Restore a backup, "
                       "or start afresh in an empty directory.",
                       how);
}

/* As only a backup is, until it is first opened. */
static bool is_written_without_log(const char *path)
{
    unsigned char header[HEADER_SIZE] = {0};
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    size_t count = fread(header, sizeof header, 1, file);
    fclose(file);
    return count == 1 && header[WRITE_VERSION_AT] == WRITE_VERSION_WITHOUT_LOG;
}

bool store_check_files(const char *path, bool may_be_new, struct herald_error *error)
{
    int64_t size = size_of(path, "");
    bool has_log = size_of(path, "-wal") > 0;
    /* SQLite would take it for a new one, and delete its write-ahead log. */
    if (size < HEADER_SIZE && (has_log || !may_be_new))
        return refuse_damage(size < 0 ? "the file is missing" : "the file is empty", error);
    /* SQLite would lay the old pages over the backup's, and so might undo its mark. */
    if (has_log && is_written_without_log(path))
        return herald_fail(error, HERALD_STORAGE_FAILED, "",
                           "This is a backup, but the -wal file beside it belongs to the database "
                           "that it replaced. Restore the backup into an empty directory.");
    return true;
}

bool store_check_extent(struct store *db, struct herald_error *error)
{
    const char *path = sqlite3_db_filename(db->sqlite, "main");
    /* In one snapshot, during which no page can leave the log for the file unseen. */
    store_run(db, "BEGIN");
    int64_t version = store_integer(db, "PRAGMA user_version");
    int64_t needed = store_integer(db, "PRAGMA page_count") * store_integer(db, "PRAGMA page_size");
    int64_t in_log = size_of(path, "-wal");
    int64_t present = size_of(path, "") + (in_log > 0 ? in_log : 0);
    if (!store_commit(db, error))
        return false;
    if (version == 0)
        return refuse_damage("its tables are gone", error);
    return present >= needed || refuse_damage("the file is cut short", error);
}
