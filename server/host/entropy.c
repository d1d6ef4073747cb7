/* Drawing random text. */
#include "host/entropy.h"

#include <sodium.h>

void random_hex(char *hex, size_t size)
{
    unsigned char bytes[32];
    randombytes_buf(bytes, size / 2);
    sodium_bin2hex(hex, size, bytes, size / 2);
}
