/* Knowing that a request is Discord's, and is fresh. */
#ifndef SERVER_DISCORD_SIGNATURE_H
#define SERVER_DISCORD_SIGNATURE_H

#include <herald/error.h>
#include <stddef.h>
#include <stdint.h>

struct signed_body {
    const char *signature; /* either header is NULL if it is absent */
    const char *timestamp;
    const char *bytes;
    size_t size;
};

/* Whether this is an Ed25519 public key, in hex. */
bool signature_key_is_sound(const char *key);

bool signature_check(const char *key, const struct signed_body *sent, int64_t now,
                     struct herald_error *error);

#endif
