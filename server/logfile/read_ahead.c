/* A window of lines: the caller's thread cuts and takes them, and examiners work in between. */
#include "logfile/read_ahead.h"

#include <herald/memory.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_LINES = 256,
    WINDOW_BYTES = 512 << 10,
    MOST_EXAMINERS = 32,
};

struct slot {
    struct line line;
    char likely_key[HERALD_HEX_SIZE];
    bool examined;
};

struct read_ahead {
    struct splitter *splitter;
    struct line_schemas *schemas;
    pthread_t examiners[MOST_EXAMINERS];
    int examiner_count;

    /* The caller's alone. */
    struct slot *given;
    size_t taken;
    size_t window_bytes;

    pthread_mutex_t lock;
    pthread_cond_t more_cut;
    pthread_cond_t one_examined;
    size_t claimed; /* taken <= claimed <= cut, each counted from the top of the file */
    size_t cut;
    bool closing;
    struct slot slots[WINDOW_LINES];
};

/* Called with the lock held, which it drops while it works. */
static void examine_one(struct read_ahead *reader)
{
    struct slot *slot = &reader->slots[reader->claimed++ % WINDOW_LINES];
    pthread_mutex_unlock(&reader->lock);
    line_examine(&slot->line, reader->schemas, slot->likely_key);
    pthread_mutex_lock(&reader->lock);
    slot->examined = true;
    pthread_cond_signal(&reader->one_examined);
}

static void *run_examiner(void *argument)
{
    struct read_ahead *reader = argument;
    pthread_mutex_lock(&reader->lock);
    while (!reader->closing)
        if (reader->claimed < reader->cut)
            examine_one(reader);
        else
            pthread_cond_wait(&reader->more_cut, &reader->lock);
    pthread_mutex_unlock(&reader->lock);
    return NULL;
}

struct read_ahead *read_ahead_open(struct splitter *splitter, struct line_schemas *schemas)
{
    struct read_ahead *reader = herald_allocate_zeroed(1, sizeof *reader);
    reader->splitter = splitter;
    reader->schemas = schemas;
    pthread_mutex_init(&reader->lock, NULL);
    pthread_cond_init(&reader->more_cut, NULL);
    pthread_cond_init(&reader->one_examined, NULL);

    /* The caller's thread has one core, and examines lines too whenever it would have to wait. */
    cpu_set_t cores;
    int spare_cores = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) - 1 : 0;
    while (reader->examiner_count < spare_cores && reader->examiner_count < MOST_EXAMINERS &&
           pthread_create(&reader->examiners[reader->examiner_count], NULL, run_examiner, reader) ==
               0)
        reader->examiner_count++;
    return reader;
}

/* Waits until the window is half empty, so that examiners are woken seldom. Without a key, one line
 * is enough: it should bring one. */
static void top_up(struct read_ahead *reader, const char *key)
{
    size_t cut = reader->cut;
    size_t room = key[0] ? WINDOW_LINES : 1;
    if (cut - reader->taken > room / 2 || reader->window_bytes > WINDOW_BYTES / 2)
        return;
    for (; cut - reader->taken < room && reader->window_bytes < WINDOW_BYTES; cut++) {
        struct slot *slot = &reader->slots[cut % WINDOW_LINES];
        if (!splitter_next(reader->splitter, &slot->line.piece))
            break;
        reader->window_bytes += slot->line.piece.size;
        snprintf(slot->likely_key, sizeof slot->likely_key, "%s", key);
        slot->examined = false;
    }
    pthread_mutex_lock(&reader->lock);
    reader->cut = cut;
    pthread_cond_broadcast(&reader->more_cut);
    pthread_mutex_unlock(&reader->lock);
}

struct line *read_ahead_next(struct read_ahead *reader, const char *key)
{
    if (reader->given) {
        reader->window_bytes -= reader->given->line.piece.size;
        line_clear(&reader->given->line);
    }
    top_up(reader, key);
    if (reader->taken == reader->cut)
        return NULL;

    reader->given = &reader->slots[reader->taken++ % WINDOW_LINES];
    pthread_mutex_lock(&reader->lock);
    while (!reader->given->examined)
        if (reader->claimed < reader->cut)
            examine_one(reader);
        else
            pthread_cond_wait(&reader->one_examined, &reader->lock);
    pthread_mutex_unlock(&reader->lock);
    return &reader->given->line;
}

void read_ahead_close(struct read_ahead *reader)
{
    pthread_mutex_lock(&reader->lock);
    reader->closing = true;
    pthread_cond_broadcast(&reader->more_cut);
    pthread_mutex_unlock(&reader->lock);
    for (int examiner = 0; examiner < reader->examiner_count; examiner++)
        pthread_join(reader->examiners[examiner], NULL);

    for (size_t slot = 0; slot < WINDOW_LINES; slot++)
        line_clear(&reader->slots[slot].line);
    pthread_cond_destroy(&reader->one_examined);
    pthread_cond_destroy(&reader->more_cut);
    pthread_mutex_destroy(&reader->lock);
    free(reader);
}
