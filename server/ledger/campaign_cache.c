/* Holding campaigns between requests. */
#include "ledger/campaign_cache.h"

#include <string.h>

enum {
    BUDGET_BYTES = 16 << 20
};

static struct stored_campaign *take_out(struct campaign_cache *cache, size_t place)
{
    struct stored_campaign *stored = cache->held[place];
    cache->count--;
    for (; place < cache->count; place++)
        cache->held[place] = cache->held[place + 1];
    return stored;
}

void campaign_cache_empty(struct campaign_cache *cache)
{
    while (cache->count)
        stored_campaign_free(take_out(cache, cache->count - 1));
}

struct stored_campaign *campaign_cache_take(struct campaign_cache *cache, const char *id)
{
    if (cache->undone != store_times_undone(cache->db))
        campaign_cache_empty(cache);
    cache->undone = store_times_undone(cache->db);
    for (size_t place = cache->count; place-- > 0;)
        if (strcmp(cache->held[place]->campaign.id, id) == 0)
            return take_out(cache, place);
    return stored_campaign_open(cache->db, id);
}

static bool has_room_for(const struct campaign_cache *cache, const struct stored_campaign *stored)
{
    size_t weight = stored->weight;
    for (size_t place = 0; place < cache->count; place++)
        weight += cache->held[place]->weight;
    return cache->count < MOST_CAMPAIGNS_HELD && weight <= BUDGET_BYTES;
}

void campaign_cache_put_back(struct campaign_cache *cache, struct stored_campaign *stored)
{
    bool is_writers = stored->projection.db == cache->db;
    if (!is_writers || !stored->projection.key || stored->weight > BUDGET_BYTES) {
        stored_campaign_free(stored);
        return;
    }
    while (!has_room_for(cache, stored))
        stored_campaign_free(take_out(cache, 0));
    cache->held[cache->count++] = stored;
}
