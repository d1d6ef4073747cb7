/* Finding an embedded file by name. */
#include <herald/file.h>

#include <string.h>

const struct herald_file *herald_file_find(const struct herald_file *files, const char *name)
{
    for (const struct herald_file *file = files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}
