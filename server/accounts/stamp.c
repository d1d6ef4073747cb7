/* Reading the clock for a row's times and its id. */
#include "accounts/stamp.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

/* An id begins with the milliseconds since the first Julian day, of which these were before 1970.
 */
static const uint64_t JULIAN_MILLISECONDS_AT_EPOCH = 210866760000000;

struct moment moment_in(int64_t seconds)
{
    struct moment moment;
    time_t then = time(NULL) + seconds;
    struct tm utc;
    strftime(moment.text, sizeof moment.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&then, &utc));
    return moment;
}

struct row_id row_id_new(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t milliseconds = JULIAN_MILLISECONDS_AT_EPOCH + (uint64_t)now.tv_sec * 1000 +
                            (uint64_t)now.tv_nsec / 1000000;
    struct row_id id;
    snprintf(id.text, sizeof id.text, "%012" PRIx64 "%08" PRIx32, milliseconds & 0xffffffffffff,
             randombytes_random());
    return id;
}
