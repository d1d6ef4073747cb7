/* The hashes and signatures of the log. Call sodium_init() before any of these. */
#ifndef HERALD_LOG_H
#define HERALD_LOG_H

#include <stdbool.h>
#include <stddef.h>

enum {
    HERALD_LOG_VERSION = 2, /* the newest */
    HERALD_HEX_SIZE = 65,   /* 32 bytes as lower-case hex and a NUL: a hash, a key or a seed */
    HERALD_SIGNATURE_SIZE = 129,
    HERALD_SALT_SIZE = 33,
};

struct herald_signer {
    unsigned char secret[64];
    char public_key[HERALD_HEX_SIZE];
};

/* The Ed25519 key pair that 32 secret bytes stand for. */
void herald_signer_init(struct herald_signer *signer, const unsigned char secret[32]);

void herald_sign(const struct herald_signer *signer, const char *bytes, size_t size,
                 char signature[HERALD_SIGNATURE_SIZE]);

/* False too if the key or the signature is not lower-case hex of the right length. */
bool herald_signature_holds(const char *public_key, const char *bytes, size_t size,
                            const char *signature);

/* SHA-256. */
void herald_hash(const void *bytes, size_t size, char hash[HERALD_HEX_SIZE]);

/* What an entry records of its free text: the hash of the salt's characters and then the body. */
void herald_hash_text(const char *salt, const char *body, char hash[HERALD_HEX_SIZE]);

/* The hash of the bytes that `seed` spells. False if it is not 64 lower-case hex characters. */
bool herald_commitment(const char *seed, char commitment[HERALD_HEX_SIZE]);

#endif
