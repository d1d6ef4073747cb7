/* Group commit. */
#include "ledger/writer.h"

#include "host/clock.h"

#include <herald/memory.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    /* Enough to share a sync widely, and little enough that the first job is not kept waiting, nor
     * many large replies held at once. */
    BATCH_SIZE = 128,
    BATCH_MILLISECONDS = 50,

    /* A backup can hold off a scrub for minutes, and writes must not wait for it. */
    SCRUB_WAIT_MILLISECONDS = 1000,
    RESCRUB_WAIT_MILLISECONDS = 20,
    RESCRUB_MILLISECONDS = 1000,
};

static const int64_t NEVER = INT64_MAX;

struct writer {
    struct store *db;
    struct signing *signing;
    struct health *health;
    struct chores *chores;
    pthread_t thread;
    int64_t scrub_at;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    struct write_job *first;
    struct write_job **last;
    bool stopping;
};

struct batch {
    struct write_job *jobs[BATCH_SIZE];
    size_t count;
    bool wrote;
    bool erased;
    uint64_t public_entries;
};

/* Waits for a job, or until a scrub is due. False once the writer is stopping and has no job. */
static bool await_work(struct writer *writer)
{
    struct timespec due = {writer->scrub_at / 1000, writer->scrub_at % 1000 * 1000000};
    pthread_mutex_lock(&writer->lock);
    while (!writer->first && !writer->stopping && milliseconds_now() < writer->scrub_at)
        pthread_cond_clockwait(&writer->submitted, &writer->lock, CLOCK_MONOTONIC, &due);
    bool goes_on = writer->first || !writer->stopping;
    pthread_mutex_unlock(&writer->lock);
    return goes_on;
}

static struct write_job *take_job(struct writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    struct write_job *job = writer->first;
    if (job) {
        writer->first = job->next;
        if (!writer->first)
            writer->last = &writer->first;
    }
    pthread_mutex_unlock(&writer->lock);
    return job;
}

static void run_job(struct store *db, struct write_job *job, struct batch *batch)
{
    int64_t changed = store_rows_changed(db);
    store_begin_step(db);
    job->kept = job->run(job, db);
    store_end_step(db, job->kept);

    batch->jobs[batch->count++] = job;
    batch->erased |= job->erased;
    if (job->kept) {
        batch->wrote |= store_rows_changed(db) != changed;
        batch->public_entries += job->public_entries;
    }
}

/* A batch that failed only at its sync lies whole in the write-ahead log, and a restart would take
 * it for committed. The next write goes in its place, so one is made before anyone is refused. */
static void overwrite_failed_batch(struct store *db)
{
    struct herald_error ignored;
    store_begin(db);
    health_write_filler(db);
    store_commit(db, &ignored);
}

static void scrub(struct writer *writer, int wait_milliseconds)
{
    struct herald_error blocked;
    bool done = store_scrub_within(writer->db, wait_milliseconds, &blocked);
    writer->scrub_at = done ? NEVER : milliseconds_now() + RESCRUB_MILLISECONDS;
}

static void write_batch(struct writer *writer, struct write_job *job)
{
    struct store *db = writer->db;
    struct batch batch = {0};
    struct herald_error failure = {HERALD_OK};
    int64_t closes_at = milliseconds_now() + BATCH_MILLISECONDS;

    store_begin(db);
    while (job) {
        run_job(db, job, &batch);
        bool has_room = batch.count < BATCH_SIZE && milliseconds_now() < closes_at;
        job = has_room && !store_failed(db, &failure) ? take_job(writer) : NULL;
    }
    signing_conclude(writer->signing, db);
    bool committed = store_commit(db, &failure);
    if (!committed)
        overwrite_failed_batch(db);
    else if (batch.erased)
        scrub(writer,
              writer->scrub_at == NEVER ? SCRUB_WAIT_MILLISECONDS : RESCRUB_WAIT_MILLISECONDS);

    if (!committed)
        health_note_failure(writer->health, &failure);
    else if (batch.wrote)
        health_note_batch(writer->health, batch.public_entries);
    chores_finish(writer->chores, BEFORE_ANSWERS);
    for (size_t index = 0; index < batch.count; index++)
        batch.jobs[index]->done(batch.jobs[index], committed ? NULL : &failure);
}

static void *write_until_stopped(void *argument)
{
    struct writer *writer = argument;
    while (await_work(writer)) {
        if (milliseconds_now() >= writer->scrub_at)
            scrub(writer, RESCRUB_WAIT_MILLISECONDS);
        struct write_job *job = take_job(writer);
        if (job)
            write_batch(writer, job);
    }
    return NULL;
}

struct writer *writer_start(struct store *db, struct signing *signing, struct health *health)
{
    struct writer *writer = herald_allocate(sizeof *writer);
    *writer = (struct writer){
        .db = db,
        .signing = signing,
        .health = health,
        .chores = chores_start(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .submitted = PTHREAD_COND_INITIALIZER,
        .last = &writer->first,
    };
    signing->chores = writer->chores;
    /* The last process may have been killed between an erasure and its scrub. */
    scrub(writer, RESCRUB_WAIT_MILLISECONDS);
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

void writer_leave_chore(struct writer *writer, struct chore *chore)
{
    chores_add(writer->chores, BEFORE_ANSWERS, chore);
}

void writer_stop(struct writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_signal(&writer->submitted);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    writer->signing->chores = NULL;
    chores_stop(writer->chores);
    free(writer);
}
