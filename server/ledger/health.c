/* Counting batches, and trying the disk when none has lately. */
#include "ledger/health.h"

#include "host/clock.h"

#include <herald/memory.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    PROBE_MILLISECONDS = 2000,
    SMALL_PROBE_BYTES = 16,
    /* More than a roll writes, as a full disk may still have room for a page or two. */
    RECOVERY_PROBE_BYTES = 256 << 10,
};

struct health {
    pthread_mutex_t lock; /* over all below */
    struct herald_error failure;
    int64_t probe_at;
    struct health_counters counters;
};

struct health *health_new(void)
{
    struct health *health = herald_allocate(sizeof *health);
    *health = (struct health){.lock = PTHREAD_MUTEX_INITIALIZER};
    return health;
}

void health_free(struct health *health)
{
    pthread_mutex_destroy(&health->lock);
    free(health);
}

void health_note_batch(struct health *health, uint64_t public_entries)
{
    pthread_mutex_lock(&health->lock);
    health->failure.code = HERALD_OK;
    health->probe_at = milliseconds_now() + PROBE_MILLISECONDS;
    health->counters.batches++;
    health->counters.public_entries += public_entries;
    pthread_mutex_unlock(&health->lock);
}

void health_note_failure(struct health *health, const struct herald_error *failure)
{
    /* A statement that the database refused says nothing about the disk. */
    if (failure->code != HERALD_STORAGE_FAILED)
        return;
    pthread_mutex_lock(&health->lock);
    health->failure = *failure;
    health->probe_at = milliseconds_now() + PROBE_MILLISECONDS;
    health->counters.failed_batches++;
    pthread_mutex_unlock(&health->lock);
}

bool health_failing(struct health *health, struct herald_error *error)
{
    pthread_mutex_lock(&health->lock);
    bool failing = health->failure.code != HERALD_OK;
    if (failing)
        *error = health->failure;
    pthread_mutex_unlock(&health->lock);
    return failing;
}

bool health_claim_probe(struct health *health)
{
    int64_t now = milliseconds_now();
    pthread_mutex_lock(&health->lock);
    bool due = now >= health->probe_at;
    if (due)
        health->probe_at = now + PROBE_MILLISECONDS;
    pthread_mutex_unlock(&health->lock);
    return due;
}

static void write_probe(struct store *db, int bytes)
{
    store_run(db, "REPLACE INTO write_probe (id, filler) VALUES (1, randomblob(:bytes))",
              BIND(bytes, bytes));
}

void health_probe(struct health *health, struct store *db)
{
    struct herald_error failure;
    write_probe(db, health_failing(health, &failure) ? RECOVERY_PROBE_BYTES : SMALL_PROBE_BYTES);
}

void health_write_filler(struct store *db)
{
    write_probe(db, SMALL_PROBE_BYTES);
}

struct health_counters health_counters(struct health *health)
{
    pthread_mutex_lock(&health->lock);
    struct health_counters counters = health->counters;
    pthread_mutex_unlock(&health->lock);
    return counters;
}
