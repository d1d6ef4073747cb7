/* Reading, making and checking the signing key. */
#include "ledger/key.h"

#include "ledger/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SECRET_SIZE = 32
};

bool key_exists(const char *directory)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" KEY_FILE, directory);
    return access(path, F_OK) == 0;
}

bool key_read(const char *directory, struct herald_signer *signer, struct herald_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" KEY_FILE, directory);
    FILE *file = fopen(path, "re");
    if (!file)
        return herald_fail(error, errno == ENOENT ? HERALD_NOT_FOUND : HERALD_STORAGE_FAILED, "",
                           "The signing key %s is missing or unreadable (%s). Put it back from a "
                           "backup: without it, the logs here cannot be continued.",
                           path, strerrordesc_np(errno));

    char hex[2 * HERALD_HEX_SIZE];
    size_t length = fread(hex, 1, sizeof hex, file);
    fclose(file);
    unsigned char secret[SECRET_SIZE];
    size_t size = 0;
    bool whole = sodium_hex2bin(secret, sizeof secret, hex, length, " \r\n", &size, NULL) == 0 &&
                 size == sizeof secret;
    if (whole)
        herald_signer_init(signer, secret);
    sodium_memzero(hex, sizeof hex);
    sodium_memzero(secret, sizeof secret);
    return whole || herald_fail(error, HERALD_STORAGE_FAILED, "",
                                "The signing key %s is damaged: it should be 64 hex characters. "
                                "Put it back from a backup.",
                                path);
}

bool key_write(const char *directory, const struct herald_signer *signer,
               struct herald_error *error)
{
    /* An Ed25519 secret key begins with the 32 bytes that it was made from. */
    char hex[HERALD_HEX_SIZE];
    sodium_bin2hex(hex, sizeof hex, signer->secret, SECRET_SIZE);
    hex[sizeof hex - 1] = '\n';

    int folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int file = openat(folder, KEY_FILE ".new", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool written = file >= 0 && write(file, hex, sizeof hex) == sizeof hex && fsync(file) == 0 &&
                   renameat(folder, KEY_FILE ".new", folder, KEY_FILE) == 0 && fsync(folder) == 0;
    if (!written)
        herald_fail(error, HERALD_STORAGE_FAILED, "", "Cannot write the signing key in %s: %s.",
                    directory, strerrordesc_np(errno));
    sodium_memzero(hex, sizeof hex);
    close(file);
    close(folder);
    return written;
}

static bool make_key(const char *directory, struct herald_signer *signer,
                     struct herald_error *error)
{
    unsigned char secret[SECRET_SIZE];
    randombytes_buf(secret, sizeof secret);
    herald_signer_init(signer, secret);
    sodium_memzero(secret, sizeof secret);
    return key_write(directory, signer, error);
}

bool key_check(const char *directory, struct store *db, const char *public_key,
               struct herald_error *error)
{
    rows_auto other =
        store_query(db, "SELECT public_key FROM campaigns WHERE public_key != ?1", public_key);
    if (!rows_next(&other))
        return !store_failed(db, error);
    return herald_fail(error, HERALD_UNKNOWN_KEY, "",
                       "The signing key %s/" KEY_FILE " is not the key of the logs stored there, "
                       "whose public key is %s. Put the right one back from a backup.",
                       directory, row_text(&other, 0));
}

bool key_take_up(const char *directory, struct store *db, struct herald_signer *signer,
                 struct herald_error *error)
{
    if (key_read(directory, signer, error))
        return key_check(directory, db, signer->public_key, error);
    if (error->code != HERALD_NOT_FOUND || store_exists(db, "SELECT 1 FROM campaigns"))
        return false;
    return !store_failed(db, error) && make_key(directory, signer, error);
}
