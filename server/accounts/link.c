/* Issuing and spending one-time links. */
#include "accounts/link.h"

#include "accounts/secret.h"
#include "accounts/stamp.h"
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
    struct moment now = moment_in(0);
    store_run(db, "DELETE FROM links WHERE expires_at <= :now", BIND(now, now.text));

    char code[CODE_SIZE];
    random_hex(code, sizeof code);
    struct secret_hash hash = secret_hash(code);
    const char *page = PURPOSES[purpose].name;
    struct moment end = moment_in(PURPOSES[purpose].seconds);
    store_run(db,
              "INSERT OR REPLACE INTO links (purpose, user, hash, expires_at)"
              " VALUES (:purpose, :user, :hash, :end)",
              BIND(purpose, page), BIND(user, user), BIND(hash, hash.hex), BIND(end, end.text));
    return json_pack("{s:s, s:o, s:s}", "code", code, "url",
                     json_sprintf("%s/#/%s/%s", public_url, page, code), "expires_at", end.text);
}

bool link_find(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE])
{
    struct secret_hash hash = secret_hash(code);
    struct moment now = moment_in(0);
    rows_auto rows = store_query(
        db,
        "SELECT user FROM links WHERE hash = :hash AND purpose = :purpose AND expires_at > :now",
        BIND(hash, hash.hex), BIND(purpose, PURPOSES[purpose].name), BIND(now, now.text));
    if (!rows_next(&rows))
        return false;
    row_copy_into(&rows, 0, user, ID_SIZE);
    return true;
}

bool link_spend(struct store *db, enum link_purpose purpose, const char *code, char user[ID_SIZE])
{
    return link_find(db, purpose, code, user) &&
           store_run(db, "DELETE FROM links WHERE user = :user AND purpose = :purpose",
                     BIND(user, user), BIND(purpose, PURPOSES[purpose].name));
}

void link_end_all(struct store *db, const char *user)
{
    store_run(db, "DELETE FROM links WHERE user = :user", BIND(user, user));
}
