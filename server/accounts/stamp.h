/* The times and ids that rows of accounts are stamped with. */
#ifndef SERVER_ACCOUNTS_STAMP_H
#define SERVER_ACCOUNTS_STAMP_H

#include <stdint.h>

struct moment {
    char text[sizeof "2025-03-01T18:30:00Z"];
};

/* So many seconds from now. */
struct moment moment_in(int64_t seconds);

struct row_id {
    char text[21];
};

/* Sorts by age and is never used again; yet, unlike a counter, tells nothing of others' rows. */
struct row_id row_id_new(void);

#endif
