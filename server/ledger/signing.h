/* Signing entries beside the writer. The chain needs only an entry's hash, so one about an attack
 * or a unit is stored with a stand-in for its signature, and gets the real one before its batch
 * commits. Any other entry is signed at once, and so are all before it, as its reply may show their
 * lines. */
#ifndef SERVER_LEDGER_SIGNING_H
#define SERVER_LEDGER_SIGNING_H

#include "ledger/chores.h"
#include "projection/projection.h"

/* Start with {0}. */
struct signing {
    struct chores *chores; /* NULL without a writer: every entry is then signed at once */

    struct late_signature *newest; /* of the batch */
    struct late_signature *stored; /* it and the older ones are in their rows, */
    int64_t undone;                /* while store_times_undone() is this */
};

/* Gives the signature, or the stand-in, of an entry that its campaign has been advanced to. */
void signing_begin(struct signing *signing, const struct herald_signer *signer,
                   const struct projection *projection, const struct applied_entry *entry,
                   char signature[HERALD_SIGNATURE_SIZE]);

/* Ends a batch: replaces every stand-in that is still stored. */
void signing_conclude(struct signing *signing, struct store *db);

#endif
