/* Jobs for the writer whose callers wait until they are done. */
#include "ledger/writer.h"

#include <errno.h>
#include <semaphore.h>
#include <unistd.h>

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

static bool submit_and_wait(struct writer *writer, struct awaited_job awaited)
{
    sem_init(&awaited.done, 0, 0);
    writer_submit(writer, &awaited.job);
    TEMP_FAILURE_RETRY(sem_wait(&awaited.done));
    sem_destroy(&awaited.done);
    return awaited.job.kept;
}

bool writer_run(struct writer *writer, bool (*run)(void *context, struct store *db), void *context,
                struct herald_error *error)
{
    return submit_and_wait(writer,
                           (struct awaited_job){{run_awaited, end_wait}, run, context, error});
}

static bool write_nothing(void *context, struct store *db)
{
    (void)context, (void)db;
    return true;
}

void writer_catch_up(struct writer *writer)
{
    struct herald_error ignored;
    struct write_job job = {run_awaited, end_wait, .stays_last = true};
    submit_and_wait(writer, (struct awaited_job){job, write_nothing, NULL, &ignored});
}
