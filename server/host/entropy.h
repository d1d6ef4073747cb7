/* Randomness that nobody can foresee. */
#ifndef SERVER_HOST_ENTROPY_H
#define SERVER_HOST_ENTROPY_H

#include <stddef.h>

/* `size` - 1 random lower-case hex characters, at most 64. */
void random_hex(char *hex, size_t size);

#endif
