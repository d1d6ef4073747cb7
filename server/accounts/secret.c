/* Hashing secrets. */
#include "accounts/secret.h"

#include <string.h>

struct secret_hash secret_hash(const char *secret)
{
    struct secret_hash hash;
    herald_hash(secret, strlen(secret), hash.hex);
    return hash;
}
