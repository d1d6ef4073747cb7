/* The server's signing key, which is a file of 64 hex characters in the data directory. */
#ifndef SERVER_DATADIR_KEY_H
#define SERVER_DATADIR_KEY_H

#include "store/store.h"

#include <herald/log.h>

/* Reads the key, and checks that it is that of the logs in `db`. Nothing is written. */
bool key_read_for(const char *directory, struct store *db, struct herald_signer *signer,
                  struct herald_error *error);

/* The same for whoever holds the directory: it finishes a rotation that was cut short, and with no
 * logs yet, makes a key. */
bool key_take_up(const char *directory, struct store *db, struct herald_signer *signer,
                 struct herald_error *error);

bool key_exists(const char *directory);
bool key_read(const char *directory, struct herald_signer *signer, struct herald_error *error);

/* A rotation's first and last steps: a new key beside the old one, and then in its place. */
bool key_make_next(const char *directory, struct herald_signer *signer, struct herald_error *error);
bool key_promote_next(const char *directory, struct herald_error *error);

/* Writes it whole or not at all, with mode 0600, and waits until it is on disk. */
bool key_write(const char *directory, const struct herald_signer *signer,
               struct herald_error *error);

#endif
