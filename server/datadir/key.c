/* Reading, making and checking the signing key. */
#include "datadir/key.h"

#include "datadir/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A rotation keeps the new key here until the logs have named it. */
#define NEXT_KEY_FILE KEY_FILE ".next"

enum {
    SECRET_SIZE = 32
};

bool key_exists(const char *directory)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" KEY_FILE, directory);
    return access(path, F_OK) == 0;
}

static bool read_file(const char *directory, const char *name, struct herald_signer *signer,
                      struct herald_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", directory, name);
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

static bool write_file(const char *directory, const char *name, const struct herald_signer *signer,
                       struct herald_error *error)
{
    /* An Ed25519 secret key begins with the 32 bytes that it was made from. */
    char hex[HERALD_HEX_SIZE];
    sodium_bin2hex(hex, sizeof hex, signer->secret, SECRET_SIZE);
    hex[sizeof hex - 1] = '\n';

    int folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int file = openat(folder, KEY_FILE ".new", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool written = file >= 0 && write(file, hex, sizeof hex) == sizeof hex && fsync(file) == 0 &&
                   renameat(folder, KEY_FILE ".new", folder, name) == 0 && fsync(folder) == 0;
    if (!written)
        herald_fail(error, HERALD_STORAGE_FAILED, "", "Cannot write the signing key in %s: %s.",
                    directory, strerrordesc_np(errno));
    sodium_memzero(hex, sizeof hex);
    close(file);
    close(folder);
    return written;
}

bool key_write(const char *directory, const struct herald_signer *signer,
               struct herald_error *error)
{
    return write_file(directory, KEY_FILE, signer, error);
}

static bool make_key(const char *directory, const char *name, struct herald_signer *signer,
                     struct herald_error *error)
{
    unsigned char secret[SECRET_SIZE];
    randombytes_buf(secret, sizeof secret);
    herald_signer_init(signer, secret);
    sodium_memzero(secret, sizeof secret);
    return write_file(directory, name, signer, error);
}

bool key_make_next(const char *directory, struct herald_signer *signer, struct herald_error *error)
{
    return make_key(directory, NEXT_KEY_FILE, signer, error);
}

bool key_promote_next(const char *directory, struct herald_error *error)
{
    int folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool promoted = renameat(folder, NEXT_KEY_FILE, folder, KEY_FILE) == 0 && fsync(folder) == 0;
    if (!promoted)
        herald_fail(error, HERALD_STORAGE_FAILED, "",
                    "The logs name the new signing key, but it cannot take the old one's place in "
                    "%s: %s. Herald will try again when it next opens the directory.",
                    directory, strerrordesc_np(errno));
    close(folder);
    return promoted;
}

/* Whether a rotation was cut short after the logs had named its key, which is then in `signer`. */
static bool read_named_next(const char *directory, struct store *db, struct herald_signer *signer)
{
    struct herald_error absent;
    return read_file(directory, NEXT_KEY_FILE, signer, &absent) &&
           store_exists(db, "SELECT 1 FROM campaigns WHERE public_key = :key",
                        BIND(key, signer->public_key));
}

static bool check_logs(const char *directory, struct store *db, const char *public_key,
                       struct herald_error *error)
{
    rows_auto other = store_query(db, "SELECT public_key FROM campaigns WHERE public_key != :key",
                                  BIND(key, public_key));
    if (!rows_next(&other))
        return !store_failed(db, error);
    return herald_fail(error, HERALD_UNKNOWN_KEY, "",
                       "The signing key %s/" KEY_FILE " is not the key of the logs stored there, "
                       "whose public key is %s. Put the right one back from a backup.",
                       directory, row_text(&other, 0));
}

bool key_read(const char *directory, struct herald_signer *signer, struct herald_error *error)
{
    return read_file(directory, KEY_FILE, signer, error);
}

bool key_read_for(const char *directory, struct store *db, struct herald_signer *signer,
                  struct herald_error *error)
{
    return (read_named_next(directory, db, signer) ||
            read_file(directory, KEY_FILE, signer, error)) &&
           check_logs(directory, db, signer->public_key, error);
}

bool key_take_up(const char *directory, struct store *db, struct herald_signer *signer,
                 struct herald_error *error)
{
    if (read_named_next(directory, db, signer) && !key_promote_next(directory, error))
        return false;
    if (key_read_for(directory, db, signer, error))
        return true;
    if (error->code != HERALD_NOT_FOUND || store_exists(db, "SELECT 1 FROM campaigns"))
        return false;
    return !store_failed(db, error) && make_key(directory, KEY_FILE, signer, error);
}
