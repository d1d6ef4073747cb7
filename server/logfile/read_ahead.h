/* Gives a saved log's lines in order, having examined those ahead on every core. */
#ifndef SERVER_LOGFILE_READ_AHEAD_H
#define SERVER_LOGFILE_READ_AHEAD_H

#include "logfile/splitter.h"

struct read_ahead;

/* Borrows both until it is closed. */
struct read_ahead *read_ahead_open(struct splitter *splitter, struct line_schemas *schemas);

/* The next line, until the next call; NULL at the end. `key` is the one now in force, or "". */
struct line *read_ahead_next(struct read_ahead *reader, const char *key);

void read_ahead_close(struct read_ahead *reader);

#endif
