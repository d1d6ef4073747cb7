/* How the disk has been taking writes. The writer tells it, and any thread may ask. */
#ifndef SERVER_LEDGER_HEALTH_H
#define SERVER_LEDGER_HEALTH_H

#include "store/store.h"

struct health;

struct health *health_new(void);
void health_free(struct health *health);

/* Of a batch that wrote something, and of one that could not be committed. */
void health_note_batch(struct health *health, uint64_t public_entries);
void health_note_failure(struct health *health, const struct herald_error *failure);

/* Whether storage refused the last batch that wrote anything; if so, `error` gets the cause. */
bool health_failing(struct health *health, struct herald_error *error);

/* Whether it is long enough since the disk was last tried that the caller should try it, by a job
 * that calls health_probe(). However many ask, one is told so every two seconds at most. */
bool health_claim_probe(struct health *health);
void health_probe(struct health *health, struct store *db);

/* A small write that means nothing. */
void health_write_filler(struct store *db);

struct health_counters {
    uint64_t batches;
    uint64_t failed_batches;
    uint64_t public_entries;
};
struct health_counters health_counters(struct health *health);

#endif
