/* The random secrets behind tokens, links and invites. A fast hash is enough to keep them safe. */
#ifndef SERVER_ACCOUNTS_SECRET_H
#define SERVER_ACCOUNTS_SECRET_H

#include <herald/log.h>

enum {
    CODE_SIZE = 33 /* 128 bits, as hex: short enough for a link in a forum's message */
};

struct secret_hash {
    char hex[HERALD_HEX_SIZE];
};

struct secret_hash secret_hash(const char *secret);

/* The moment ?1 seconds from now, in the form of SQL_NOW. */
#define SQL_EXPIRY "strftime('%Y-%m-%dT%H:%M:%SZ', 'now', ?1 || ' seconds')"

/* Sorts by age and is never used again; yet, unlike a counter, tells nothing of others' rows. */
#define SQL_NEW_ID                                                                                 \
    "printf('%012x%08x', CAST(julianday() * 86400000 AS INTEGER), random() & 0xffffffff)"

#endif
