/* Files that the build compiles into the program. */
#ifndef HERALD_FILE_H
#define HERALD_FILE_H

#include <stddef.h>

/* A list of these is in order of name, and ends with a NULL name. */
struct herald_file {
    const char *name;  /* relative to the embedded folder */
    const char *bytes; /* followed by a NUL that `size` does not count */
    size_t size;
};

/* NULL if `files` has no such name. */
const struct herald_file *herald_file_find(const struct herald_file *files, const char *name);

#endif
