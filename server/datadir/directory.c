/* Opening a data directory. */
#include "datadir/directory.h"

#include "datadir/key.h"
#include "datadir/rebuild.h"

#include <errno.h>
#include <fcntl.h>
#include <herald/memory.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void directory_make(const char *path)
{
    char partial[PATH_MAX];
    snprintf(partial, sizeof partial, "%s", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, 0700);
        *slash = '/';
    }
    mkdir(path, 0700);
}

bool directory_has_database(const char *path)
{
    char database[PATH_MAX];
    snprintf(database, sizeof database, "%s/" DATABASE_FILE, path);
    return access(database, F_OK) == 0;
}

/* The lock is on the directory itself, so the kernel frees it however the process ends. */
static bool take_lock(struct directory *directory, const char *path, struct herald_error *error)
{
    directory_make(path);
    int cause = errno;
    directory->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory->lock < 0)
        return herald_fail(error, HERALD_STORAGE_FAILED, "",
                           "Cannot use %s as the data directory: %s.", path,
                           strerrordesc_np(errno == ENOENT ? cause : errno));
    if (flock(directory->lock, LOCK_EX | LOCK_NB) != 0)
        return herald_fail(error, HERALD_BUSY, "",
                           "The data directory %s is in use by another herald process, and only "
                           "one may write to it. Stop that one first.",
                           path);
    return true;
}

static bool open_database(struct directory *directory, const char *path, struct herald_error *error)
{
    snprintf(directory->database_path, PATH_MAX, "%s/" DATABASE_FILE, path);
    /* The key is made last, so where there is one there has been a database. */
    struct herald_error cause;
    directory->db = key_exists(path) ? store_open_writer(directory->database_path, &cause)
                                     : store_open_or_create(directory->database_path, &cause);
    return directory->db ||
           herald_fail(error, cause.code, "", "%s: %s", directory->database_path, cause.detail);
}

static struct directory *open_without_key(const char *path, struct herald_error *error)
{
    /* Seeds and the key are the host's alone, so every file made from here on is private. */
    umask(0077);
    struct directory *directory = herald_allocate_zeroed(1, sizeof *directory);
    if (take_lock(directory, path, error) && open_database(directory, path, error))
        return directory;
    directory_close(&directory);
    return NULL;
}

struct directory *directory_open(const char *path, struct herald_error *error)
{
    struct directory *directory = open_without_key(path, error);
    if (directory && key_take_up(path, directory->db, &directory->signer, error) &&
        rebuild_stale(directory->db, error)) {
        directory->ledger = (struct ledger){&directory->signer, .cache = {directory->db}};
        return directory;
    }
    directory_close(&directory);
    return NULL;
}

bool directory_rebuild(const char *path, int64_t *campaigns, struct herald_error *error)
{
    directory_auto *directory = open_without_key(path, error);
    if (!directory)
        return false;
    store_begin(directory->db);
    bool rebuilt = rebuild_all(directory->db, campaigns, error) &&
                   key_take_up(path, directory->db, &directory->signer, error);
    return store_conclude(directory->db, rebuilt, error);
}

void directory_close(struct directory **directory)
{
    if (!*directory)
        return;
    campaign_cache_empty(&(*directory)->ledger.cache);
    store_close((*directory)->db);
    if ((*directory)->lock >= 0)
        close((*directory)->lock);
    sodium_memzero(*directory, sizeof **directory);
    free(*directory);
}
