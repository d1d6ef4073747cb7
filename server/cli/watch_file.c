/* Writing beside a file, and renaming over it. */
#include "cli/watch_file.h"

#include <errno.h>
#include <fcntl.h>
#include <herald/buffer.h>
#include <herald/memory.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_to_write(const struct replacement *replacement, struct herald_error *error)
{
    return herald_fail(error, HERALD_STORAGE_FAILED, "", "Cannot write %.300s: %s.",
                       replacement->path, strerrordesc_np(errno ? errno : EIO));
}

bool replacement_begin(struct replacement *replacement, const char *path,
                       struct herald_error *error)
{
    replacement->path = realpath(path, NULL);
    if (!replacement->path)
        replacement->path = herald_copy_text(path);

    herald_buffer_auto draft_path = {0};
    herald_buffer_print(&draft_path, "%s.part-XXXXXX", replacement->path);
    int draft = mkostemp(draft_path.bytes, O_CLOEXEC);
    if (draft < 0)
        return refuse_to_write(replacement, error);
    replacement->draft_path = herald_buffer_take(&draft_path);
    replacement->out = herald_allocated(fdopen(draft, "w+"));

    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(draft, old.st_mode & ACCESSPERMS);
    return true;
}

/* Not every file system can, and without it a power cut still leaves one whole file or the other.
 */
static void sync_folder_of(const char *path)
{
    herald_text_auto *copy = herald_copy_text(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool replacement_commit(struct replacement *replacement, struct herald_error *error)
{
    FILE *out = replacement->out;
    if (fflush(out) != 0 || ferror(out) || fsync(fileno(out)) != 0 ||
        rename(replacement->draft_path, replacement->path) != 0)
        return refuse_to_write(replacement, error);
    free(replacement->draft_path);
    replacement->draft_path = NULL;
    sync_folder_of(replacement->path);
    return true;
}

void replacement_discard(struct replacement *replacement)
{
    if (replacement->out)
        fclose(replacement->out);
    if (replacement->draft_path)
        unlink(replacement->draft_path);
    free(replacement->draft_path);
    free(replacement->path);
}
