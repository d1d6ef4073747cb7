/* Rate limits by key. A key is remembered by one number: when it will have earned everything back.
 */
#include "http/throttle.h"

#include "host/clock.h"

#include <herald/memory.h>
#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROWS = 2048,
    SLOTS_IN_ROW = 8,
};

struct slot {
    uint64_t hash;
    int64_t rested_at;
};

struct throttle {
    int64_t cost;   /* the time that earns one action; 0 for no limit */
    int64_t credit; /* how far past now a key's rested_at may go */
    unsigned char secret[crypto_shorthash_KEYBYTES]; /* so that nobody can aim at another's row */
    pthread_mutex_t lock;
    struct slot rows[ROWS][SLOTS_IN_ROW];
};

struct throttle *throttle_new(unsigned count, unsigned seconds)
{
    struct throttle *throttle = herald_allocate_zeroed(1, sizeof *throttle);
    throttle->cost = count ? seconds * ONE_SECOND / count : 0;
    throttle->credit = throttle->cost * count;
    randombytes_buf(throttle->secret, sizeof throttle->secret);
    pthread_mutex_init(&throttle->lock, NULL);
    return throttle;
}

void throttle_free(struct throttle *throttle)
{
    if (!throttle)
        return;
    pthread_mutex_destroy(&throttle->lock);
    free(throttle);
}

/* A new key takes the slot that owes least, so a flood of keys frees none that is being held back.
 */
static struct slot *slot_of(struct throttle *throttle, const char *key)
{
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)key, strlen(key),
                     throttle->secret);
    struct slot *row = throttle->rows[hash % ROWS];
    struct slot *lightest = row;
    for (struct slot *slot = row; slot < row + SLOTS_IN_ROW; slot++) {
        if (slot->hash == hash)
            return slot;
        if (slot->rested_at < lightest->rested_at)
            lightest = slot;
    }
    *lightest = (struct slot){.hash = hash};
    return lightest;
}

unsigned throttle_take(struct throttle *throttle, const char *key)
{
    if (!throttle->cost)
        return 0;
    pthread_mutex_lock(&throttle->lock);
    int64_t now = microseconds_now();
    struct slot *slot = slot_of(throttle, key);
    int64_t rested_at = (slot->rested_at > now ? slot->rested_at : now) + throttle->cost;
    int64_t wait = rested_at - now - throttle->credit;
    if (wait <= 0)
        slot->rested_at = rested_at;
    pthread_mutex_unlock(&throttle->lock);
    return wait <= 0 ? 0 : (unsigned)((wait + ONE_SECOND - 1) / ONE_SECOND);
}

void throttle_charge(struct throttle *throttle, const char *key, unsigned count)
{
    if (!throttle->cost)
        return;
    pthread_mutex_lock(&throttle->lock);
    int64_t now = microseconds_now();
    struct slot *slot = slot_of(throttle, key);
    slot->rested_at = (slot->rested_at > now ? slot->rested_at : now) + throttle->cost * count;
    pthread_mutex_unlock(&throttle->lock);
}

void throttle_refund(struct throttle *throttle, const char *key)
{
    if (!throttle->cost)
        return;
    pthread_mutex_lock(&throttle->lock);
    slot_of(throttle, key)->rested_at -= throttle->cost;
    pthread_mutex_unlock(&throttle->lock);
}
