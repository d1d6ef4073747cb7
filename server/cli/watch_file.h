/* Replacing a file whole: a reader, or a crash, finds either the old one or the new. */
#ifndef SERVER_CLI_WATCH_FILE_H
#define SERVER_CLI_WATCH_FILE_H

#include <herald/error.h>
#include <stdio.h>

#define replacement_auto __attribute__((cleanup(replacement_discard))) struct replacement

struct replacement {
    FILE *out;
    char *path;
    char *draft_path; /* beside `path`; NULL once it has taken its place */
};

/* A new file is its owner's alone. One that is there keeps its permissions, and a link to it stays
 * a link. */
bool replacement_begin(struct replacement *replacement, const char *path,
                       struct herald_error *error);

/* Puts what was written to `out` on the disk, under the file's name. */
bool replacement_commit(struct replacement *replacement, struct herald_error *error);

void replacement_discard(struct replacement *replacement);

#endif
