/* The baseline: how many short messages one core signs, and verifies, in a second. */
#include "clock.h"

#include <sodium.h>
#include <stdio.h>

enum {
    ROUNDS = 20000
};

int main(void)
{
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    unsigned char secret[crypto_sign_SECRETKEYBYTES];
    unsigned char signature[crypto_sign_BYTES];
    unsigned char message[512] = {0};
    if (sodium_init() < 0)
        return 1;
    crypto_sign_keypair(public_key, secret);

    double start = seconds_now();
    for (int round = 0; round < ROUNDS; round++)
        crypto_sign_detached(signature, NULL, message, sizeof message, secret);
    double signed_at = seconds_now();
    for (int round = 0; round < ROUNDS; round++)
        if (crypto_sign_verify_detached(signature, message, sizeof message, public_key) != 0)
            return 1;

    printf("{\"sign\": %.0f, \"verify\": %.0f}\n", ROUNDS / (signed_at - start),
           ROUNDS / (seconds_now() - signed_at));
    return 0;
}
