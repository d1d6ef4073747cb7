/* Seeds for orders and plain rolls, and contents for what is opened. */
#include "ledger/secret_drafts.h"

#include "law/secrets.h"
#include "ledger/secret_store.h"

bool draft_orders(struct draft *draft)
{
    const char *commitment = draft->act->battle->next_commitment.hash;
    json_object_update_missing_new(draft->data, json_pack("{s:s}", "commitment", commitment));
    draft_draw_seed(draft, draft->data);
    return true;
}

bool draft_plain_roll(struct draft *draft)
{
    json_object_update_missing_new(draft->data, json_pack("{s:s}", "nonce", ""));
    draft_reveal_seed(draft, draft->act->campaign->next_commitment.hash);
    draft_draw_seed(draft, draft->data);
    return true;
}

/* The text that a secret held keeps its salt, and so its hash. */
static void take_text_of(struct draft *draft, const json_t *holder)
{
    draft->kept_text = secret_text(draft->act, holder);
    draft->text = json_string_value(json_object_get(draft->kept_text, "body"));
}

/* For one that is not closed there is no content, and the law says why. */
bool draft_opening(struct draft *draft)
{
    json_auto_t *content = secret_content(draft->act, herald_integer_at(draft->data, "secret"));
    json_object_set(draft->data, "content", content);
    take_text_of(draft, content);
    return true;
}

bool draft_roll_opening(struct draft *draft)
{
    const struct secret *roll =
        find_secret(draft->act->campaign, herald_integer_at(draft->data, "secret"));
    if (roll)
        draft_reveal_seed(draft, roll->commitment.hash);
    return draft_opening(draft);
}

static bool refuse_lost_seed(struct act *act)
{
    return refuse(act, HERALD_INTERNAL, "", "The seed of these orders could not be read.");
}

bool draft_ordered_attack(struct draft *draft)
{
    struct act *act = draft->act;
    const struct sequel *sequel = &act->campaign->sequel;
    const struct order_set *set = find_order_set(act->campaign, sequel->battle, sequel->orders);
    const json_t *filing = json_array_get(sequel->filings, 0);
    char seed[HERALD_HEX_SIZE];
    char commitment[HERALD_HEX_SIZE];
    seed_of(act, set->commitment.hash, seed);
    if (!order_seed(seed, herald_integer_at(filing, "order"), seed) ||
        !herald_commitment(seed, commitment))
        return refuse_lost_seed(act);
    json_object_set_new(draft->data, "commitment", json_string(commitment));
    if (sequel->was_secret)
        take_text_of(draft, filing);
    return true;
}

bool draft_end_of_ordered_attack(struct draft *draft, const struct order_set *set)
{
    struct act *act = draft->act;
    char sets_seed[HERALD_HEX_SIZE];
    char seed[HERALD_HEX_SIZE];
    seed_of(act, set->commitment.hash, sets_seed);
    if (!order_seed(sets_seed, herald_integer_at(act->attack->filing, "order"), seed))
        return refuse_lost_seed(act);
    json_object_set_new(draft->data, "seed", json_string(seed));
    if (set->unended == 1) {
        json_object_set_new(draft->data, "orders_seed", json_string(sets_seed));
        copy_text(draft->spent_seed, set->commitment.hash);
    }
    return true;
}
