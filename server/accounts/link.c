/* Issuing and spending one-time links. */
#include "accounts/link.h"

#include "accounts/secret.h"
#include "host/entropy.h"

enum {
    DAY = 24 * 60 * 60
};

static const struct {
    const char *name; /* also the console's page for it */
    int64_t seconds;
} PURPOSES[] = {
    [LINK_SETUP] = {"setup", 7L * DAY},
    [LINK_RESET] = {"reset", DAY},
    [LINK_SIGN_IN] = {"sign-in", 7L * DAY},
};

json_t *link_issue(struct store *db, enum link_purpose purpose, const char *user,
                   const char *public_url)
{
    store_run(db, "DELETE FROM links WHERE expires_at <= " SQL_NOW);

    char code[CODE_SIZE];
    random_hex(code, sizeof code);
    struct secret_hash hash = secret_hash(code);
    return store_json(db,
                      "INSERT OR REPLACE INTO links (expires_at, purpose, user, hash)"
                      " VALUES (" SQL_EXPIRY ", ?2, ?3, ?4)"
                      " RETURNING json_object('code', ?5, 'url', printf('%s/#/%s/%s', ?6, ?2, ?5),"
                      "                       'expires_at', expires_at)",
                      PURPOSES[purpose].seconds, PURPOSES[purpose].name, user, hash.hex, code,
                      public_url);
}

bool link_find(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE])
{
    struct secret_hash hash = secret_hash(code);
    rows_auto rows = store_query(
        db, "SELECT user FROM links WHERE hash = ?1 AND purpose = ?2 AND expires_at > " SQL_NOW,
        hash.hex, PURPOSES[purpose].name);
    if (!rows_next(&rows))
        return false;
    row_copy_into(&rows, 0, user, ID_SIZE);
    return true;
}

bool link_spend(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE])
{
    return link_find(db, purpose, code, user) &&
           store_run(db, "DELETE FROM links WHERE user = ?1 AND purpose = ?2", user,
                     PURPOSES[purpose].name);
}

void link_end_all(struct store *db, const char *user)
{
    store_run(db, "DELETE FROM links WHERE user = ?1", user);
}
