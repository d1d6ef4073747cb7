/* Opening and closing the database, and its transactions. */
#include "store/internal.h"

#include <errno.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUSY_MILLISECONDS = 5000
};

/* secure_delete is what lets a redaction leave nothing behind. */
static const char WRITER_SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                                      "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000;"
                                      "PRAGMA journal_size_limit = 16777216";
/* A copy that fails is thrown away, so it needs no journal. */
static const char COPY_SETTINGS[] = "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL";

/* SQLite does not record the cause of an I/O error at a commit, but it is still in errno. */
static int cause_of_failure(struct store *db)
{
    int kind = sqlite3_errcode(db->sqlite) & 0xff;
    if (kind == SQLITE_CANTOPEN)
        return sqlite3_system_errno(db->sqlite);
    return kind == SQLITE_IOERR ? errno : 0;
}

void store_note_failure(struct store *db)
{
    if (db->budget.bytes && sqlite3_errcode(db->sqlite) == SQLITE_TOOBIG)
        store_note_overspent(db);
    if (db->failure.code != HERALD_OK)
        return;
    int cause = cause_of_failure(db);
    const char *message = sqlite3_errmsg(db->sqlite);
    /* A disk that fills can also show as an I/O error, at a sync or as the log's index grows. */
    bool is_full = cause == ENOSPC || cause == EDQUOT;
    switch (is_full ? SQLITE_FULL : sqlite3_errcode(db->sqlite) & 0xff) {
    case SQLITE_FULL:
        herald_fail(&db->failure, HERALD_STORAGE_FAILED, "",
                    "The server's disk is full, so nothing was changed. Try again once its host "
                    "has freed some space.");
        break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        herald_fail(&db->failure, HERALD_STORAGE_FAILED, "",
                    "The database is damaged, or its disk cannot be read (%s). Its host should "
                    "check the disk, and restore a backup.",
                    message);
        break;
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISUSE:
    case SQLITE_RANGE:
        herald_fail(&db->failure, HERALD_INTERNAL, "",
                    "The database refused a statement (%s). Please report this fault.", message);
        break;
    default:
        herald_fail(&db->failure, HERALD_STORAGE_FAILED, "",
                    "The server's storage failed (%s%s%s), so nothing was changed. Try again "
                    "later, and tell its host.",
                    message, cause ? ": " : "", cause ? strerrordesc_np(cause) : "");
    }
}

bool store_failed(const struct store *db, struct herald_error *error)
{
    if (db->failure.code == HERALD_OK)
        return false;
    *error = db->failure;
    return true;
}

void store_run_script(struct store *db, const char *sql)
{
    if (db->failure.code == HERALD_OK &&
        sqlite3_exec(db->sqlite, sql, NULL, NULL, NULL) != SQLITE_OK)
        store_note_failure(db);
}

__attribute__((constructor)) static void configure_sqlite(void)
{
    /* Its count of memory in use would put a lock around every allocation. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    /* Or each connection would take twenty pages at once, though most stand idle. */
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static struct store *connect_to(const char *path, int flags)
{
    struct store *db = herald_allocate_zeroed(1, sizeof *db);
    db->writes = flags & SQLITE_OPEN_READWRITE;
    if (sqlite3_open_v2(path, &db->sqlite, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        store_note_failure(db);
    sqlite3_busy_timeout(db->sqlite, BUSY_MILLISECONDS);
    return db;
}

static struct store *open_migrated(const char *path, const char *settings, bool may_be_new,
                                   struct herald_error *error)
{
    struct store *db =
        connect_to(path, SQLITE_OPEN_READWRITE | (may_be_new ? SQLITE_OPEN_CREATE : 0));
    if (store_check_version(db, error) && (may_be_new || store_check_extent(db, error))) {
        store_run_script(db, settings);
        if (store_migrate(db, error))
            return db;
    }
    /* Closing would otherwise fold the write-ahead log into a file that was just refused. */
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store_close(db);
    return NULL;
}

struct store *store_open_writer(const char *path, struct herald_error *error)
{
    return store_check_files(path, false, error)
               ? open_migrated(path, WRITER_SETTINGS, false, error)
               : NULL;
}

struct store *store_open_or_create(const char *path, struct herald_error *error)
{
    return store_check_files(path, true, error) ? open_migrated(path, WRITER_SETTINGS, true, error)
                                                : NULL;
}

struct store *store_copy(const char *path, const char *copy_path, struct herald_error *error)
{
    struct store *db =
        store_check_files(path, false, error) ? store_open_reader(path, error) : NULL;
    bool whole = db && store_check_extent(db, error);
    if (whole)
        store_run(db, "VACUUM INTO :path", BIND(path, copy_path));
    bool copied = whole && !store_failed(db, error);
    store_close(db);
    if (!copied)
        return NULL;

    struct store *copy = connect_to(copy_path, SQLITE_OPEN_READWRITE);
    store_run_script(copy, COPY_SETTINGS);
    return copy;
}

struct store *store_open_reader(const char *path, struct herald_error *error)
{
    struct store *db = connect_to(path, SQLITE_OPEN_READONLY);
    if (store_check_version(db, error))
        return db;
    store_close(db);
    return NULL;
}

void store_close(struct store *db)
{
    if (!db)
        return;
    for (size_t slot = 0; slot < STATEMENT_SLOTS; slot++)
        sqlite3_finalize(db->prepared[slot].statement);
    sqlite3_close(db->sqlite);
    free(db);
}

void store_begin(struct store *db)
{
    if (db->writes)
        store_run(db, "BEGIN IMMEDIATE");
    else
        store_run(db, "BEGIN");
}

bool store_commit(struct store *db, struct herald_error *error)
{
    if (!sqlite3_get_autocommit(db->sqlite))
        store_run(db, "COMMIT");
    if (!store_failed(db, error))
        return true;
    store_rollback(db);
    return false;
}

bool store_conclude(struct store *db, bool succeeded, struct herald_error *error)
{
    if (succeeded || store_failed(db, error))
        return store_commit(db, error);
    store_rollback(db);
    return false;
}

void store_rollback(struct store *db)
{
    if (!sqlite3_get_autocommit(db->sqlite))
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    db->failure.code = HERALD_OK;
    db->times_undone++;
}

void store_begin_step(struct store *db)
{
    store_run(db, "SAVEPOINT step");
}

void store_end_step(struct store *db, bool keep)
{
    if (!keep)
        store_run(db, "ROLLBACK TO step");
    store_run(db, "RELEASE step");
    db->times_undone += !keep;
}

int64_t store_times_undone(const struct store *db)
{
    return db->times_undone;
}

bool store_scrub(struct store *db, struct herald_error *error)
{
    return store_scrub_within(db, BUSY_MILLISECONDS, error);
}

bool store_scrub_within(struct store *db, int milliseconds, struct herald_error *error)
{
    sqlite3_busy_timeout(db->sqlite, milliseconds);
    if (sqlite3_wal_checkpoint_v2(db->sqlite, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) !=
        SQLITE_OK)
        store_note_failure(db);
    sqlite3_busy_timeout(db->sqlite, BUSY_MILLISECONDS);
    return store_commit(db, error);
}

int64_t store_rows_changed(const struct store *db)
{
    return sqlite3_total_changes64(db->sqlite);
}
