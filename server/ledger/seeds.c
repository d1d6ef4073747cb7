/* Seeds, which are kept from their commitment until they are revealed. */
#include "ledger/draft.h"

#include "host/entropy.h"

void draft_draw_seed(struct draft *draft, json_t *holder)
{
    char commitment[HERALD_HEX_SIZE] = NO_HASH;
    if (!draft->is_trial) {
        char seed[HERALD_HEX_SIZE];
        random_hex(seed, sizeof seed);
        herald_commitment(seed, commitment);
        if (!draft->drawn_seeds)
            draft->drawn_seeds = json_object();
        json_object_set_new(draft->drawn_seeds, commitment, json_string(seed));
    }
    json_object_set_new(holder, "next_commitment", json_string(commitment));
}

void seed_of(struct act *act, const char *commitment, char seed[HERALD_HEX_SIZE])
{
    rows_auto row = store_query(
        act->db, "SELECT seed FROM seeds WHERE campaign = :campaign AND commitment = :commitment",
        IN_CAMPAIGN(act), BIND(commitment, commitment));
    copy_text_into(seed, HERALD_HEX_SIZE, rows_next(&row) ? row_text(&row, 0) : "");
}

void draft_reveal_seed(struct draft *draft, const char *commitment)
{
    if (draft->is_trial)
        return;
    char seed[HERALD_HEX_SIZE];
    seed_of(draft->act, commitment, seed);
    json_object_set_new(draft->data, "seed", json_string(seed));
    copy_text(draft->spent_seed, commitment);
}

void draft_store_seeds(const struct draft *draft)
{
    struct act *act = draft->act;
    if (draft->spent_seed[0])
        store_run(act->db,
                  "DELETE FROM seeds WHERE campaign = :campaign AND commitment = :commitment",
                  IN_CAMPAIGN(act), BIND(commitment, draft->spent_seed));
    const char *commitment;
    json_t *seed;
    json_object_foreach (draft->drawn_seeds, commitment, seed)
        store_run(act->db,
                  "INSERT INTO seeds (campaign, commitment, seed)"
                  " VALUES (:campaign, :commitment, :seed)",
                  IN_CAMPAIGN(act), BIND(commitment, commitment),
                  BIND(seed, json_string_value(seed)));
}
