/* Signatures as chores, and putting them in their rows. */
#include "ledger/signing.h"

#include "law/types.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

/* Writing a larger row twice would cost more than signing it. */
enum {
    MOST_BYTES_SIGNED_LATE = 16 << 10
};

struct late_signature {
    struct chore chore;
    struct late_signature *older;
    const struct herald_signer *signer;
    int64_t campaign;
    int64_t seq;
    char stand_in[HERALD_SIGNATURE_SIZE];
    char signature[HERALD_SIGNATURE_SIZE];
    size_t size;
    char bytes[];
};

static void sign(void *argument)
{
    struct late_signature *late = argument;
    herald_sign(late->signer, late->bytes, late->size, late->signature);
}

/* It is as long as a signature, so that the row stays where it is; and it names the entry, so that
 * one which was undone does not sign for another that took its number. */
static void make_stand_in(const char *hash, char stand_in[HERALD_SIGNATURE_SIZE])
{
    memset(stand_in, '-', HERALD_SIGNATURE_SIZE - 1);
    memcpy(stand_in, hash, HERALD_HEX_SIZE - 1);
    stand_in[HERALD_SIGNATURE_SIZE - 1] = '\0';
}

static void store_signatures(struct signing *signing, struct store *db)
{
    if (signing->undone != store_times_undone(db))
        signing->stored = NULL;
    signing->undone = store_times_undone(db);
    if (signing->newest == signing->stored)
        return;

    chores_finish(signing->chores, BEFORE_COMMIT);
    for (struct late_signature *late = signing->newest; late != signing->stored; late = late->older)
        store_run(db,
                  "UPDATE entries SET signature = :signature"
                  " WHERE campaign = :campaign AND seq = :seq AND signature = :stand_in",
                  BIND(signature, late->signature), BIND(campaign, late->campaign),
                  BIND(seq, late->seq), BIND(stand_in, late->stand_in));
    signing->stored = signing->newest;
}

static bool comes_in_numbers(const struct entry_type *type)
{
    return type->about == ABOUT_ATTACK || type == &ENTRY_ATTACK_FILED ||
           type == &ENTRY_UNIT_RAISED || type == &ENTRY_UNIT_EDITED;
}

void signing_begin(struct signing *signing, const struct herald_signer *signer,
                   const struct projection *projection, const struct applied_entry *entry,
                   char signature[HERALD_SIGNATURE_SIZE])
{
    bool may_wait = signing->chores && comes_in_numbers(entry->type);
    if (!may_wait)
        store_signatures(signing, projection->db);
    if (!may_wait || entry->size > MOST_BYTES_SIGNED_LATE) {
        herald_sign(signer, entry->bytes, entry->size, signature);
        return;
    }

    const struct campaign *campaign = entry->deed->campaign;
    struct late_signature *late = herald_allocate(sizeof *late + entry->size);
    *late = (struct late_signature){
        .chore = {sign, late},
        .older = signing->newest,
        .signer = signer,
        .campaign = projection->key,
        .seq = campaign->seq,
        .size = entry->size,
    };
    memcpy(late->bytes, entry->bytes, entry->size);
    make_stand_in(campaign->hash, late->stand_in);
    memcpy(signature, late->stand_in, HERALD_SIGNATURE_SIZE);
    signing->newest = late;
    chores_add(signing->chores, BEFORE_COMMIT, &late->chore);
}

void signing_conclude(struct signing *signing, struct store *db)
{
    store_signatures(signing, db);
    while (signing->newest) {
        struct late_signature *late = signing->newest;
        signing->newest = late->older;
        free(late);
    }
    signing->stored = NULL;
}
