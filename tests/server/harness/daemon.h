/* The real `herald serve`, on a free port of 127.0.0.1 and the workspace's "data" directory. */
#ifndef HARNESS_DAEMON_H
#define HARNESS_DAEMON_H

#include <sys/types.h>

struct daemon_options {
    const char *flags;       /* more of them; "--rate-limit 0" stands unless a limit is given */
    const char *environment; /* "NAME=value OTHER=value" */
    const char *data;        /* another directory, such as a backup's */
    const char *before;      /* a shell line to run first in its process: "ulimit -f 64" */
};

/* Returns once it listens: daemon_start(.flags = "--demo"), or daemon_start(0). After a stop or a
 * kill it starts again on the same data, with a new port; users' tokens still hold. */
#define daemon_start(...) daemon_start_with((struct daemon_options){__VA_ARGS__})
void daemon_start_with(struct daemon_options options);

void daemon_stop(void); /* SIGTERM; fails the test unless it exits 0 */
void daemon_kill(void); /* SIGKILL */

unsigned daemon_port(void);
pid_t daemon_pid(void);
const char *daemon_url(void); /* "http://127.0.0.1:PORT" */

/* What it has printed since it last started. A request is logged just after its reply. */
const char *daemon_out(void);
const char *daemon_err(void);

/* For .init: a daemon whose one user is "admin". */
void start_herald(void);
/* For .init: the demo, with its users "owner", "director" and "player-one". */
void start_demo(void);
/* For .fini, in every suite: stops any daemon as daemon_stop() does, and frees everything. */
void finish_test(void);

#endif
