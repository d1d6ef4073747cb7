/* Lines of a log that are too large to fetch on a thread that serves connections. A worker loads
 * each once, and all who are sending it share that copy. */
#ifndef SERVER_API_LARGE_LINE_H
#define SERVER_API_LARGE_LINE_H

#include "api/api.h"
#include "ledger/act.h"

#include <herald/buffer.h>

struct large_lines;
struct large_line;

struct large_lines *large_lines_new(struct api *api);
/* Before the HTTP server stops: a line that has yet to load is then lost, and wakes nobody. */
void large_lines_stop(struct large_lines *lines);
void large_lines_free(struct large_lines *lines);

/* A line of the campaign in hand. Its campaign's streams are woken once it is loaded. */
struct large_line *large_line_hold(struct large_lines *lines, struct act *act, int64_t seq);
void large_line_release(struct large_line *line);

enum large_line_progress {
    LARGE_LINE_LOADING,
    LARGE_LINE_GOES_ON,
    LARGE_LINE_ENDED,
    LARGE_LINE_LOST, /* it could not be read, or had to make room for newer ones */
};

/* Adds up to `most` bytes from `*offset` to `out`, and moves the offset on. */
enum large_line_progress large_line_read(struct large_line *line, size_t *offset, size_t most,
                                         struct herald_buffer *out);

#endif
