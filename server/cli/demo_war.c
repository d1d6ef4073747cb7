/* From a sample war to a campaign with a battle under way. */
#include "cli/demo_war.h"

#include "host/entropy.h"
#include "ledger/directing.h"
#include "ledger/orders.h"

const char *const DEMO_USERS[DEMO_ROLE_COUNT] = {"owner", "director", "player-one", "player-two"};

static json_t *part(const json_t *war, const char *name)
{
    return json_object_get(war, name);
}

bool demo_submit_as(struct act *act, enum demo_role role, const struct entry_type *type,
                    const json_t *request)
{
    act_become(act, DEMO_USERS[role]);
    return ledger_submit(act, type, request);
}

static bool submit_each(struct act *act, const struct entry_type *type, const json_t *requests)
{
    size_t index;
    json_t *request;
    json_array_foreach (requests, index, request)
        if (!(type ? ledger_submit(act, type, request) : ledger_acquire_technology(act, request)))
            return false;
    return true;
}

static bool raise_armies(struct act *act, json_t *war)
{
    for (size_t side = 0; side < 2; side++)
        json_object_set_new(json_array_get(part(war, "nations"), side), "players",
                            json_pack("[s]", DEMO_USERS[DEMO_FIRST_PLAYER + side]));
    json_auto_t *director = json_pack("{s:s}", "user", DEMO_USERS[DEMO_DIRECTOR]);
    return demo_submit_as(act, DEMO_OWNER, &ENTRY_CAMPAIGN_CREATED, part(war, "campaign")) &&
           ledger_submit(act, &ENTRY_DIRECTOR_DESIGNATED, director) &&
           submit_each(act, &ENTRY_NATION_CREATED, part(war, "nations")) &&
           submit_each(act, &ENTRY_TECHNOLOGY_CREATED, part(war, "technologies")) &&
           submit_each(act, NULL, part(war, "holdings")) &&
           submit_each(act, &ENTRY_UNIT_RAISED, part(war, "units"));
}

static bool open_battle(struct act *act, json_t *war)
{
    const json_t *nations = part(war, "nations");
    json_object_set_new(part(war, "battle"), "sides",
                        json_pack("[[O], [O]]", part(json_array_get(nations, 0), "id"),
                                  part(json_array_get(nations, 1), "id")));
    return demo_submit_as(act, DEMO_FIRST_PLAYER, &ENTRY_BATTLE_REQUESTED, part(war, "battle")) &&
           demo_submit_as(act, DEMO_DIRECTOR, &ENTRY_BATTLE_ACCEPTED, NULL) &&
           ledger_submit(act, &ENTRY_ROUND_BEGUN, NULL);
}

bool demo_open_war(struct act *act, json_t *war, const json_t *rules)
{
    json_object_update(part(war, "campaign"), (json_t *)rules);
    return raise_armies(act, war) && open_battle(act, war);
}

void demo_add_nonce(json_t *attack)
{
    char nonce[17];
    random_hex(nonce, sizeof nonce);
    json_object_set_new(attack, "nonce", json_string(nonce));
}

bool demo_file_attack(struct act *act, json_t *attack)
{
    demo_add_nonce(attack);
    return demo_submit_as(act, DEMO_FIRST_PLAYER, &ENTRY_ATTACK_FILED, attack) ||
           demo_submit_as(act, DEMO_SECOND_PLAYER, &ENTRY_ATTACK_FILED, attack);
}

bool demo_open_fire(struct act *act, const json_t *war)
{
    size_t index;
    json_t *attack;
    json_array_foreach (part(war, "attacks"), index, attack)
        if (!demo_file_attack(act, attack))
            return false;
    act_become(act, DEMO_USERS[DEMO_DIRECTOR]);
    return act_take_attack(act, 1) && roll_attack(act);
}

static bool order_in_secret(struct act *act, enum demo_role player, json_t *attack)
{
    json_auto_t *request = json_pack("{s:b}", "secret", true);
    json_auto_t *filings = json_pack("[o]", json_copy(attack));
    demo_add_nonce(json_array_get(filings, 0));
    json_object_set_new(json_array_get(filings, 0), "note",
                        json_string("Again, under cover of night."));
    act_become(act, DEMO_USERS[player]);
    return give_orders(act, request, filings) != 0;
}

bool demo_give_secret_orders(struct act *act, const json_t *war)
{
    return order_in_secret(act, DEMO_FIRST_PLAYER, json_array_get(part(war, "attacks"), 0)) &&
           order_in_secret(act, DEMO_SECOND_PLAYER, json_array_get(part(war, "attacks"), 1));
}
