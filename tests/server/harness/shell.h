/* Running shell lines in the workspace, with the built `herald` first on the PATH. */
#ifndef HARNESS_SHELL_H
#define HARNESS_SHELL_H

#include <jansson.h>
#include <sys/types.h>

struct run {
    const char *line;
    int status; /* 128 + N if signal N ended it, as a sanitizer's report does */
    const char *out;
    const char *err;
    json_t *json; /* of `out`, or NULL */
};

/* shell("herald user add %s --data data", name). Quotes are the shell's own. */
__attribute__((format(printf, 1, 2))) const struct run *shell(const char *format, ...);
__attribute__((format(printf, 2, 3))) const struct run *shell_fed(const char *input,
                                                                  const char *format, ...);

/* Starts a line that dies with the test if it starts with `exec`. Its output goes to the
 * workspace's NAME.out and NAME.err. */
pid_t shell_start(const char *name, const char *input, const char *line);
int shell_wait(pid_t process); /* its status, as in `struct run` */

#endif
