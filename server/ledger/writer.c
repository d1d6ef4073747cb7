/* Group commit. */
#include "ledger/writer.h"

#include "host/clock.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    /* Enough to share a sync widely, and little enough that the first job is not kept waiting, nor
     * many large replies held at once. */
    BATCH_SIZE = 128,
    BATCH_MILLISECONDS = 50,

    /* A backup can hold off a scrub for minutes, and writes must not wait for it. */
    SCRUB_WAIT_MILLISECONDS = 1000,
    RESCRUB_WAIT_MILLISECONDS = 20,
    RESCRUB_MILLISECONDS = 1000,

    PROBE_MILLISECONDS = 2000,
    SMALL_PROBE_BYTES = 16,
    /* More than a roll writes, as a full disk may still have room for a page or two. */
    RECOVERY_PROBE_BYTES = 256 << 10,
};

static const int64_t NEVER = INT64_MAX;

struct writer {
    struct store *db;
    pthread_t thread;
    int64_t scrub_at;

    pthread_mutex_t lock; /* over all below */
    pthread_cond_t submitted;
    struct write_job *first;
    struct write_job **last;
    bool stopping;
    struct herald_error failure;
    int64_t probe_at;
    struct writer_counters counters;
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

static void write_probe(struct store *db, int bytes)
{
    store_run(db, "REPLACE INTO write_probe (id, filler) VALUES (1, randomblob(?1))", bytes);
}

/* A batch that failed only at its sync lies whole in the write-ahead log, and a restart would take
 * it for committed. The next write goes in its place, so one is made before anyone is refused. */
static void overwrite_failed_batch(struct store *db)
{
    struct herald_error ignored;
    store_begin(db);
    write_probe(db, SMALL_PROBE_BYTES);
    store_commit(db, &ignored);
}

static void scrub(struct writer *writer, int wait_milliseconds)
{
    struct herald_error blocked;
    bool done = store_scrub_within(writer->db, wait_milliseconds, &blocked);
    writer->scrub_at = done ? NEVER : milliseconds_now() + RESCRUB_MILLISECONDS;
}

static void record(struct writer *writer, const struct batch *batch,
                   const struct herald_error *failure)
{
    bool stored = failure->code == HERALD_OK && batch->wrote;
    if (!stored && failure->code != HERALD_STORAGE_FAILED)
        return;
    pthread_mutex_lock(&writer->lock);
    writer->failure = *failure;
    writer->probe_at = milliseconds_now() + PROBE_MILLISECONDS;
    writer->counters.batches += stored;
    writer->counters.failed_batches += !stored;
    writer->counters.public_entries += stored ? batch->public_entries : 0;
    pthread_mutex_unlock(&writer->lock);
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
    bool committed = store_commit(db, &failure);
    if (!committed)
        overwrite_failed_batch(db);
    else if (batch.erased)
        scrub(writer,
              writer->scrub_at == NEVER ? SCRUB_WAIT_MILLISECONDS : RESCRUB_WAIT_MILLISECONDS);

    record(writer, &batch, &failure);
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

struct writer *writer_start(struct store *db)
{
    struct writer *writer = malloc(sizeof *writer);
    *writer = (struct writer){
        .db = db,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .submitted = PTHREAD_COND_INITIALIZER,
        .last = &writer->first,
    };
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

static bool write_nothing(void *context, struct store *db)
{
    (void)context, (void)db;
    return true;
}

void writer_catch_up(struct writer *writer)
{
    struct herald_error ignored;
    writer_run(writer, write_nothing, NULL, &ignored);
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

bool writer_claim_probe(struct writer *writer)
{
    int64_t now = milliseconds_now();
    pthread_mutex_lock(&writer->lock);
    bool due = now >= writer->probe_at;
    if (due)
        writer->probe_at = now + PROBE_MILLISECONDS;
    pthread_mutex_unlock(&writer->lock);
    return due;
}

void writer_probe(struct writer *writer)
{
    struct herald_error failure;
    write_probe(writer->db,
                writer_failing(writer, &failure) ? RECOVERY_PROBE_BYTES : SMALL_PROBE_BYTES);
}

struct writer_counters writer_counters(struct writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    struct writer_counters counters = writer->counters;
    pthread_mutex_unlock(&writer->lock);
    return counters;
}
