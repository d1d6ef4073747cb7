/* Remembering the first success of a request, so that sending it again does nothing twice. */
#ifndef SERVER_LEDGER_IDEMPOTENCY_H
#define SERVER_LEDGER_IDEMPOTENCY_H

#include "ledger/act.h"

struct attempt {
    const char *user;
    const char *key;
    char fingerprint[HERALD_HEX_SIZE]; /* of the whole request */
};

/* Sets `*reply` to what was kept, or to NULL. Fails if the key was used for another request. */
bool idempotency_recall(struct act *act, const struct attempt *attempt, json_t **reply);

/* Keeps any JSON for seven days. Its free text is not kept, but read again when it is recalled. */
void idempotency_keep(struct act *act, const struct attempt *attempt, const json_t *reply);

/* Forgets the user's oldest replies until the rest take less than `mib`, unless that is 0. */
void idempotency_make_room(struct store *db, const char *user, unsigned mib);

#endif
