/* Group commit. */
#include "ledger/writer.h"

#include "host/clock.h"

#include <herald/memory.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    /* Enough to share a sync widely, and little enough that the first job is not kept waiting, nor
     * many large replies held at once. */
    BATCH_SIZE = 128,
    BATCH_MILLISECONDS = 50,

    /* A backup can hold off a scrub for minutes, and writes must not wait for it. */
    SCRUB_WAIT_MILLISECONDS = 600,
    RESCRUB_WAIT_MILLISECONDS = 20,
    RESCRUB_MILLISECONDS = 1000,
};

static const int64_t NEVER = INT64_MAX;

STAILQ_HEAD(job_queue, write_job);

struct writer {
    struct store *db;
    struct signing *signing;
    struct health *health;
    struct chores *chores;
    pthread_t thread;
    int64_t scrub_at;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    struct job_queue queue;
    bool stopping;
};

struct batch {
    struct write_job *jobs[BATCH_SIZE];
    size_t count;
    const char *slow_caller;
    bool wrote;
    bool erased;
    uint64_t public_entries;
};

/* Waits for a job, or until a scrub is due. False once the writer is stopping and has no job. */
static bool await_work(struct writer *writer)
{
    struct timespec due = {writer->scrub_at / 1000, writer->scrub_at % 1000 * 1000000};
    pthread_mutex_lock(&writer->lock);
    while (STAILQ_EMPTY(&writer->queue) && !writer->stopping &&
           milliseconds_now() < writer->scrub_at)
        pthread_cond_clockwait(&writer->submitted, &writer->lock, CLOCK_MONOTONIC, &due);
    bool goes_on = !STAILQ_EMPTY(&writer->queue) || !writer->stopping;
    pthread_mutex_unlock(&writer->lock);
    return goes_on;
}

/* One that may be slow does not follow a quick one into a batch, which would then wait for it. */
static struct write_job *take_job(struct writer *writer, bool may_be_slow)
{
    pthread_mutex_lock(&writer->lock);
    struct write_job *job = STAILQ_FIRST(&writer->queue);
    if (job && job->may_be_slow && !may_be_slow)
        job = NULL;
    if (job)
        STAILQ_REMOVE_HEAD(&writer->queue, link);
    pthread_mutex_unlock(&writer->lock);
    return job;
}

/* However many slow jobs one caller sends, others wait for one of them at most. */
static void send_to_the_back(struct writer *writer, const char *caller)
{
    struct job_queue others = STAILQ_HEAD_INITIALIZER(others);
    struct job_queue behind = STAILQ_HEAD_INITIALIZER(behind);
    pthread_mutex_lock(&writer->lock);
    for (struct write_job *job; (job = STAILQ_FIRST(&writer->queue));) {
        STAILQ_REMOVE_HEAD(&writer->queue, link);
        bool is_theirs = job->caller && strcmp(job->caller, caller) == 0;
        job->may_be_slow |= is_theirs;
        struct job_queue *queue = is_theirs || job->stays_last ? &behind : &others;
        STAILQ_INSERT_TAIL(queue, job, link);
    }
    STAILQ_CONCAT(&writer->queue, &others);
    STAILQ_CONCAT(&writer->queue, &behind);
    pthread_mutex_unlock(&writer->lock);
}

static void run_job(struct store *db, struct write_job *job, struct batch *batch)
{
    int64_t changed = store_rows_changed(db);
    int64_t began = microseconds_worked();
    store_begin_step(db);
    job->kept = job->run(job, db);
    store_end_step(db, job->kept);
    if (microseconds_worked() - began >= BATCH_MILLISECONDS * ONE_MILLISECOND)
        batch->slow_caller = job->caller;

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
        job = has_room && !store_failed(db, &failure) ? take_job(writer, job->may_be_slow) : NULL;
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
    if (batch.slow_caller)
        send_to_the_back(writer, batch.slow_caller);
    for (size_t index = 0; index < batch.count; index++)
        batch.jobs[index]->done(batch.jobs[index], committed ? NULL : &failure);
}

static void *write_until_stopped(void *argument)
{
    struct writer *writer = argument;
    while (await_work(writer)) {
        if (milliseconds_now() >= writer->scrub_at)
            scrub(writer, RESCRUB_WAIT_MILLISECONDS);
        struct write_job *job = take_job(writer, true);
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
        .queue = STAILQ_HEAD_INITIALIZER(writer->queue),
    };
    signing->chores = writer->chores;
    /* The last process may have been killed between an erasure and its scrub. */
    scrub(writer, RESCRUB_WAIT_MILLISECONDS);
    pthread_create(&writer->thread, NULL, write_until_stopped, writer);
    return writer;
}

void writer_submit(struct writer *writer, struct write_job *job)
{
    job->may_be_slow = false;
    pthread_mutex_lock(&writer->lock);
    STAILQ_INSERT_TAIL(&writer->queue, job, link);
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
