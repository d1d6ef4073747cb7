/* A set of hashes, by open addressing. */
#include "verify/hash_set.h"

#include <herald/memory.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_BYTES = 32,
    FIRST_SLOT_COUNT = 64,
};

struct used_hash {
    unsigned char bytes[HASH_BYTES];
    int64_t entry;
};

static struct used_hash from_hex(const char *hash, int64_t entry)
{
    struct used_hash used = {.entry = entry};
    sodium_hex2bin(used.bytes, HASH_BYTES, hash, strlen(hash), NULL, NULL, NULL);
    return used;
}

/* A forger need not have hashed anything, and could give bytes that all fall in one slot. */
static uint32_t *slot_for(const struct hash_set *set, const struct used_hash *sought)
{
    static const unsigned char KEY[crypto_shorthash_KEYBYTES] = {0};
    uint64_t place;
    crypto_shorthash((unsigned char *)&place, sought->bytes, HASH_BYTES, KEY);
    for (;; place++) {
        uint32_t *slot = &set->slots[place % set->slot_count];
        if (!*slot || memcmp(set->used[*slot - 1].bytes, sought->bytes, HASH_BYTES) == 0)
            return slot;
    }
}

int64_t hash_set_find(const struct hash_set *set, const char *hash)
{
    if (!set->count)
        return 0;
    struct used_hash sought = from_hex(hash, 0);
    uint32_t found = *slot_for(set, &sought);
    return found ? set->used[found - 1].entry : 0;
}

static void grow(struct hash_set *set)
{
    set->slot_count = set->slot_count ? 2 * set->slot_count : FIRST_SLOT_COUNT;
    set->used = herald_reallocate(set->used, set->slot_count / 2, sizeof *set->used);
    free(set->slots);
    set->slots = herald_allocate_zeroed(set->slot_count, sizeof *set->slots);
    for (uint32_t place = 0; place < set->count; place++)
        *slot_for(set, &set->used[place]) = place + 1;
}

void hash_set_add(struct hash_set *set, const char *hash, int64_t entry)
{
    if (set->count == set->slot_count / 2)
        grow(set);
    struct used_hash used = from_hex(hash, entry);
    set->used[set->count++] = used;
    *slot_for(set, &used) = (uint32_t)set->count;
}

void hash_set_free(struct hash_set *set)
{
    free(set->used);
    free(set->slots);
}
