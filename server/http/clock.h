/* The clock that deadlines are kept by: microseconds that never run backwards. */
#ifndef SERVER_HTTP_CLOCK_H
#define SERVER_HTTP_CLOCK_H

#include <stdint.h>
#include <time.h>

#define HTTP_MILLISECOND INT64_C(1000)
#define HTTP_SECOND INT64_C(1000000)

static inline int64_t http_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * HTTP_SECOND + now.tv_nsec / 1000;
}

#endif
