/* The test's own temporary directory. */
#include "harness/workspace.h"

#include "harness/keep.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char root[64];

const char *workspace_path(const char *name)
{
    if (!*root) {
        /* In memory, a commit does not wait for a disk. */
        const char *parent = access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
        snprintf(root, sizeof root, "%s/herald-test-XXXXXX", parent);
        cr_assert(mkdtemp(root), "Cannot make %s: %s", root, strerror(errno));
    }
    return *name == '/' ? name : text_of("%s/%s", root, name);
}

const char *workspace_write(const char *name, const char *text)
{
    const char *path = workspace_path(name);
    FILE *file = fopen(path, "we");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        cr_assert_fail("Cannot write %s: %s", path, strerror(errno));
    return path;
}

char *workspace_read(const char *name)
{
    FILE *file = fopen(workspace_path(name), "re");
    if (!file)
        cr_assert_fail("Cannot read %s: %s", workspace_path(name), strerror(errno));
    char *text = NULL;
    ssize_t size = getdelim(&text, &(size_t){0}, '\0', file);
    fclose(file);
    keep(text, free);
    return size < 0 ? text_of("%s", "") : text;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void workspace_remove(void)
{
    if (*root)
        nftw(root, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    *root = '\0';
}
