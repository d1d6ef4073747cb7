/* A data directory: the database and the signing key. One process at a time writes it. */
#ifndef SERVER_DATADIR_DIRECTORY_H
#define SERVER_DATADIR_DIRECTORY_H

#include "ledger/ledger.h"

#include <limits.h>

#define DATABASE_FILE "herald.db"
#define KEY_FILE "signing.key"

struct directory {
    char database_path[PATH_MAX];
    struct store *db; /* the one connection that writes */
    struct herald_signer signer;
    struct ledger ledger;
    int lock;
};

#define directory_auto __attribute__((cleanup(directory_close))) struct directory

/* Creates what is not there yet. Fails if another process has the directory, or if its key is
 * missing or is not the one that signed its logs. Keep the result in a `directory_auto *`. */
struct directory *directory_open(const char *path, struct herald_error *error);
void directory_close(struct directory **directory);

/* Makes every derived table again, all or nothing. Nothing that they say is believed until then, so
 * this mends a directory that directory_open() would refuse. */
bool directory_rebuild(const char *path, int64_t *campaigns, struct herald_error *error);

bool directory_has_database(const char *path);

/* Makes a private directory and its parents. If it cannot, `errno` says why. */
void directory_make(const char *path);

#endif
