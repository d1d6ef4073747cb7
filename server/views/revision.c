/* What each kind of revision stands for. An entry counts by its time as well as its seq, which a
 * restored backup gives out again. */
#include "views/revision.h"

#include <sodium.h>
#include <string.h>

/* Takes a query whose one value is all that the revision stands for. */
static struct revision digest(struct rows query)
{
    static const unsigned char NO_KEY[crypto_shorthash_KEYBYTES];
    rows_auto rows = query;
    struct revision revision = {""};
    if (!rows_next(&rows))
        return revision;

    const char *subject = row_text(&rows, 0);
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const unsigned char *)subject, strlen(subject), NO_KEY);
    sodium_bin2hex(revision.text, sizeof revision.text, hash, sizeof hash);
    return revision;
}

struct revision revision_of_campaign(struct store *db, const char *id)
{
    return digest(store_query(db,
                              "SELECT json_array(name, visibility, upkeep, player_rolls)"
                              " FROM campaigns WHERE id = :id",
                              BIND(id, id)));
}

struct revision revision_of_house_rules(struct act *act)
{
    return digest(store_query(
        act->db, "SELECT digest FROM house_rules WHERE campaign = :campaign AND entry = :entry",
        IN_CAMPAIGN(act), BIND(entry, act->campaign->rules_entry)));
}

struct revision revision_of_nation(struct act *act, const char *id)
{
    return digest(store_query(act->db,
                              "SELECT json_array(name, science_adjustment, stats,"
                              "         (SELECT group_concat(user) FROM players"
                              "           WHERE campaign = :campaign AND nation = :id))"
                              "  FROM nations WHERE campaign = :campaign AND id = :id",
                              IN_CAMPAIGN(act), BIND(id, id)));
}

struct revision revision_of_technology(struct act *act, const char *id)
{
    return digest(store_query(
        act->db, "SELECT name FROM technologies WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(act), BIND(id, id)));
}

struct revision revision_of_unit(struct act *act, const char *id)
{
    return digest(
        store_query(act->db,
                    "SELECT json_array(name, technology, retired, location, details) || stats"
                    "  FROM units WHERE campaign = :campaign AND id = :id",
                    IN_CAMPAIGN(act), BIND(id, id)));
}

/* An entry about the whole campaign can take away its director, or give it a new commitment. */
struct revision revision_of_battle(struct act *act)
{
    return digest(
        store_query(act->db,
                    "SELECT seq || time || :commitment || :director"
                    "  FROM entries INDEXED BY entries_by_battle"
                    " WHERE campaign = :campaign AND battle = :battle ORDER BY seq DESC LIMIT 1",
                    IN_CAMPAIGN(act), BIND(battle, act->battle->id),
                    BIND(commitment, act->battle->next_commitment.hash),
                    BIND(director, act->battle->director)));
}

/* It can lapse with no entry of its own. */
struct revision revision_of_attack(struct act *act)
{
    return digest(
        store_query(act->db,
                    "SELECT seq || time || :lapsed FROM entries INDEXED BY entries_by_attack"
                    " WHERE campaign = :campaign AND battle = :battle AND attack = :attack"
                    " ORDER BY seq DESC LIMIT 1",
                    IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(attack, act->attack->id),
                    BIND(lapsed, act->attack->status == ATTACK_LAPSED)));
}

json_t *with_revision(json_t *view, struct revision revision)
{
    json_object_set_new(view, "revision", json_string(revision.text));
    return view;
}
