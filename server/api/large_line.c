/* Loading, sharing and dropping large lines, within a budget of memory. */
#include "api/large_line.h"

#include "api/workers.h"
#include "http/http.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    BUDGET_BYTES = 64 << 20
};

struct large_line {
    struct large_lines *lines;
    int64_t campaign;
    int64_t seq;
    bool redacted; /* so that nobody is given a copy from before the redaction */
    struct task task;

    /* Under the lock. */
    unsigned holders; /* the task is one */
    bool loading;
    char *text; /* once it is loaded, NULL if it is lost */
    size_t size;
    TAILQ_ENTRY(large_line) link;
};

struct large_lines {
    struct api *api;
    pthread_mutex_t lock;          /* over all below */
    TAILQ_HEAD(, large_line) held; /* the oldest first */
    size_t bytes;
    bool stopped;
};

struct large_lines *large_lines_new(struct api *api)
{
    struct large_lines *lines = herald_allocate(sizeof *lines);
    *lines =
        (struct large_lines){api, PTHREAD_MUTEX_INITIALIZER, TAILQ_HEAD_INITIALIZER(lines->held)};
    return lines;
}

void large_lines_stop(struct large_lines *lines)
{
    pthread_mutex_lock(&lines->lock);
    lines->stopped = true;
    pthread_mutex_unlock(&lines->lock);
}

void large_lines_free(struct large_lines *lines)
{
    free(lines);
}

static void drop_text(struct large_line *line)
{
    line->lines->bytes -= line->size;
    free(line->text);
    line->text = NULL;
    line->size = 0;
}

static void make_room(struct large_lines *lines, size_t size)
{
    for (struct large_line *line = TAILQ_FIRST(&lines->held);
         line && lines->bytes + size > BUDGET_BYTES; line = TAILQ_NEXT(line, link))
        drop_text(line);
}

static char *fetch(const struct large_line *line, struct store *db)
{
    char *text = store_text(db, "SELECT line FROM lines WHERE campaign = :campaign AND seq = :seq",
                            BIND(campaign, line->campaign), BIND(seq, line->seq));
    struct herald_error ignored;
    store_commit(db, &ignored);
    return text;
}

static void load(void *argument, struct store *db)
{
    struct large_line *line = argument;
    struct large_lines *lines = line->lines;
    char *text = fetch(line, db);
    size_t size = text ? strlen(text) : 0;

    pthread_mutex_lock(&lines->lock);
    make_room(lines, size);
    line->loading = false;
    line->text = text;
    line->size = size;
    lines->bytes += size;
    if (!lines->stopped)
        http_wake(lines->api->http, line->campaign);
    pthread_mutex_unlock(&lines->lock);
    large_line_release(line);
}

static struct large_line *find(struct large_lines *lines, const struct large_line *wanted)
{
    for (struct large_line *line = TAILQ_FIRST(&lines->held); line; line = TAILQ_NEXT(line, link))
        if (line->campaign == wanted->campaign && line->seq == wanted->seq &&
            line->redacted == wanted->redacted && (line->loading || line->text))
            return line;
    return NULL;
}

static struct large_line *begin_loading(struct large_lines *lines, const struct large_line *wanted)
{
    struct large_line *line = herald_allocate(sizeof *line);
    *line = *wanted;
    line->task = (struct task){load, line};
    line->holders = 1;
    line->loading = true;
    TAILQ_INSERT_TAIL(&lines->held, line, link);
    workers_submit(lines->api->large_reads, &line->task);
    return line;
}

struct large_line *large_line_hold(struct large_lines *lines, struct act *act, int64_t seq)
{
    bool redacted = store_exists(
        act->db, "SELECT 1 FROM texts WHERE campaign = :campaign AND seq = :seq AND body IS NULL",
        BIND(campaign, act->key), BIND(seq, seq));
    struct large_line wanted = {lines, act->key, seq, redacted};

    pthread_mutex_lock(&lines->lock);
    struct large_line *line = find(lines, &wanted);
    if (!line)
        line = begin_loading(lines, &wanted);
    line->holders++;
    pthread_mutex_unlock(&lines->lock);
    return line;
}

void large_line_release(struct large_line *line)
{
    struct large_lines *lines = line->lines;
    pthread_mutex_lock(&lines->lock);
    if (--line->holders == 0) {
        drop_text(line);
        TAILQ_REMOVE(&lines->held, line, link);
        free(line);
    }
    pthread_mutex_unlock(&lines->lock);
}

static enum large_line_progress copy_out(const struct large_line *line, size_t *offset, size_t most,
                                         struct herald_buffer *out)
{
    if (line->loading && !line->lines->stopped)
        return LARGE_LINE_LOADING;
    if (!line->text)
        return LARGE_LINE_LOST;
    size_t left = line->size - *offset;
    size_t size = left < most ? left : most;
    herald_buffer_add(out, line->text + *offset, size);
    *offset += size;
    return size == left ? LARGE_LINE_ENDED : LARGE_LINE_GOES_ON;
}

enum large_line_progress large_line_read(struct large_line *line, size_t *offset, size_t most,
                                         struct herald_buffer *out)
{
    pthread_mutex_lock(&line->lines->lock);
    enum large_line_progress progress = copy_out(line, offset, most, out);
    pthread_mutex_unlock(&line->lines->lock);
    return progress;
}
