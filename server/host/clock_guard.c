/* Comparing the wall clock with the machine's uptime, and with the newest time in storage. */
#include "host/clock_guard.h"

#include <stdatomic.h>
#include <time.h>

enum {
    HOUR = 60 * 60,
    DAY = 24 * HOUR,
    /* A virtual machine's uptime stands still while it is paused, so its clock may truly leap. */
    LONGEST_LEAP = 30 * DAY,
    LONGEST_ABSENCE = 5 * 365 * DAY,
    /* 2025. A clock that shows less has yet to be set, as after a start with no battery. */
    EARLIEST_TRUE_TIME = 1735689600,
};

struct date {
    char text[32];
};

static struct date date_of(int64_t seconds)
{
    struct date date;
    struct tm utc;
    strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M UTC", gmtime_r(&(time_t){seconds}, &utc));
    return date;
}

struct clock_reading clock_read(void)
{
    struct timespec uptime;
    clock_gettime(CLOCK_BOOTTIME, &uptime);
    return (struct clock_reading){time(NULL), uptime.tv_sec};
}

static void raise_to(_Atomic int64_t *value, int64_t least)
{
    int64_t seen = *value;
    while (seen < least && !atomic_compare_exchange_weak(value, &seen, least))
        continue;
}

void clock_guard_start(struct clock_guard *guard, struct clock_reading now, int64_t last_write,
                       bool trusted)
{
    int64_t earliest = last_write > EARLIEST_TRUE_TIME ? last_write : EARLIEST_TRUE_TIME;
    bool too_early = now.wall < earliest - HOUR;
    bool too_late = last_write && now.wall > last_write + LONGEST_ABSENCE && !trusted;

    /* A clock that seems wrong may yet be put right, by a leap of any size. */
    int64_t latest = now.wall + LONGEST_LEAP;
    if (too_early)
        latest = earliest + LONGEST_ABSENCE;
    if (too_late)
        latest = last_write + LONGEST_ABSENCE;
    guard->latest_boot = latest - now.uptime;
    guard->last_write = last_write;
}

bool clock_guard_believes(struct clock_guard *guard, struct clock_reading now,
                          struct herald_error *error)
{
    int64_t boot = now.wall - now.uptime;
    if (boot > guard->latest_boot)
        return herald_fail(error, HERALD_CLOCK_WRONG, "",
                           "The server's clock has leapt ahead to %s, so nothing is written until "
                           "its host sets it right. If that is the true time, they should restart "
                           "Herald with --trust-clock.",
                           date_of(now.wall).text);
    raise_to(&guard->latest_boot, boot + LONGEST_LEAP);
    return true;
}

bool clock_guard_allows_write(struct clock_guard *guard, struct clock_reading now,
                              struct herald_error *error)
{
    if (!clock_guard_believes(guard, now, error))
        return false;
    raise_to(&guard->last_write, now.wall);
    return true;
}

bool clock_guard_is_behind(const struct clock_guard *guard, struct clock_reading now,
                           struct herald_error *warning)
{
    int64_t last_write = guard->last_write;
    if (last_write <= now.wall + HOUR)
        return false;
    herald_fail(warning, HERALD_CLOCK_WRONG, "",
                "The server's clock says %s, but it has written as late as %s. Play goes on, and a "
                "log that has reached that time dates its new entries so. Its host should check "
                "the clock; if it is right, only an earlier backup brings true dates back.",
                date_of(now.wall).text, date_of(last_write).text);
    return true;
}
