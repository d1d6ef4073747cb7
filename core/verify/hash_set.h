/* The hashes that a log has used, each with the entry that used it. Start with {0}. */
#ifndef HERALD_VERIFY_HASH_SET_H
#define HERALD_VERIFY_HASH_SET_H

#include <stddef.h>
#include <stdint.h>

/* A long log has hundreds of thousands, so they are packed as bytes, and found by small slots. */
struct hash_set {
    struct used_hash *used;
    size_t count;
    uint32_t *slots; /* a place in `used` plus one, or 0 */
    size_t slot_count;
};

/* The entry that used a hash of 64 hex characters, or 0. */
int64_t hash_set_find(const struct hash_set *set, const char *hash);

/* The hash must be new. */
void hash_set_add(struct hash_set *set, const char *hash, int64_t entry);

void hash_set_free(struct hash_set *set);

#endif
