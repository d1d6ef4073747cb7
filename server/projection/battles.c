/* Battles and the stats that their rounds keep, in the tables. The entry that begins a battle makes
 * its row, as that holds more than the law does. */
#include "projection/fact_tables.h"

#include "law/battles.h"

static void read_combatants(struct projection *projection, struct battle *battle)
{
    enum {
        NATION,
        SIDE,
        FORCES,
        MOVE,
        SECRET_ORDERS_ID
    };
    rows_auto row =
        store_query(projection->db,
                    "SELECT nation, side, forces, move, secret_orders FROM combatants"
                    " WHERE campaign = :campaign AND battle = :battle ORDER BY position",
                    IN_CAMPAIGN(projection), BIND(battle, battle->id));
    while (rows_next(&row)) {
        struct combatant *combatant =
            roster_append(battle, row_text(&row, NATION), row_integer(&row, SIDE));
        combatant->forces = row_json(&row, FORCES);
        combatant->move = index_of_name(MOVE_NAMES, row_text(&row, MOVE));
        combatant->secret_orders = row_integer(&row, SECRET_ORDERS_ID);
    }
}

static void read_battle(struct projection *projection, struct campaign *campaign, int64_t id)
{
    enum {
        STATUS,
        REQUESTED_BY,
        DIRECTOR,
        SEALED,
        ROUND,
        ROUND_ENTRY,
        ATTACK_COUNT,
        UNROLLED_COUNT,
        COMMITMENT,
        COMMITMENT_ENTRY,
        SIDE_COUNT,
        OPENING_ENTRY,
        DEPARTED
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT status, requested_by, director, sealed, round,"
        "       (SELECT entry FROM rounds WHERE campaign = :campaign AND battle = :id "
        "AND id = round),"
        "       attack_count, unrolled_count, next_commitment, commitment_entry, side_count,"
        "       opening_entry, departed"
        "  FROM battles WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(projection), BIND(id, id));
    struct battle *battle =
        rows_next(&row) ? campaign_recall(campaign, FACT_BATTLE, (struct fact_key){.number = id})
                        : NULL;
    if (!battle)
        return;
    battle->id = id;
    battle->status = index_of_name(BATTLE_STATUS_NAMES, row_text(&row, STATUS));
    row_copy(&row, REQUESTED_BY, battle->requested_by);
    row_copy(&row, DIRECTOR, battle->director);
    battle->sealed = row_integer(&row, SEALED);
    battle->round = row_integer(&row, ROUND);
    battle->round_entry = row_integer(&row, ROUND_ENTRY);
    battle->attack_count = row_integer(&row, ATTACK_COUNT);
    battle->unrolled_count = row_integer(&row, UNROLLED_COUNT);
    row_copy(&row, COMMITMENT, battle->next_commitment.hash);
    battle->next_commitment.entry = row_integer(&row, COMMITMENT_ENTRY);
    battle->side_count = row_integer(&row, SIDE_COUNT);
    battle->opening_entry = row_integer(&row, OPENING_ENTRY);
    battle->departed = row_json(&row, DEPARTED);
    read_combatants(projection, battle);
}

static void read_battles(struct projection *projection, struct campaign *campaign,
                         struct fact_range range)
{
    if (!range.listing) {
        read_battle(projection, campaign, range.first.number);
        return;
    }
    rows_auto row = store_query(projection->db,
                                "SELECT id FROM battles INDEXED BY battles_under_way"
                                " WHERE campaign = :campaign AND status IN ('requested', 'open')",
                                IN_CAMPAIGN(projection));
    while (rows_next(&row))
        read_battle(projection, campaign, row_integer(&row, 0));
}

static void save_battle(struct projection *projection, const void *fact)
{
    const struct battle *battle = fact;
    store_run(projection->db,
              "UPDATE battles SET status = :status, director = nullif(:director, ''),"
              "       side_count = :sides, round = :round, attack_count = :attacks,"
              "       unrolled_count = :unrolled, next_commitment = nullif(:commitment, ''),"
              "       commitment_entry = :entry, opening_entry = :opening, departed = :departed"
              " WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(projection), BIND(id, battle->id),
              BIND(status, BATTLE_STATUS_NAMES[battle->status]), BIND(director, battle->director),
              BIND(sides, battle->side_count), BIND(round, battle->round),
              BIND(attacks, battle->attack_count), BIND(unrolled, battle->unrolled_count),
              BIND(commitment, battle->next_commitment.hash),
              BIND(entry, battle->next_commitment.entry), BIND(opening, battle->opening_entry),
              BIND(departed, battle->departed));
}

const struct fact_table BATTLE_TABLE = {read_battles, save_battle};

static void read_round_stats(struct projection *projection, struct campaign *campaign,
                             struct fact_range range)
{
    int64_t battle = range.first.battle;
    rows_auto row = store_query(
        projection->db,
        "SELECT unit, stats FROM round_stats"
        " WHERE campaign = :campaign AND battle = :battle AND unit BETWEEN :first AND :last",
        IN_CAMPAIGN(projection), BIND(battle, battle), BIND(first, range.first.id),
        BIND(last, range.last.id));
    while (rows_next(&row)) {
        struct fact_key key = {battle, .id = row_text(&row, 0)};
        struct round_stats *kept = campaign_recall(campaign, FACT_ROUND_STATS, key);
        if (kept)
            kept->stats = row_json(&row, 1);
    }
}

static void save_round_stats(struct projection *projection, const void *fact)
{
    const struct round_stats *kept = fact;
    struct fact_key key = kept->fact.key;
    if (kept->fact.removed)
        store_run(projection->db,
                  "DELETE FROM round_stats"
                  " WHERE campaign = :campaign AND battle = :battle AND unit = :unit",
                  IN_CAMPAIGN(projection), BIND(battle, key.battle), BIND(unit, key.id));
    else
        store_run(projection->db,
                  "REPLACE INTO round_stats (campaign, battle, unit, stats)"
                  " VALUES (:campaign, :battle, :unit, :stats)",
                  IN_CAMPAIGN(projection), BIND(battle, key.battle), BIND(unit, key.id),
                  BIND(stats, kept->stats));
}

const struct fact_table ROUND_STATS_TABLE = {read_round_stats, save_round_stats};
