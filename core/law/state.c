/* Keeping a campaign's facts in order of key, and asking its source for those that it lacks. */
#include "law/state.h"

#include "law/facts.h"

#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

const char *const UPKEEP_NAMES[UPKEEP_COUNT] = {"players", "directors", "requests"};

void copy_text_into(char *array, size_t size, const char *text)
{
    size_t length = 0;
    while (length + 1 < size && text[length])
        length++;
    memmove(array, text, length);
    array[length] = '\0';
}

unsigned index_of_name_among(const char *const *names, size_t count, const char *name)
{
    for (unsigned index = 0; index < count; index++)
        if (names[index] && strcmp(names[index], name) == 0)
            return index;
    return 0;
}

static int compare_numbers(int64_t left, int64_t right)
{
    return (left > right) - (left < right);
}

static int compare_ids(const char *left, const char *right)
{
    return strcmp(left ? left : "", right ? right : "");
}

static int compare_owners(const struct fact_key *left, const struct fact_key *right)
{
    int order = compare_numbers(left->battle, right->battle);
    return order ? order : compare_ids(left->nation, right->nation);
}

static int compare_keys(const struct fact_key *left, const struct fact_key *right)
{
    int order = compare_owners(left, right);
    if (!order)
        order = compare_numbers(left->number, right->number);
    return order ? order : compare_ids(left->id, right->id);
}

/* Where the first fact stands whose key is not below this one. */
static size_t place_of(const struct facts *facts, const struct fact_key *key)
{
    size_t low = 0;
    size_t high = facts->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_keys(&facts->items[middle]->key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct fact *look_up(const struct facts *facts, const struct fact_key *key)
{
    size_t place = place_of(facts, key);
    bool found = place < facts->count && compare_keys(&facts->items[place]->key, key) == 0;
    return found ? facts->items[place] : NULL;
}

static void insert(struct facts *facts, size_t place, struct fact *fact)
{
    if (facts->count == facts->capacity) {
        facts->capacity = facts->capacity ? 2 * facts->capacity : 8;
        facts->items = herald_reallocate(facts->items, facts->capacity, sizeof(struct fact *));
    }
    memmove(&facts->items[place + 1], &facts->items[place],
            (facts->count - place) * sizeof(struct fact *));
    facts->items[place] = fact;
    facts->count++;
}

void facts_append(struct facts *facts, struct fact *fact)
{
    insert(facts, facts->count, fact);
}

struct facts facts_copy(const struct facts *facts)
{
    struct facts copy = {0};
    for (size_t index = 0; index < facts->count; index++)
        facts_append(&copy, facts->items[index]);
    return copy;
}

void facts_free(struct facts *facts)
{
    free(facts->items);
    *facts = (struct facts){0};
}

void campaign_init(struct campaign *campaign, const struct fact_source *source)
{
    *campaign = (struct campaign){.hash = NO_HASH, .source = source};
}

void campaign_release(struct campaign *campaign)
{
    for (enum fact_kind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        for (size_t index = 0; index < campaign->known[kind].count; index++)
            fact_free(campaign->known[kind].items[index]);
        facts_free(&campaign->known[kind]);
        facts_free(&campaign->changed[kind]);
    }
    herald_rules_release(campaign->rules);
    campaign->rules = NULL;
    json_decref(campaign->sequel.filings);
    campaign->sequel = (struct sequel){0};
    replace_json(&campaign->approval.changes, NULL);
}

static struct fact *add_known(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    struct facts *known = &campaign->known[kind];
    struct fact *fact = fact_new(kind, key);
    insert(known, place_of(known, &key), fact);
    return fact;
}

void *campaign_recall(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    return look_up(&campaign->known[kind], &key) ? NULL : add_known(campaign, kind, key);
}

void *campaign_find(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    struct fact *fact = look_up(&campaign->known[kind], &key);
    if (!fact) {
        campaign->source->find(campaign, kind, key);
        fact = look_up(&campaign->known[kind], &key);
    }
    return fact && !fact->removed ? fact : NULL;
}

struct facts campaign_facts(struct campaign *campaign, enum fact_kind kind, struct fact_key within)
{
    struct fact_key listing = {within.battle, within.nation, .number = kind};
    if (campaign_recall(campaign, FACT_LISTED, listing))
        campaign->source->list(campaign, kind, within);

    const struct facts *known = &campaign->known[kind];
    struct facts listed = {0};
    for (size_t place = place_of(known, &within); place < known->count; place++) {
        struct fact *fact = known->items[place];
        if (compare_owners(&fact->key, &within) != 0)
            break;
        if (!fact->removed)
            facts_append(&listed, fact);
    }
    return listed;
}

void *campaign_add(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    struct fact *fact = look_up(&campaign->known[kind], &key);
    if (fact) {
        fact_clear(fact);
        fact->removed = false;
    } else {
        fact = add_known(campaign, kind, key);
    }
    campaign_change(campaign, fact);
    return fact;
}

void campaign_change(struct campaign *campaign, struct fact *fact)
{
    struct facts *changed = &campaign->changed[fact->kind];
    if (!fact->changed)
        facts_append(changed, fact);
    fact->changed = true;
}

/* It stays until it is settled, or the source would give it back. */
void campaign_remove(struct campaign *campaign, struct fact *fact)
{
    campaign_change(campaign, fact);
    fact->removed = true;
}

void campaign_forget(struct campaign *campaign, struct fact *fact)
{
    struct facts *known = &campaign->known[fact->kind];
    size_t place = place_of(known, &fact->key);
    known->count--;
    memmove(&known->items[place], &known->items[place + 1],
            (known->count - place) * sizeof(struct fact *));
    fact_free(fact);
}

void campaign_settle(struct campaign *campaign)
{
    for (enum fact_kind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        struct facts *changed = &campaign->changed[kind];
        for (size_t index = 0; index < changed->count; index++) {
            changed->items[index]->changed = false;
            if (changed->items[index]->removed)
                campaign_forget(campaign, changed->items[index]);
        }
        changed->count = 0;
    }
}

void campaign_advance(struct campaign *campaign, const char *hash, const char *time)
{
    campaign->seq++;
    copy_text(campaign->hash, hash);
    copy_text(campaign->time, time);
}

const struct herald_rules *campaign_rules(struct campaign *campaign, struct herald_error *error)
{
    if (!campaign->rules)
        campaign->rules = campaign->source->find_rules(campaign, campaign->rules_entry, error);
    return campaign->rules;
}
