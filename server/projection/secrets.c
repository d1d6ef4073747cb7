/* What the log says of secrets and of sets of orders, in the tables. */
#include "projection/fact_tables.h"

static void read_secret(struct projection *projection, struct campaign *campaign, int64_t id)
{
    enum {
        KIND,
        STATUS,
        MADE_BY,
        HASH,
        NATION,
        BATTLE,
        COMMITMENT,
        COMMITMENT_ENTRY,
        OPENING_ENTRY
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT kind, status, made_by, hash, nation, battle, commitment, commitment_entry,"
        "       opening_entry FROM secrets WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(projection), BIND(id, id));
    struct secret *secret =
        rows_next(&row) ? campaign_recall(campaign, FACT_SECRET, (struct fact_key){.number = id})
                        : NULL;
    if (!secret)
        return;
    secret->kind = index_of_name(SECRET_KIND_NAMES, row_text(&row, KIND));
    secret->status = index_of_name(SECRET_STATUS_NAMES, row_text(&row, STATUS));
    row_copy(&row, MADE_BY, secret->made_by);
    row_copy(&row, HASH, secret->hash);
    row_copy(&row, NATION, secret->nation);
    secret->battle = row_integer(&row, BATTLE);
    row_copy(&row, COMMITMENT, secret->commitment.hash);
    secret->commitment.entry = row_integer(&row, COMMITMENT_ENTRY);
    secret->opening_entry = row_integer(&row, OPENING_ENTRY);
}

static void read_secrets(struct projection *projection, struct campaign *campaign,
                         struct fact_range range)
{
    if (!range.listing) {
        read_secret(projection, campaign, range.first.number);
        return;
    }
    rows_auto row = store_query(
        projection->db, "SELECT id FROM secrets WHERE campaign = :campaign AND status = 'closed'",
        IN_CAMPAIGN(projection));
    while (rows_next(&row))
        read_secret(projection, campaign, row_integer(&row, 0));
}

static void save_secret(struct projection *projection, const void *fact)
{
    const struct secret *secret = fact;
    store_run(projection->db,
              "REPLACE INTO secrets (campaign, id, kind, status, made_by, hash, nation, battle,"
              "                      commitment, commitment_entry, opening_entry)"
              " VALUES (:campaign, :id, :kind, :status, :made_by, :hash, :nation, :battle,"
              "         :commitment, :commitment_entry, :opening_entry)",
              IN_CAMPAIGN(projection), BIND(id, secret->fact.key.number),
              BIND(kind, SECRET_KIND_NAMES[secret->kind]),
              BIND(status, SECRET_STATUS_NAMES[secret->status]), BIND(made_by, secret->made_by),
              BIND(hash, secret->hash), BIND(nation, secret->nation), BIND(battle, secret->battle),
              BIND(commitment, secret->commitment.hash),
              BIND(commitment_entry, secret->commitment.entry),
              BIND(opening_entry, secret->opening_entry));
}

const struct fact_table SECRET_TABLE = {read_secrets, save_secret};

static void read_order_sets(struct projection *projection, struct campaign *campaign,
                            struct fact_range range)
{
    enum {
        ID,
        COMMITMENT,
        COMMITMENT_ENTRY,
        COMMITMENTS,
        UNENDED
    };
    int64_t battle = range.first.battle;
    rows_auto row = store_query(
        projection->db,
        "SELECT id, commitment, commitment_entry, commitments, unended FROM order_sets"
        " WHERE campaign = :campaign AND battle = :battle AND id BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(battle, battle), BIND(first, range.first.number),
        BIND(last, range.last.number));
    while (rows_next(&row)) {
        struct fact_key key = {battle, .number = row_integer(&row, ID)};
        struct order_set *set = campaign_recall(campaign, FACT_ORDER_SET, key);
        if (!set)
            continue;
        row_copy(&row, COMMITMENT, set->commitment.hash);
        set->commitment.entry = row_integer(&row, COMMITMENT_ENTRY);
        set->commitments = row_json(&row, COMMITMENTS);
        set->unended = row_integer(&row, UNENDED);
    }
}

static void save_order_set(struct projection *projection, const void *fact)
{
    const struct order_set *set = fact;
    struct fact_key key = set->fact.key;
    if (set->fact.removed)
        store_run(
            projection->db,
            "DELETE FROM order_sets WHERE campaign = :campaign AND battle = :battle AND id = :id",
            IN_CAMPAIGN(projection), BIND(battle, key.battle), BIND(id, key.number));
    else
        store_run(projection->db,
                  "REPLACE INTO order_sets (campaign, battle, id, commitment, commitment_entry,"
                  "                         commitments, unended)"
                  " VALUES (:campaign, :battle, :id, :commitment, :entry, :commitments, :unended)",
                  IN_CAMPAIGN(projection), BIND(battle, key.battle), BIND(id, key.number),
                  BIND(commitment, set->commitment.hash), BIND(entry, set->commitment.entry),
                  BIND(commitments, set->commitments), BIND(unended, set->unended));
}

const struct fact_table ORDER_SET_TABLE = {read_order_sets, save_order_set};
