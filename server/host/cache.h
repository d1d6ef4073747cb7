/* Answers that are costly to work out, shared by every thread. Each is found by a hash of all that
 * it depends on, so none goes stale when a transaction is undone. The least used makes way. */
#ifndef SERVER_HOST_CACHE_H
#define SERVER_HOST_CACHE_H

#include <herald/log.h>
#include <pthread.h>
#include <stdint.h>

enum {
    CACHE_SIZE = 128 /* more than one page of a list can need */
};

/* Start with {retain, release, PTHREAD_MUTEX_INITIALIZER}. */
struct cache {
    void *(*retain)(void *answer);
    void (*release)(void *answer);

    pthread_mutex_t lock; /* over all below */
    uint64_t uses;
    struct cached {
        char hash[HERALD_HEX_SIZE];
        void *answer;
        uint64_t last_use;
    } slots[CACHE_SIZE];
};

/* A reference of the caller's own, or NULL. */
void *cache_find(struct cache *cache, const char *hash);

/* Takes a reference of its own. */
void cache_keep(struct cache *cache, const char *hash, void *answer);

#endif
