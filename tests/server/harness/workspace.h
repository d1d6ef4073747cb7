/* The test's own temporary directory, made on first use and removed at teardown. A failure in .init
 * skips the teardown, and leaves it to be looked into. */
#ifndef HARNESS_WORKSPACE_H
#define HARNESS_WORKSPACE_H

/* The full path of `name` in it. The daemon's data directory is workspace_path("data"). */
const char *workspace_path(const char *name);

/* A `name` that starts with a slash is taken as it is. Writing gives the full path. */
const char *workspace_write(const char *name, const char *text);
char *workspace_read(const char *name);

void workspace_remove(void);

#endif
