/* Attacks and their seals in the tables. */
#include "projection/fact_tables.h"

#include "law/attacks.h"

static void read_seals(struct projection *projection, struct attack *attack)
{
    enum {
        PARTY,
        USER,
        HASH,
        SECRET
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT side, user, hash, secret FROM seals"
        " WHERE campaign = :campaign AND battle = :battle AND attack = :attack",
        IN_CAMPAIGN(projection), BIND(battle, attack->fact.key.battle), BIND(attack, attack->id));
    while (rows_next(&row)) {
        struct seal *seal = &attack->seals[row_integer(&row, PARTY) ? DEFENDER : ATTACKER];
        row_copy(&row, USER, seal->user);
        row_copy(&row, HASH, seal->hash);
        row_copy(&row, SECRET, seal->secret);
    }
}

static void read_attack(struct projection *projection, struct campaign *campaign,
                        struct fact_key key)
{
    enum {
        STATUS,
        ROUND,
        FILED_BY,
        ATTACKER_SIDE,
        DEFENDER_SIDE,
        COMMITMENT_ENTRY,
        RULES_ENTRY,
        FILING,
        INPUT,
        ROLLED_BY,
        DISPUTE
    };
    rows_auto row = store_query(
        projection->db,
        "SELECT status, round, filed_by, attacker_side, defender_side, commitment_entry,"
        "       rules_entry, filing, input, rolled_by, dispute"
        "  FROM attacks WHERE campaign = :campaign AND battle = :battle AND id = :id",
        IN_CAMPAIGN(projection), BIND(battle, key.battle), BIND(id, key.number));
    struct attack *attack = rows_next(&row) ? campaign_recall(campaign, FACT_ATTACK, key) : NULL;
    if (!attack)
        return;
    attack->id = key.number;
    attack->status = index_of_name(ATTACK_STATUS_NAMES, row_text(&row, STATUS));
    attack->round = row_integer(&row, ROUND);
    row_copy(&row, FILED_BY, attack->filed_by);
    attack->sides[ATTACKER] = row_integer(&row, ATTACKER_SIDE);
    attack->sides[DEFENDER] = row_integer(&row, DEFENDER_SIDE);
    attack->commitment_entry = row_integer(&row, COMMITMENT_ENTRY);
    attack->rules_entry = row_integer(&row, RULES_ENTRY);
    attack->filing = row_json(&row, FILING);
    attack->input = row_json(&row, INPUT);
    row_copy(&row, ROLLED_BY, attack->rolled_by);
    attack->dispute = index_of_name(DISPUTE_NAMES, row_text(&row, DISPUTE));
    read_seals(projection, attack);
}

static void read_attacks(struct projection *projection, struct campaign *campaign,
                         struct fact_range range)
{
    int64_t battle = range.first.battle;
    if (!range.listing) {
        read_attack(projection, campaign, range.first);
        return;
    }
    rows_auto row = store_query(projection->db,
                                "SELECT id FROM attacks INDEXED BY attacks_unrolled"
                                " WHERE campaign = :campaign AND battle = :battle"
                                "   AND status IN ('pending', 'approved')",
                                IN_CAMPAIGN(projection), BIND(battle, battle));
    while (rows_next(&row))
        read_attack(projection, campaign,
                    (struct fact_key){battle, .number = row_integer(&row, 0)});
}

static void save_seals(struct projection *projection, const struct attack *attack)
{
    for (enum party party = ATTACKER; party < PARTY_COUNT; party++) {
        const struct seal *seal = &attack->seals[party];
        if (!seal->hash[0])
            continue;
        store_run(projection->db,
                  "REPLACE INTO seals (campaign, battle, attack, side, user, hash, secret) VALUES"
                  " (:campaign, :battle, :attack, :party, :user, :hash, nullif(:secret, ''))",
                  IN_CAMPAIGN(projection), BIND(battle, attack->fact.key.battle),
                  BIND(attack, attack->id), BIND(party, party), BIND(user, seal->user),
                  BIND(hash, seal->hash), BIND(secret, seal->secret));
    }
}

static void insert_attack(struct projection *projection, const struct attack *attack)
{
    store_run(projection->db,
              "INSERT OR IGNORE INTO attacks (campaign, battle, id, status, round, filed_by,"
              "       attacker_side, defender_side, commitment_entry, filing)"
              " VALUES (:campaign, :battle, :id, 'pending', :round, :filed_by,"
              "         :attacker_side, :defender_side, :commitment_entry, :filing)",
              IN_CAMPAIGN(projection), BIND(battle, attack->fact.key.battle), BIND(id, attack->id),
              BIND(round, attack->round), BIND(filed_by, attack->filed_by),
              BIND(attacker_side, attack->sides[ATTACKER]),
              BIND(defender_side, attack->sides[DEFENDER]),
              BIND(commitment_entry, attack->commitment_entry), BIND(filing, attack->filing));
}

/* False if it has no row yet. Once it has ended, its input is in the log alone. */
static bool update_attack(struct projection *projection, const struct attack *attack)
{
    return store_run(
        projection->db,
        "UPDATE attacks SET status = :status, round = :round,"
        "       rules_entry = :rules_entry, input = :input, rolled_by = nullif(:roller, '')"
        " WHERE campaign = :campaign AND battle = :battle AND id = :id",
        IN_CAMPAIGN(projection), BIND(battle, attack->fact.key.battle), BIND(id, attack->id),
        BIND(status, ATTACK_STATUS_NAMES[attack->status]), BIND(round, attack->round),
        BIND(rules_entry, attack->rules_entry), BIND(roller, attack->rolled_by),
        BIND(input, attack_has_ended(attack) ? NULL : attack->input));
}

/* An auditor knows little else of an attack by the time that it is disputed. */
static void save_dispute(struct projection *projection, const struct attack *attack)
{
    store_run(projection->db,
              "UPDATE attacks SET dispute = :dispute"
              " WHERE campaign = :campaign AND battle = :battle AND id = :id",
              IN_CAMPAIGN(projection), BIND(battle, attack->fact.key.battle), BIND(id, attack->id),
              BIND(dispute, DISPUTE_NAMES[attack->dispute]));
}

static void save_attack(struct projection *projection, const void *fact)
{
    const struct attack *attack = fact;
    if (attack->dispute != DISPUTE_NONE) {
        save_dispute(projection, attack);
        return;
    }
    if (attack->status == ATTACK_PENDING) {
        insert_attack(projection, attack);
    } else if (!update_attack(projection, attack)) {
        insert_attack(projection, attack);
        update_attack(projection, attack);
    }
    save_seals(projection, attack);
}

const struct fact_table ATTACK_TABLE = {read_attacks, save_attack};
