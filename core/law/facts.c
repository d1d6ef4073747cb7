/* Making, finding and freeing each kind of fact. */
#include "law/facts.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

const char *const OFFICE_NAMES[OFFICE_COUNT] = {"never", "active", "revoked", "banned"};
const char *const ACTION_STATUS_NAMES[ACTION_STATUS_COUNT] = {"pending", "rolled", "rejected",
                                                              "withdrawn", "lapsed"};
const char *const REQUEST_STATUS_NAMES[REQUEST_STATUS_COUNT] = {"pending", "approved", "rejected",
                                                                "withdrawn", "lapsed"};
const char *const BATTLE_STATUS_NAMES[BATTLE_STATUS_COUNT] = {"requested", "open", "declined",
                                                              "closed"};
const char *const MOVE_NAMES[MOVE_COUNT] = {"none", "orders", "secret-orders", "passed"};
const char *const ATTACK_STATUS_NAMES[ATTACK_STATUS_COUNT] = {"pending",  "approved",  "rolled",
                                                              "rejected", "withdrawn", "lapsed"};

static void release_nation(void *fact)
{
    struct nation *nation = fact;
    free(nation->name);
    json_decref(nation->players);
    json_decref(nation->stats);
    json_decref(nation->holds);
    free(nation->open_battles);
}

static void release_technology(void *fact)
{
    struct technology *technology = fact;
    free(technology->name);
    json_decref(technology->grants);
}

static void release_unit(void *fact)
{
    struct unit *unit = fact;
    free(unit->name);
    free(unit->location);
    json_decref(unit->details);
    json_decref(unit->own_stats);
    json_decref(unit->stats);
}

static void release_action(void *fact)
{
    struct action *action = fact;
    json_decref(action->filing);
}

static void release_request(void *fact)
{
    struct request *request = fact;
    json_decref(request->filing);
}

static void release_battle(void *fact)
{
    struct battle *battle = fact;
    for (size_t index = 0; index < battle->combatant_count; index++)
        json_decref(battle->combatants[index].forces);
    free(battle->combatants);
    json_decref(battle->departed);
}

static void release_round_stats(void *fact)
{
    struct round_stats *kept = fact;
    json_decref(kept->stats);
}

static void release_attack(void *fact)
{
    struct attack *attack = fact;
    json_decref(attack->filing);
    json_decref(attack->input);
    herald_rules_release(attack->rules);
}

static void release_order_set(void *fact)
{
    struct order_set *set = fact;
    json_decref(set->commitments);
}

static const struct {
    size_t size;
    void (*release)(void *fact); /* what it owns; NULL if nothing */
} KINDS[FACT_KIND_COUNT] = {
    [FACT_PERSON] = {sizeof(struct person)},
    [FACT_NATION] = {sizeof(struct nation), release_nation},
    [FACT_TECHNOLOGY] = {sizeof(struct technology), release_technology},
    [FACT_HOLDING] = {sizeof(struct holding)},
    [FACT_UNIT] = {sizeof(struct unit), release_unit},
    [FACT_ACTION] = {sizeof(struct action), release_action},
    [FACT_REQUEST] = {sizeof(struct request), release_request},
    [FACT_BATTLE] = {sizeof(struct battle), release_battle},
    [FACT_ROUND_STATS] = {sizeof(struct round_stats), release_round_stats},
    [FACT_ATTACK] = {sizeof(struct attack), release_attack},
    [FACT_SECRET] = {sizeof(struct secret)},
    [FACT_ORDER_SET] = {sizeof(struct order_set), release_order_set},
    [FACT_LISTED] = {sizeof(struct fact)},
};

struct fact *fact_new(enum fact_kind kind, struct fact_key key)
{
    struct fact *fact = herald_allocate_zeroed(1, KINDS[kind].size);
    fact->kind = kind;
    fact->key = key;
    fact->key.nation = key.nation ? herald_copy_text(key.nation) : NULL;
    fact->key.id = key.id ? herald_copy_text(key.id) : NULL;
    return fact;
}

void fact_clear(struct fact *fact)
{
    if (KINDS[fact->kind].release)
        KINDS[fact->kind].release(fact);
    memset(fact + 1, 0, KINDS[fact->kind].size - sizeof *fact);
}

void fact_free(struct fact *fact)
{
    fact_clear(fact);
    free((char *)fact->key.nation);
    free((char *)fact->key.id);
    free(fact);
}

void *fact_first(struct facts *facts)
{
    facts->cursor = 0;
    return fact_next(facts);
}

void *fact_next(struct facts *facts)
{
    return facts->cursor < facts->count ? facts->items[facts->cursor++] : NULL;
}

void replace_text(char **field, const char *text)
{
    char *copy = herald_copy_text(text);
    free(*field);
    *field = copy;
}

void replace_json(json_t **field, json_t *json)
{
    json_decref(*field);
    *field = json;
}

struct person *find_person(struct campaign *campaign, const char *user)
{
    return campaign_find(campaign, FACT_PERSON, (struct fact_key){.id = user});
}

struct nation *find_nation(struct campaign *campaign, const char *id)
{
    return campaign_find(campaign, FACT_NATION, (struct fact_key){.id = id});
}

struct technology *find_technology(struct campaign *campaign, const char *id)
{
    return campaign_find(campaign, FACT_TECHNOLOGY, (struct fact_key){.id = id});
}

struct holding *find_holding(struct campaign *campaign, const char *nation, const char *technology)
{
    return campaign_find(campaign, FACT_HOLDING,
                         (struct fact_key){.nation = nation, .id = technology});
}

struct unit *find_unit(struct campaign *campaign, const char *id)
{
    return campaign_find(campaign, FACT_UNIT, (struct fact_key){.id = id});
}

struct action *find_action(struct campaign *campaign, const char *nation, int64_t number)
{
    struct fact_key key = {.nation = nation, .number = number};
    return campaign_find(campaign, FACT_ACTION, key);
}

struct request *find_request(struct campaign *campaign, int64_t id)
{
    return campaign_find(campaign, FACT_REQUEST, (struct fact_key){.number = id});
}

struct battle *find_battle(struct campaign *campaign, int64_t id)
{
    return campaign_find(campaign, FACT_BATTLE, (struct fact_key){.number = id});
}

struct round_stats *find_round_stats(struct campaign *campaign, int64_t battle, const char *unit)
{
    return campaign_find(campaign, FACT_ROUND_STATS, (struct fact_key){battle, .id = unit});
}

struct attack *find_attack(struct campaign *campaign, int64_t battle, int64_t id)
{
    return campaign_find(campaign, FACT_ATTACK, (struct fact_key){battle, .number = id});
}

struct secret *find_secret(struct campaign *campaign, int64_t id)
{
    return campaign_find(campaign, FACT_SECRET, (struct fact_key){.number = id});
}

struct order_set *find_order_set(struct campaign *campaign, int64_t battle, int64_t id)
{
    return campaign_find(campaign, FACT_ORDER_SET, (struct fact_key){battle, .number = id});
}
