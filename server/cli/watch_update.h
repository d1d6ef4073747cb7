/* Bringing a copy up to date with its host, or catching the host out. */
#ifndef SERVER_CLI_WATCH_UPDATE_H
#define SERVER_CLI_WATCH_UPDATE_H

#include "cli/watch_copy.h"
#include "cli/watch_host.h"

enum update_result {
    UPDATE_DONE,
    UPDATE_CAUGHT_HOST, /* its log is shortened, rewritten or unsound */
    UPDATE_HOST_AWAY,
    UPDATE_FAILED,
};

struct update {
    struct host *host;
    struct log_copy *copy;
    struct herald_error error; /* unless it is done */
    char *proof_path;          /* where two lines show what the host did, or NULL; to be freed */
};

/* The copy's file changes only if the result is UPDATE_DONE. */
enum update_result update_copy(struct update *update);

#endif
