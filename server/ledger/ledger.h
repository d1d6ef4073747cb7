/* From a request to entries: made, judged by the law, signed and stored. */
#ifndef SERVER_LEDGER_LEDGER_H
#define SERVER_LEDGER_LEDGER_H

#include "law/types.h"
#include "ledger/act.h"
#include "ledger/campaign_cache.h"
#include "ledger/signing.h"

/* The actor of what the host does in no user's name. No account may take it. */
#define SERVER_ACTOR "herald"

/* What the one connection that writes has to work with. */
struct ledger {
    const struct herald_signer *signer;
    struct campaign_cache cache;
    struct signing signing;
};

/* Makes an entry from a request that its schema has passed (NULL for no fields), about the battle
 * or attack in hand. After a refusal the caller must undo the store's current step, unless it was
 * the law that refused an entry about a unit or an attack. */
bool ledger_submit(struct act *act, const struct entry_type *type, const json_t *request);

/* The same in two halves, so that a run of entries saves what they change once. No table may be
 * read in between. */
bool ledger_append(struct act *act, const struct entry_type *type, const json_t *request);
void ledger_save(struct act *act);

/* For a reader: has the law apply the entry to the act's own copy of the campaign. Nothing is
 * stored, and no seed is touched. */
bool ledger_try(struct act *act, const struct entry_type *type, const json_t *request);

/* Brings the campaign to this version of the law, unless it is there already. Any entry that needs
 * a newer law does this for itself. */
bool ledger_upgrade(struct act *act, int version);

/* Records research; or, if the request has `from`, a sale. */
bool ledger_acquire_technology(struct act *act, const json_t *request);

#endif
