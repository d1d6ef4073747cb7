/* The attacks of a set of orders: that each is filed as it was ordered, and that their seeds all
 * come from the one that was committed to before the set arrived. */
#include "law/secrets.h"

#include "law/types.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

bool order_seed(const char *seed, int64_t place, char derived[HERALD_HEX_SIZE])
{
    unsigned char key[crypto_auth_hmacsha256_KEYBYTES];
    size_t size = 0;
    if (sodium_hex2bin(key, sizeof key, seed, strlen(seed), NULL, &size, NULL) != 0 ||
        size != sizeof key)
        return false;
    char label[sizeof "herald-orders-1:9223372036854775807"];
    snprintf(label, sizeof label, "herald-orders-1:%lld", (long long)place);
    unsigned char bytes[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256(bytes, (const unsigned char *)label, strlen(label), key);
    sodium_bin2hex(derived, HERALD_HEX_SIZE, bytes, sizeof bytes);
    return true;
}

bool require_sequel(struct deed *deed, const struct entry_type *type)
{
    const struct sequel *sequel = &deed->campaign->sequel;
    bool same_battle = herald_integer_at(deed->data, "battle") == sequel->battle;
    if (json_array_size(sequel->filings))
        return (type == &ENTRY_ATTACK_FILED && same_battle) ||
               deny(deed, HERALD_WRONG_STATE, "",
                    "An attack of the orders of entry %lld is left out.",
                    (long long)sequel->orders);
    return !sequel->opening || (type == &ENTRY_ORDERS_OPENED && same_battle) ||
           deny(deed, HERALD_WRONG_STATE, "",
                "The orders of battle %lld are being opened, and a nation's are left out.",
                (long long)sequel->battle);
}

json_t *orders_take_due(struct deed *deed)
{
    static const char *const ORDERED[] = {"order",     "action",    "attackers",
                                          "defenders", "situation", "repeat",
                                          "post_url",  "nonce",     "next_commitment"};
    struct sequel *sequel = &deed->campaign->sequel;
    json_t *filing = json_array_get(sequel->filings, 0);
    if (strcmp(deed->actor.name, sequel->author) != 0) {
        deny(deed, HERALD_FORBIDDEN, "", "Orders are filed by their author, %s.", sequel->author);
        return NULL;
    }
    if (sequel->was_secret && strcmp(deed->text_hash, herald_text_at(filing, "text")) != 0) {
        deny(deed, HERALD_BAD_TEXT, "", "Its note is not the one that the secret held.");
        return NULL;
    }
    deed_derive(deed, "orders", json_integer(sequel->orders));
    deed_derive(deed, "secret", sequel->was_secret ? json_true() : NULL);
    for (size_t index = 0; index < sizeof ORDERED / sizeof *ORDERED; index++)
        deed_derive(deed, ORDERED[index], json_incref(json_object_get(filing, ORDERED[index])));

    struct order_set *set = find_order_set(deed->campaign, sequel->battle, sequel->orders);
    json_object_set(set->commitments, herald_text_at(deed->data, "commitment"),
                    json_object_get(filing, "order"));
    set->unended++;
    campaign_change(deed->campaign, &set->fact);
    json_incref(filing);
    json_array_remove(sequel->filings, 0);
    return filing;
}

struct order_set *orders_of_attack(struct campaign *campaign, const struct attack *attack)
{
    int64_t id = herald_integer_at(attack->filing, "orders");
    return id ? find_order_set(campaign, attack->fact.key.battle, id) : NULL;
}

static bool gives_every_seed(const struct order_set *set, const char *seed)
{
    char hash[HERALD_HEX_SIZE];
    if (!herald_commitment(seed, hash) || strcmp(hash, set->commitment.hash) != 0)
        return false;
    const char *commitment;
    json_t *place;
    json_object_foreach (set->commitments, commitment, place) {
        char derived[HERALD_HEX_SIZE];
        if (!order_seed(seed, json_integer_value(place), derived) ||
            !herald_commitment(derived, hash) || strcmp(hash, commitment) != 0)
            return false;
    }
    return true;
}

bool require_orders_seed(struct deed *deed)
{
    const struct order_set *set = orders_of_attack(deed->campaign, deed->attack);
    if (!set || set->unended > 1) {
        deed_derive(deed, "orders_seed", NULL);
        return true;
    }
    return gives_every_seed(set, herald_text_at(deed->data, "orders_seed")) ||
           deny(deed, HERALD_BAD_SEED, "/orders_seed",
                "The seeds of these orders do not all come from the one that entry %lld committed "
                "to, so they could have been drawn after the orders were seen.",
                (long long)set->commitment.entry);
}

void orders_count_ended(struct campaign *campaign, const struct attack *attack)
{
    struct order_set *set = orders_of_attack(campaign, attack);
    if (!set)
        return;
    campaign_change(campaign, &set->fact);
    if (--set->unended == 0)
        campaign_remove(campaign, &set->fact);
}
