/* SHA-256 and Ed25519, spelt in the lower-case hex of the log. */
#include <herald/log.h>

#include <sodium.h>
#include <string.h>

enum {
    SEED_BYTES = 32
};

_Static_assert(sizeof(struct herald_signer){0}.secret == crypto_sign_SECRETKEYBYTES,
               "a signer holds libsodium's secret key");

/* Upper case is refused, so that a signed line has one spelling. */
static bool from_hex(const char *hex, unsigned char *bytes, size_t size)
{
    size_t length = strspn(hex, "0123456789abcdef");
    return length == 2 * size && hex[length] == '\0' &&
           sodium_hex2bin(bytes, size, hex, length, NULL, NULL, NULL) == 0;
}

void herald_signer_init(struct herald_signer *signer, const unsigned char secret[32])
{
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
    crypto_sign_seed_keypair(key, signer->secret, secret);
    sodium_bin2hex(signer->public_key, sizeof signer->public_key, key, sizeof key);
}

void herald_sign(const struct herald_signer *signer, const char *bytes, size_t size,
                 char signature[HERALD_SIGNATURE_SIZE])
{
    unsigned char raw[crypto_sign_BYTES];
    crypto_sign_detached(raw, NULL, (const unsigned char *)bytes, size, signer->secret);
    sodium_bin2hex(signature, HERALD_SIGNATURE_SIZE, raw, sizeof raw);
}

bool herald_signature_holds(const char *public_key, const char *bytes, size_t size,
                            const char *signature)
{
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
    unsigned char raw[crypto_sign_BYTES];
    return from_hex(public_key, key, sizeof key) && from_hex(signature, raw, sizeof raw) &&
           crypto_sign_verify_detached(raw, (const unsigned char *)bytes, size, key) == 0;
}

void herald_hash(const void *bytes, size_t size, char hash[HERALD_HEX_SIZE])
{
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, bytes, size);
    sodium_bin2hex(hash, HERALD_HEX_SIZE, digest, sizeof digest);
}

void herald_hash_text(const char *salt, const char *body, char hash[HERALD_HEX_SIZE])
{
    crypto_hash_sha256_state state;
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, (const unsigned char *)salt, strlen(salt));
    crypto_hash_sha256_update(&state, (const unsigned char *)body, strlen(body));
    crypto_hash_sha256_final(&state, digest);
    sodium_bin2hex(hash, HERALD_HEX_SIZE, digest, sizeof digest);
}

bool herald_commitment(const char *seed, char commitment[HERALD_HEX_SIZE])
{
    unsigned char bytes[SEED_BYTES];
    if (!from_hex(seed, bytes, sizeof bytes))
        return false;
    herald_hash(bytes, sizeof bytes, commitment);
    return true;
}
