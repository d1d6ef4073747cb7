/* Drawing and hashing secrets. */
#include "accounts/secret.h"

#include <sodium.h>
#include <string.h>

void secret_draw(char *secret, size_t size)
{
    unsigned char bytes[32];
    randombytes_buf(bytes, size / 2);
    sodium_bin2hex(secret, size, bytes, size / 2);
}

struct secret_hash secret_hash(const char *secret)
{
    struct secret_hash hash;
    herald_hash(secret, strlen(secret), hash.hex);
    return hash;
}
