/* Finding and replacing cached answers. */
#include "host/cache.h"

#include <stdio.h>
#include <string.h>

void *cache_find(struct cache *cache, const char *hash)
{
    void *answer = NULL;
    pthread_mutex_lock(&cache->lock);
    for (struct cached *slot = cache->slots; !answer && slot < cache->slots + CACHE_SIZE; slot++) {
        if (slot->answer && strcmp(slot->hash, hash) == 0) {
            slot->last_use = ++cache->uses;
            answer = cache->retain(slot->answer);
        }
    }
    pthread_mutex_unlock(&cache->lock);
    return answer;
}

void cache_keep(struct cache *cache, const char *hash, void *answer)
{
    pthread_mutex_lock(&cache->lock);
    struct cached *stalest = cache->slots;
    for (struct cached *slot = cache->slots; slot < cache->slots + CACHE_SIZE; slot++)
        if (slot->last_use < stalest->last_use)
            stalest = slot;
    if (stalest->answer)
        cache->release(stalest->answer);
    snprintf(stalest->hash, sizeof stalest->hash, "%s", hash);
    stalest->answer = cache->retain(answer);
    stalest->last_use = ++cache->uses;
    pthread_mutex_unlock(&cache->lock);
}
