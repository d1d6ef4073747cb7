/* The clock that deadlines are kept by, which never runs backwards. */
#ifndef SERVER_HOST_CLOCK_H
#define SERVER_HOST_CLOCK_H

#include <stdint.h>
#include <time.h>

/* In microseconds. */
#define ONE_MILLISECOND INT64_C(1000)
#define ONE_SECOND INT64_C(1000000)

static inline int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * ONE_SECOND + now.tv_nsec / 1000;
}

/* The processor time that this thread has used. Unlike the clock, it takes a system call. */
static inline int64_t microseconds_worked(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * ONE_SECOND + used.tv_nsec / 1000;
}

static inline int64_t milliseconds_now(void)
{
    return microseconds_now() / ONE_MILLISECOND;
}

#endif
