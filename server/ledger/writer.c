/* Group commit. */
#include "ledger/writer.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* Enough to share a sync widely, and few enough that the first in a batch is not kept waiting. */
enum {
    BATCH_SIZE = 128
};

struct writer {
    struct store *db;
    pthread_t thread;
    bool needs_scrub;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    struct write_job *first;
    struct write_job **last;
    bool stopping;
    struct herald_error failure;
};

/* A scrub that a slow reader blocks is tried again after the next batch, or a short rest. */
static void scrub_if_due(struct writer *writer)
{
    struct herald_error blocked;
    if (writer->needs_scrub)
        writer->needs_scrub = !store_scrub(writer->db, &blocked);
}

/* With the lock held. */
static void rest(struct writer *writer)
{
    struct timespec later = {time(NULL) + 2};
    if (!writer->needs_scrub) {
        pthread_cond_wait(&writer->submitted, &writer->lock);
    } else if (pthread_cond_timedwait(&writer->submitted, &writer->lock, &later) == ETIMEDOUT) {
        pthread_mutex_unlock(&writer->lock);
        scrub_if_due(writer);
        pthread_mutex_lock(&writer->lock);
    }
}

/* With `wait`, NULL means that the writer is stopping. */
static struct write_job *take_job(struct writer *writer, bool wait)
{
    pthread_mutex_lock(&writer->lock);
    while (wait && !writer->first && !writer->stopping)
        rest(writer);
    struct write_job *job = writer->first;
    if (job) {
        writer->first = job->next;
        if (!writer->first)
            writer->last = &writer->first;
    }
    pthread_mutex_unlock(&writer->lock);
    return job;
}

static void write_batch(struct writer *writer, struct write_job *first)
{
    struct write_job *batch[BATCH_SIZE];
    size_t count = 0;
    bool wrote = false;

    store_begin(writer->db);
    for (struct write_job *job = first; job;
         job = count < BATCH_SIZE ? take_job(writer, false) : NULL) {
        batch[count++] = job;
        store_begin_step(writer->db);
        job->kept = job->run(job, writer->db);
        store_end_step(writer->db, job->kept);
        wrote |= job->kept;
        writer->needs_scrub |= job->erased;
    }

    struct herald_error failure = {HERALD_OK};
    bool committed = store_commit(writer->db, &failure);
    if (committed)
        scrub_if_due(writer);

    if (wrote || !committed) {
        pthread_mutex_lock(&writer->lock);
        writer->failure = failure;
        pthread_mutex_unlock(&writer->lock);
    }
    for (size_t index = 0; index < count; index++)
        batch[index]->done(batch[index], committed ? NULL : &failure);
}

static void *write_until_stopped(void *argument)
{
    struct writer *writer = argument;
    for (struct write_job *job = take_job(writer, true); job; job = take_job(writer, true))
        write_batch(writer, job);
    return NULL;
}

struct writer *writer_start(struct store *db)
{
    struct writer *writer = malloc(sizeof *writer);
    *writer = (struct writer){
        .db = db,
        .needs_scrub = true, /* the last process may have died before one */
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .submitted = PTHREAD_COND_INITIALIZER,
        .last = &writer->first,
    };
    scrub_if_due(writer);
    pthread_create(&writer->thread, NULL, write_until_stopped, writer);
    return writer;
}

void writer_submit(struct writer *writer, struct write_job *job)
{
    job->next = NULL;
    pthread_mutex_lock(&writer->lock);
    *writer->last = job;
    writer->last = &job->next;
    pthread_cond_signal(&writer->submitted);
    pthread_mutex_unlock(&writer->lock);
}

struct awaited_job {
    struct write_job job;
    bool (*run)(void *context, struct store *db);
    void *context;
    struct herald_error *error;
    sem_t done;
};

static bool run_awaited(struct write_job *job, struct store *db)
{
    struct awaited_job *awaited = (struct awaited_job *)job;
    return awaited->run(awaited->context, db);
}

static void end_wait(struct write_job *job, const struct herald_error *failure)
{
    struct awaited_job *awaited = (struct awaited_job *)job;
    if (failure) {
        *awaited->error = *failure;
        job->kept = false;
    }
    sem_post(&awaited->done);
}

bool writer_run(struct writer *writer, bool (*run)(void *context, struct store *db), void *context,
                struct herald_error *error)
{
    struct awaited_job awaited = {{run_awaited, end_wait}, run, context, error};
    sem_init(&awaited.done, 0, 0);
    writer_submit(writer, &awaited.job);
    TEMP_FAILURE_RETRY(sem_wait(&awaited.done));
    sem_destroy(&awaited.done);
    return awaited.job.kept;
}

void writer_stop(struct writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_signal(&writer->submitted);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    free(writer);
}

bool writer_failing(struct writer *writer, struct herald_error *error)
{
    pthread_mutex_lock(&writer->lock);
    bool failing = writer->failure.code != HERALD_OK;
    if (failing)
        *error = writer->failure;
    pthread_mutex_unlock(&writer->lock);
    return failing;
}
