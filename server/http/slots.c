/* Who holds the server's limited connections, and who gives way to a newcomer. */
#include "http/slots.h"

#include "host/clock.h"
#include "http/address.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum {
    BUSY = 0,
    DROPPED = -1,
};

struct crowd {
    unsigned count;
    struct http_slot *idlest;
    int64_t idlest_since;
};

/* Everyone, or those who share a subscriber with `peer`. */
static struct crowd survey(struct http_slots *slots, const struct in6_addr *peer)
{
    struct crowd crowd = {.idlest_since = INT64_MAX};
    for (struct http_slot *slot = LIST_FIRST(&slots->held); slot; slot = LIST_NEXT(slot, link)) {
        int64_t since = slot->waiting_since;
        if (since == DROPPED || (peer && !http_address_same_subscriber(peer, &slot->peer)))
            continue;
        crowd.count++;
        if (since != BUSY && since <= crowd.idlest_since) {
            crowd.idlest = slot;
            crowd.idlest_since = since;
        }
    }
    return crowd;
}

static bool make_room(struct http_slots *slots, const struct in6_addr *peer, unsigned capacity)
{
    for (;;) {
        struct crowd crowd = survey(slots, peer);
        if (crowd.count < capacity)
            return true;
        if (!crowd.idlest)
            return false;
        if (http_slot_drop(crowd.idlest))
            return true;
    }
}

bool http_slot_take(struct http_slots *slots, struct http_slot *slot)
{
    slot->waiting_since = microseconds_now();
    bool capped = slots->capacity_per_address && !slot->is_proxy;
    pthread_mutex_lock(&slots->lock);
    bool sloted = (!capped || make_room(slots, &slot->peer, slots->capacity_per_address)) &&
                  make_room(slots, NULL, slots->capacity);
    if (sloted)
        LIST_INSERT_HEAD(&slots->held, slot, link);
    pthread_mutex_unlock(&slots->lock);
    return sloted;
}

void http_slot_leave(struct http_slots *slots, struct http_slot *slot)
{
    pthread_mutex_lock(&slots->lock);
    LIST_REMOVE(slot, link);
    pthread_mutex_unlock(&slots->lock);
}

bool http_slot_claim(struct http_slots *slots, struct http_slot *slot, const char *holder,
                     unsigned most)
{
    unsigned count = 0;
    pthread_mutex_lock(&slots->lock);
    for (struct http_slot *other = LIST_FIRST(&slots->held); other; other = LIST_NEXT(other, link))
        count += strcmp(other->holder, holder) == 0;
    if (count < most)
        snprintf(slot->holder, sizeof slot->holder, "%s", holder);
    pthread_mutex_unlock(&slots->lock);
    return count < most;
}

void http_slot_disclaim(struct http_slots *slots, struct http_slot *slot)
{
    pthread_mutex_lock(&slots->lock);
    slot->holder[0] = '\0';
    pthread_mutex_unlock(&slots->lock);
}

/* Only a drop can come from another thread, and it is final. */
static bool mark(struct http_slot *slot, int64_t state)
{
    int64_t was = slot->waiting_since;
    return was != DROPPED && atomic_compare_exchange_strong(&slot->waiting_since, &was, state);
}

bool http_slot_mark_busy(struct http_slot *slot)
{
    return mark(slot, BUSY);
}

void http_slot_mark_waiting(struct http_slot *slot, int64_t now)
{
    mark(slot, now);
}

bool http_slot_drop(struct http_slot *slot)
{
    int64_t was = slot->waiting_since;
    if (was <= BUSY || !atomic_compare_exchange_strong(&slot->waiting_since, &was, DROPPED))
        return false;
    shutdown(slot->socket, SHUT_RDWR);
    return true;
}
