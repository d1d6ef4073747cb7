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

#endif
