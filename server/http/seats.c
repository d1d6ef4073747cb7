/* Who holds the server's limited connections, and who gives way to a newcomer. */
#include "http/seats.h"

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
    struct http_seat *idlest;
    int64_t idlest_since;
};

/* Everyone, or those who share a subscriber with `peer`. */
static struct crowd survey(struct http_seats *seats, const struct in6_addr *peer)
{
    struct crowd crowd = {.idlest_since = INT64_MAX};
    for (struct http_seat *seat = LIST_FIRST(&seats->held); seat; seat = LIST_NEXT(seat, link)) {
        int64_t since = seat->waiting_since;
        if (since == DROPPED || (peer && !http_address_same_subscriber(peer, &seat->peer)))
            continue;
        crowd.count++;
        if (since != BUSY && since <= crowd.idlest_since) {
            crowd.idlest = seat;
            crowd.idlest_since = since;
        }
    }
    return crowd;
}

static bool make_room(struct http_seats *seats, const struct in6_addr *peer, unsigned capacity)
{
    for (;;) {
        struct crowd crowd = survey(seats, peer);
        if (crowd.count < capacity)
            return true;
        if (!crowd.idlest)
            return false;
        if (http_seat_drop(crowd.idlest))
            return true;
    }
}

bool http_seat_take(struct http_seats *seats, struct http_seat *seat)
{
    seat->waiting_since = microseconds_now();
    bool capped = seats->capacity_per_address && !seat->is_proxy;
    pthread_mutex_lock(&seats->lock);
    bool seated = (!capped || make_room(seats, &seat->peer, seats->capacity_per_address)) &&
                  make_room(seats, NULL, seats->capacity);
    if (seated)
        LIST_INSERT_HEAD(&seats->held, seat, link);
    pthread_mutex_unlock(&seats->lock);
    return seated;
}

void http_seat_leave(struct http_seats *seats, struct http_seat *seat)
{
    pthread_mutex_lock(&seats->lock);
    LIST_REMOVE(seat, link);
    pthread_mutex_unlock(&seats->lock);
}

bool http_seat_claim(struct http_seats *seats, struct http_seat *seat, const char *holder,
                     unsigned most)
{
    unsigned count = 0;
    pthread_mutex_lock(&seats->lock);
    for (struct http_seat *other = LIST_FIRST(&seats->held); other; other = LIST_NEXT(other, link))
        count += strcmp(other->holder, holder) == 0;
    if (count < most)
        snprintf(seat->holder, sizeof seat->holder, "%s", holder);
    pthread_mutex_unlock(&seats->lock);
    return count < most;
}

void http_seat_disclaim(struct http_seats *seats, struct http_seat *seat)
{
    pthread_mutex_lock(&seats->lock);
    seat->holder[0] = '\0';
    pthread_mutex_unlock(&seats->lock);
}

/* Only a drop can come from another thread, and it is final. */
static bool mark(struct http_seat *seat, int64_t state)
{
    int64_t was = seat->waiting_since;
    return was != DROPPED && atomic_compare_exchange_strong(&seat->waiting_since, &was, state);
}

bool http_seat_mark_busy(struct http_seat *seat)
{
    return mark(seat, BUSY);
}

void http_seat_mark_waiting(struct http_seat *seat, int64_t now)
{
    mark(seat, now);
}

bool http_seat_drop(struct http_seat *seat)
{
    int64_t was = seat->waiting_since;
    if (was <= BUSY || !atomic_compare_exchange_strong(&seat->waiting_since, &was, DROPPED))
        return false;
    shutdown(seat->socket, SHUT_RDWR);
    return true;
}
