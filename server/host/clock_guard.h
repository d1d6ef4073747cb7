/* Doubts about the wall clock. Time never runs back in a log, so one entry from a clock that is
 * years ahead would date all that follow it. Any thread may ask. */
#ifndef SERVER_HOST_CLOCK_GUARD_H
#define SERVER_HOST_CLOCK_GUARD_H

#include <herald/error.h>
#include <stdint.h>

/* Both in seconds. Only the first can be set. */
struct clock_reading {
    int64_t wall;
    int64_t uptime;
};

struct clock_reading clock_read(void);

struct clock_guard {
    _Atomic int64_t latest_boot; /* the latest `wall - uptime` that is believed */
    _Atomic int64_t last_write;
};

/* `last_write` is the newest time in storage, or 0. A `trusted` clock is believed, however long
 * after that it is. */
void clock_guard_start(struct clock_guard *guard, struct clock_reading now, int64_t last_write,
                       bool trusted);

/* Fails if the clock has leapt ahead. */
bool clock_guard_believes(struct clock_guard *guard, struct clock_reading now,
                          struct herald_error *error);

/* The same, for a write that is about to take its time from the clock. */
bool clock_guard_allows_write(struct clock_guard *guard, struct clock_reading now,
                              struct herald_error *error);

/* Whether something is stored under a time that is yet to come; if so, `warning` says it. */
bool clock_guard_is_behind(const struct clock_guard *guard, struct clock_reading now,
                           struct herald_error *warning);

#endif
