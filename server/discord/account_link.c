/* Offering, confirming and undoing links. */
#include "discord/account_link.h"

#include "accounts/secret.h"
#include "accounts/stamp.h"
#include "host/entropy.h"

#include <herald/memory.h>

enum {
    MOST_MENTIONS = 50
};

char *account_link_offer(struct store *db, const char *discord_user, const char *discord_name)
{
    struct moment now = moment_in(0);
    store_run(db, "DELETE FROM discord_link_offers WHERE expires_at <= :now", BIND(now, now.text));

    char code[CODE_SIZE];
    random_hex(code, sizeof code);
    struct secret_hash hash = secret_hash(code);
    struct moment end = moment_in(60L * LINK_OFFER_MINUTES);
    store_run(
        db,
        "INSERT OR REPLACE INTO discord_link_offers (discord_user, discord_name, hash, expires_at)"
        " VALUES (:id, substr(:name, 1, 100), :hash, :end)",
        BIND(id, discord_user), BIND(name, discord_name), BIND(hash, hash.hex),
        BIND(end, end.text));
    return herald_copy_text(code);
}

json_t *account_link_preview(struct store *db, const char *code, struct herald_error *error)
{
    struct secret_hash hash = secret_hash(code);
    struct moment now = moment_in(0);
    json_t *offer =
        store_json(db,
                   "SELECT json_object('id', discord_user, 'name', discord_name)"
                   "  FROM discord_link_offers WHERE hash = :hash AND expires_at > :now",
                   BIND(hash, hash.hex), BIND(now, now.text));
    if (!offer)
        herald_fail(
            error, HERALD_FORBIDDEN, "/code",
            "This link is mistyped, expired or already used. Type /link in Discord for another.");
    return offer;
}

bool account_link_confirm(struct store *db, const char *code, const char *user,
                          struct herald_error *error)
{
    json_auto_t *offer = account_link_preview(db, code, error);
    if (!offer)
        return false;
    const char *id = herald_text_at(offer, "id");
    struct moment now = moment_in(0);
    store_run(db, "DELETE FROM discord_link_offers WHERE discord_user = :id", BIND(id, id));
    store_run(db,
              "INSERT OR REPLACE INTO discord_links (user, discord_user, discord_name, linked_at)"
              " VALUES (:user, :id, :name, :now)",
              BIND(user, user), BIND(id, id), BIND(name, herald_text_at(offer, "name")),
              BIND(now, now.text));
    return true;
}

bool account_link_find(struct store *db, const char *discord_user, char user[ID_SIZE])
{
    rows_auto rows = store_query(db, "SELECT user FROM discord_links WHERE discord_user = :id",
                                 BIND(id, discord_user));
    if (!rows_next(&rows))
        return false;
    row_copy_into(&rows, 0, user, ID_SIZE);
    return true;
}

json_t *account_link_view(struct store *db, const char *user)
{
    return store_json(db,
                      "SELECT json_object('id', discord_user, 'name', discord_name,"
                      "  'mentions', json(iif(mentions, 'true', 'false')), 'linked_at', linked_at)"
                      "  FROM discord_links WHERE user = :user",
                      BIND(user, user));
}

static bool refuse_unlinked(struct herald_error *error)
{
    return herald_fail(error, HERALD_NOT_FOUND, "",
                       "Your account is not linked to Discord. Type /link there to link it.");
}

bool account_link_set_mentions(struct store *db, const char *user, bool mentions,
                               struct herald_error *error)
{
    return store_run(db, "UPDATE discord_links SET mentions = :mentions WHERE user = :user",
                     BIND(user, user), BIND(mentions, mentions)) ||
           refuse_unlinked(error);
}

bool account_link_undo(struct store *db, const char *user, struct herald_error *error)
{
    return store_run(db, "DELETE FROM discord_links WHERE user = :user", BIND(user, user)) ||
           refuse_unlinked(error);
}

json_t *account_link_mentionable(struct store *db, const json_t *users)
{
    return store_json(db,
                      "SELECT json_group_array(discord_user) FROM ("
                      "  SELECT discord_user FROM discord_links"
                      "   WHERE mentions AND user IN (SELECT value FROM json_each(:users))"
                      "   ORDER BY user LIMIT :most)",
                      BIND(users, users), BIND(most, MOST_MENTIONS));
}
