/* The one thread that writes. It commits a batch of jobs at a time, so that many share each sync.
 */
#ifndef SERVER_LEDGER_WRITER_H
#define SERVER_LEDGER_WRITER_H

#include "ledger/health.h"
#include "ledger/signing.h"

struct write_job {
    /* Runs within the batch's transaction. If it gives false, all that it wrote is undone. */
    bool (*run)(struct write_job *job, struct store *db);
    /* Runs once the batch is on disk; or, with a `failure`, once all of it has been undone. Nothing
     * that `run` saw may be shown before this, nor at all after a failure. */
    void (*done)(struct write_job *job, const struct herald_error *failure);
    /* Whose it is, or NULL. If it proves slow, their other jobs go behind everyone else's. */
    const char *caller;
    /* It goes behind with them, as it must follow all that came before it. */
    bool stays_last;

    /* `run` sets this if it erased something of which no copy may stay on disk. */
    bool erased;
    /* And this, to the number of entries that it added to public logs. */
    unsigned public_entries;

    bool kept; /* what `run` gave */
    bool may_be_slow;
    STAILQ_ENTRY(write_job) link;
};

struct writer;

/* Borrows all three until it is stopped. */
struct writer *writer_start(struct store *db, struct signing *signing, struct health *health);

/* For a job's `run`: leaves work that is to be done before its `done`. */
void writer_leave_chore(struct writer *writer, struct chore *chore);

/* Borrows the job until its `done` is called. From any thread. */
void writer_submit(struct writer *writer, struct write_job *job);

/* Has `run` done as a job, and waits for its batch. `error` is set only if storage fails. */
bool writer_run(struct writer *writer, bool (*run)(void *context, struct store *db), void *context,
                struct herald_error *error);

/* Waits until every job that was submitted so far is done. */
void writer_catch_up(struct writer *writer);

/* Finishes every job that was submitted, and frees the writer. */
void writer_stop(struct writer *writer);

#endif
