/* Who holds the server's limited connections, and who gives way to a newcomer. Threads share it. */
#ifndef SERVER_HTTP_SLOTS_H
#define SERVER_HTTP_SLOTS_H

#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

struct http_slot {
    int socket; /* open for as long as the slot is held */
    struct in6_addr peer;
    bool is_proxy;
    /* Since when the server has waited for a whole request; not positive if busy or dropped. */
    _Atomic int64_t waiting_since;
    char holder[72]; /* whom its request is counted against, or ""; under the slots' lock */
    LIST_ENTRY(http_slot) link;
};

struct http_slots {
    unsigned capacity;
    unsigned capacity_per_address; /* 0 for no limit */
    pthread_mutex_t lock;
    LIST_HEAD(, http_slot) held;
};

/* Where there is no room, drops whoever has kept the server waiting longest. False if all are busy.
 */
bool http_slot_take(struct http_slots *slots, struct http_slot *slot);
void http_slot_leave(struct http_slots *slots, struct http_slot *slot);

/* A busy slot is never dropped for a newcomer. False if it has been dropped already. */
bool http_slot_mark_busy(struct http_slot *slot);
void http_slot_mark_waiting(struct http_slot *slot, int64_t now);

/* Hangs up, unless the slot is busy. Its own thread then finds the socket dead, and closes it. */
bool http_slot_drop(struct http_slot *slot);

/* Gives the slot to `holder`, unless they have `most` already. */
bool http_slot_claim(struct http_slots *slots, struct http_slot *slot, const char *holder,
                     unsigned most);
void http_slot_disclaim(struct http_slots *slots, struct http_slot *slot);

#endif
