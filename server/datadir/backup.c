/* Making a backup.
 *
 * It is built in a draft directory beside its destination, and then renamed. Within the draft the
 * key comes first, and the database takes its own name only once it is marked. So whatever a crash
 * leaves is empty, or is refused as damaged, or is marked: its seeds are never used. */
#include "datadir/backup.h"

#include "datadir/directory.h"
#include "datadir/key.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool refuse_destination(const char *destination, int cause, struct herald_error *error)
{
    if (cause == ENOTEMPTY || cause == EEXIST || cause == ENOTDIR)
        return herald_fail(error, HERALD_TAKEN, "",
                           "%s is taken, and a backup never overwrites. Name a new directory.",
                           destination);
    return herald_fail(error, HERALD_STORAGE_FAILED, "",
                       "Cannot write the backup at %s: %s. Name a new directory in a place that "
                       "you can write to.",
                       destination, strerrordesc_np(cause));
}

/* The rename is what guarantees it; this spares a long copy that would be thrown away. */
static bool check_vacant(const char *destination, struct herald_error *error)
{
    struct dirent **names;
    int count = scandir(destination, &names, NULL, NULL);
    if (count < 0)
        return errno == ENOENT || refuse_destination(destination, errno, error);
    for (int index = 0; index < count; index++)
        free(names[index]);
    free(names);
    return count <= 2 || refuse_destination(destination, ENOTEMPTY, error);
}

static const char *parent_of(const char *path, char buffer[PATH_MAX])
{
    snprintf(buffer, PATH_MAX, "%s", path);
    return dirname(buffer);
}

static bool rename_durably(const char *from, const char *to, struct herald_error *error)
{
    char buffer[PATH_MAX];
    int parent = open(parent_of(to, buffer), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (parent < 0)
        return refuse_destination(to, errno, error);
    bool renamed = rename(from, to) == 0;
    bool durable = (renamed && fsync(parent) == 0) || refuse_destination(to, errno, error);
    if (renamed && !durable)
        rename(to, from);
    close(parent);
    return durable;
}

static bool copy_database(const char *source, const char *draft, struct herald_signer *signer,
                          struct herald_error *error)
{
    char original[PATH_MAX];
    char unmarked[PATH_MAX];
    char marked[PATH_MAX];
    snprintf(original, sizeof original, "%s/" DATABASE_FILE, source);
    snprintf(unmarked, sizeof unmarked, "%s/unmarked", draft);
    snprintf(marked, sizeof marked, "%s/" DATABASE_FILE, draft);

    struct store *copy = store_copy(original, unmarked, error);
    if (!copy)
        return false;
    store_begin(copy);
    store_run(copy, "INSERT INTO backup_mark (made_at) VALUES (strftime('%Y-%m-%dT%H:%M:%SZ'))");
    /* The key is read again, as a rotation may have changed which one these logs name. */
    bool usable = store_commit(copy, error) && key_read_for(source, copy, signer, error) &&
                  key_write(draft, signer, error);
    store_close(copy);
    return usable && rename_durably(unmarked, marked, error);
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static bool build(const char *source, const char *destination, struct herald_signer *signer,
                  struct herald_error *error)
{
    char draft[PATH_MAX];
    directory_make(parent_of(destination, draft));
    size_t length = strlen(destination);
    while (length > 1 && destination[length - 1] == '/')
        length--;
    /* With "./", so that SQLite cannot take a name that starts with "file:" for a URI. */
    snprintf(draft, sizeof draft, "%s%.*s.partial-XXXXXX", destination[0] == '/' ? "" : "./",
             (int)length, destination);
    if (!mkdtemp(draft))
        return refuse_destination(destination, errno, error);

    if (key_write(draft, signer, error) && copy_database(source, draft, signer, error) &&
        rename_durably(draft, destination, error))
        return true;
    nftw(draft, remove_file, 1, FTW_DEPTH | FTW_PHYS);
    return false;
}

bool backup_make(const char *source, const char *destination, struct herald_error *error)
{
    umask(0077);
    if (access(source, X_OK) != 0)
        return herald_fail(error, HERALD_NOT_FOUND, "", "Cannot read the data directory %s: %s.",
                           source, strerrordesc_np(errno));
    struct herald_signer signer;
    bool made = check_vacant(destination, error) && key_read(source, &signer, error) &&
                build(source, destination, &signer, error);
    sodium_memzero(&signer, sizeof signer);
    return made;
}
