/* Discord signs the timestamp and then the body, with Ed25519. */
#include "discord/signature.h"

#include <herald/buffer.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    FRESH_SECONDS = 5 * 60 /* either way, as the two clocks may differ */
};

static bool read_hex(const char *hex, unsigned char *bytes, size_t size)
{
    return strlen(hex) == 2 * size &&
           sodium_hex2bin(bytes, size, hex, 2 * size, NULL, NULL, NULL) == 0;
}

bool signature_key_is_sound(const char *key)
{
    unsigned char bytes[crypto_sign_PUBLICKEYBYTES];
    return read_hex(key, bytes, sizeof bytes);
}

static bool is_genuine(const char *key, const struct signed_body *sent)
{
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    unsigned char signature[crypto_sign_BYTES];
    if (!sent->signature || !sent->timestamp || !read_hex(key, public_key, sizeof public_key) ||
        !read_hex(sent->signature, signature, sizeof signature))
        return false;
    herald_buffer_auto message = {0};
    herald_buffer_add_text(&message, sent->timestamp);
    herald_buffer_add(&message, sent->bytes, sent->size);
    return crypto_sign_verify_detached(signature, (unsigned char *)message.bytes, message.size,
                                       public_key) == 0;
}

static bool is_fresh(const char *timestamp, int64_t now)
{
    char *end;
    int64_t signed_at = strtoll(timestamp, &end, 10);
    return !*end && signed_at >= now - FRESH_SECONDS && signed_at <= now + FRESH_SECONDS;
}

bool signature_check(const char *key, const struct signed_body *sent, int64_t now,
                     struct herald_error *error)
{
    if (!is_genuine(key, sent))
        return herald_fail(error, HERALD_UNAUTHENTICATED, "",
                           "This is not signed with the key that --discord-public-key names.");
    return is_fresh(sent->timestamp, now) ||
           herald_fail(error, HERALD_UNAUTHENTICATED, "",
                       "This was signed more than five minutes from the server's time.");
}
