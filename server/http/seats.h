/* Who holds the server's limited connections, and who gives way to a newcomer. Threads share it. */
#ifndef SERVER_HTTP_SEATS_H
#define SERVER_HTTP_SEATS_H

#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

struct http_seat {
    int socket; /* open for as long as the seat is held */
    struct in6_addr peer;
    bool is_proxy;
    /* Since when the server has waited for a whole request; not positive if busy or dropped. */
    _Atomic int64_t waiting_since;
    char holder[72]; /* whom its request is counted against, or ""; under the seats' lock */
    LIST_ENTRY(http_seat) link;
};

struct http_seats {
    unsigned capacity;
    unsigned capacity_per_address; /* 0 for no limit */
    pthread_mutex_t lock;
    LIST_HEAD(, http_seat) held;
};

/* Where there is no room, drops whoever has kept the server waiting longest. False if all are busy.
 */
bool http_seat_take(struct http_seats *seats, struct http_seat *seat);
void http_seat_leave(struct http_seats *seats, struct http_seat *seat);

/* A busy seat is never dropped for a newcomer. False if it has been dropped already. */
bool http_seat_mark_busy(struct http_seat *seat);
void http_seat_mark_waiting(struct http_seat *seat, int64_t now);

/* Hangs up, unless the seat is busy. Its own thread then finds the socket dead, and closes it. */
bool http_seat_drop(struct http_seat *seat);

/* Gives the seat to `holder`, unless they have `most` already. */
bool http_seat_claim(struct http_seats *seats, struct http_seat *seat, const char *holder,
                     unsigned most);
void http_seat_disclaim(struct http_seats *seats, struct http_seat *seat);

#endif
