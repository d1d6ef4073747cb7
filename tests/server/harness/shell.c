/* Running shell lines in the workspace. */
#include "harness/shell.h"

#include "harness/keep.h"
#include "harness/workspace.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A sanitizer aborts, since its usual status of 1 is one that herald itself may give. BXFI_MAP
 * would make a Criterion program that the line runs take itself for this test. */
static const char PRELUDE[] =
    "cd \"$1\" && exec <\"$2.in\" >\"$2.out\" 2>\"$2.err\" || exit 126\n"
    "export PATH=\"${3%/*}:$PATH\" no_proxy='*' "
    "ASAN_OPTIONS=\"abort_on_error=1:$ASAN_OPTIONS\" "
    "UBSAN_OPTIONS=\"abort_on_error=1:print_stacktrace=1:$UBSAN_OPTIONS\"\n"
    "unset BXFI_MAP; set --\n";

pid_t shell_start(const char *name, const char *input, const char *line)
{
    workspace_write(text_of("%s.in", name), input ? input : "");
    workspace_write(text_of("%s.out", name), "");
    workspace_write(text_of("%s.err", name), "");
    const char *script = text_of("%s%s", PRELUDE, line);
    const char *directory = workspace_path(".");

    pid_t process = fork();
    if (process < 0)
        cr_assert_fail("Cannot start: %s", line);
    if (process > 0)
        return process;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execl("/bin/sh", "sh", "-c", script, "sh", directory, name, HERALD_PROGRAM, NULL);
    _exit(127);
}

int shell_wait(pid_t process)
{
    int status = 0;
    if (TEMP_FAILURE_RETRY(waitpid(process, &status, 0)) < 0)
        return -1;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void release(void *run)
{
    json_decref(((struct run *)run)->json);
    free(run);
}

static const struct run *run_line(const char *input, const char *line)
{
    static atomic_uint count;
    const char *name = text_of(".run-%u", ++count);
    struct run *run = keep(calloc(1, sizeof *run), release);
    run->line = line;
    run->status = shell_wait(shell_start(name, input, line));
    run->out = workspace_read(text_of("%s.out", name));
    run->err = workspace_read(text_of("%s.err", name));
    run->json = json_loads(run->out, JSON_REJECT_DUPLICATES, NULL);
    return run;
}

const struct run *shell(const char *format, ...)
{
    return run_line(NULL, FORMAT_ARGUMENTS(format));
}

const struct run *shell_fed(const char *input, const char *format, ...)
{
    return run_line(input, FORMAT_ARGUMENTS(format));
}
