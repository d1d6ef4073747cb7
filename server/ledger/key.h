/* The server's signing key, which is a file of 64 hex characters in the data directory. */
#ifndef SERVER_LEDGER_KEY_H
#define SERVER_LEDGER_KEY_H

#include "store/store.h"

#include <herald/log.h>

/* Reads the key, and checks that it signed the logs in `db`. With no logs yet, makes one. */
bool key_take_up(const char *directory, struct store *db, struct herald_signer *signer,
                 struct herald_error *error);

/* Fails unless the key of `directory`, which has this public half, signed the logs in `db`. */
bool key_check(const char *directory, struct store *db, const char *public_key,
               struct herald_error *error);

bool key_exists(const char *directory);
bool key_read(const char *directory, struct herald_signer *signer, struct herald_error *error);

/* Writes it whole or not at all, with mode 0600, and waits until it is on disk. */
bool key_write(const char *directory, const struct herald_signer *signer,
               struct herald_error *error);

#endif
