/* The real `herald serve`. */
#include "harness/daemon.h"

#include "harness/client.h"
#include "harness/keep.h"
#include "harness/shell.h"
#include "harness/workspace.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    POLL_MICROSECONDS = 2000,
    POLLS = 15000,
    SHOWN_BYTES = 8000,
};

static pid_t process;
static atomic_uint port;

static const char *end_of_err(void)
{
    const char *err = daemon_err();
    size_t size = strlen(err);
    return size > SHOWN_BYTES ? err + size - SHOWN_BYTES : err;
}

static bool has_exited(void)
{
    siginfo_t exit = {0};
    return waitid(P_PID, (id_t)process, &exit, WEXITED | WNOHANG | WNOWAIT) != 0 || exit.si_pid;
}

static unsigned announced_port(void)
{
    static const char announcement[] = "Herald is listening on http://127.0.0.1:";
    const char *line = strstr(daemon_out(), announcement);
    return line && strchr(line, '\n') ? (unsigned)strtoul(line + strlen(announcement), NULL, 10)
                                      : 0;
}

/* Gives its exit status. One that ignores the signal is killed. */
static int end_with(int signal)
{
    if (!process)
        cr_assert_fail("No daemon is running.");
    kill(process, signal);
    for (int poll = 0; poll < POLLS && !has_exited(); poll++)
        usleep(POLL_MICROSECONDS);
    kill(process, SIGKILL);
    int status = shell_wait(process);
    process = 0;
    return status;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

void daemon_start_with(struct daemon_options options)
{
    if (process)
        cr_assert_fail("A daemon is running already.");
    const char *flags = or_empty(options.flags);
    const char *environment = or_empty(options.environment);
    bool limited = strstr(flags, "--rate-limit") || strstr(environment, "HERALD_RATE_LIMIT");
    process =
        shell_start("daemon", NULL,
                    text_of("%s\nexec env %s herald serve --data '%s' --listen 127.0.0.1:0 %s %s",
                            or_empty(options.before), environment,
                            workspace_path(options.data ? options.data : "data"),
                            limited ? "" : "--rate-limit 0", flags));

    for (int poll = 0; poll < POLLS && !announced_port() && !has_exited(); poll++)
        usleep(POLL_MICROSECONDS);
    port = announced_port();
    if (port)
        return;
    int status = end_with(SIGKILL);
    cr_assert_fail("The daemon ended with %d before it listened:\n%s", status, end_of_err());
}

static const char *complaint_about(int status, int expected)
{
    if (status == expected)
        return NULL;
    return text_of("The daemon ended with %d, not %d:\n%s", status, expected, end_of_err());
}

void daemon_stop(void)
{
    const char *complaint = complaint_about(end_with(SIGTERM), 0);
    cr_assert(!complaint, "%s", complaint);
}

void daemon_kill(void)
{
    const char *complaint = complaint_about(end_with(SIGKILL), 128 + SIGKILL);
    cr_assert(!complaint, "%s", complaint);
}

unsigned daemon_port(void)
{
    return port;
}

pid_t daemon_pid(void)
{
    return process;
}

const char *daemon_url(void)
{
    return text_of("http://127.0.0.1:%u", daemon_port());
}

const char *daemon_out(void)
{
    return workspace_read("daemon.out");
}

const char *daemon_err(void)
{
    return workspace_read("daemon.err");
}

void start_herald(void)
{
    const struct run *added = shell("herald user add admin --admin --data data");
    cr_assert_eq(added->status, 0, "%s\n%s", added->line, added->err);
    remember_token("admin", text_of("%.*s", (int)strcspn(added->out, "\n"), added->out));
    daemon_start(0);
}

void start_demo(void)
{
    daemon_start(.flags = "--demo");
    static const char *const USERS[] = {"owner", "director", "player-one"};
    for (size_t index = 0; index < sizeof USERS / sizeof *USERS; index++) {
        const char *token = strstr(strstr(daemon_out(), text_of("  %s ", USERS[index])), "herald_");
        remember_token(USERS[index], text_of("%.*s", (int)strcspn(token, " \n"), token));
    }
}

void finish_test(void)
{
    const char *complaint = process ? complaint_about(end_with(SIGTERM), 0) : NULL;
    bool sound = !complaint;
    if (!sound)
        fprintf(stderr, "%s\n", complaint);
    workspace_remove();
    release_kept();
    /* An assertion this late does not fail the run, but a crash does. */
    if (!sound)
        abort();
}
