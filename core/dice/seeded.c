/* The dice of log format 1: HMAC-SHA-256 blocks under the seed, read as unbiased faces. */
#include "dice/source.h"

#include <herald/json.h>
#include <herald/memory.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED_SIZE = 32,
    WORD_SIZE = 4
};

struct seeded_dice {
    struct herald_dice source;
    crypto_auth_hmacsha256_state keyed; /* has taken the seed and the material */
    uint32_t next_block;
    unsigned char block[crypto_auth_hmacsha256_BYTES];
    size_t used;
};

int dice_face_of(uint32_t word, int sides)
{
    const uint64_t words = UINT64_C(1) << 32;
    if (word >= words - words % (uint64_t)sides)
        return 0;
    return (int)(word % (uint32_t)sides) + 1;
}

static void refill(struct seeded_dice *dice)
{
    uint32_t number = dice->next_block++;
    unsigned char counter[WORD_SIZE];
    for (int i = WORD_SIZE - 1; i >= 0; i--, number >>= 8)
        counter[i] = (unsigned char)number;

    crypto_auth_hmacsha256_state state = dice->keyed;
    crypto_auth_hmacsha256_update(&state, counter, sizeof counter);
    crypto_auth_hmacsha256_final(&state, dice->block);
    dice->used = 0;
}

static uint32_t next_word(struct seeded_dice *dice)
{
    if (dice->used == sizeof dice->block)
        refill(dice);
    uint32_t word = 0;
    for (int i = 0; i < WORD_SIZE; i++)
        word = word << 8 | dice->block[dice->used++];
    return word;
}

static int seeded_face(struct herald_dice *source, int sides)
{
    int face = 0;
    while (!face)
        face = dice_face_of(next_word((struct seeded_dice *)source), sides);
    return face;
}

static struct herald_dice *seeded_new(const unsigned char *seed, const char *material, size_t size)
{
    struct seeded_dice *dice = herald_allocate(sizeof *dice);
    *dice = (struct seeded_dice){.source = {seeded_face}, .used = sizeof dice->block};
    crypto_auth_hmacsha256_init(&dice->keyed, seed, SEED_SIZE);
    crypto_auth_hmacsha256_update(&dice->keyed, (const unsigned char *)material, size);
    return &dice->source;
}

struct herald_dice *herald_dice_seeded(const unsigned char seed[32])
{
    return seeded_new(seed, "", 0);
}

static json_t *secrets_of(const struct herald_draw *draw)
{
    if (!draw->attacker_secret[0] && !draw->defender_secret[0])
        return json_array();
    return json_pack("[ss]", draw->attacker_secret, draw->defender_secret);
}

struct herald_dice *herald_dice_drawn(const struct herald_draw *draw, struct herald_error *error)
{
    unsigned char seed[SEED_SIZE];
    size_t size = 0;
    if (sodium_hex2bin(seed, sizeof seed, draw->seed, strlen(draw->seed), NULL, &size, NULL) != 0 ||
        size != sizeof seed) {
        herald_fail(error, HERALD_BAD_SEED, "", "A seed must be 64 hex characters.");
        return NULL;
    }

    json_auto_t *parts = json_pack("[ssIIso]", "herald-dice-1", draw->campaign, draw->battle,
                                   draw->attack, draw->nonce, secrets_of(draw));
    char *material = herald_json_canonical(parts, &size, error);
    struct herald_dice *dice = material ? seeded_new(seed, material, size) : NULL;
    free(material);
    return dice;
}

void herald_dice_free(struct herald_dice *dice)
{
    free(dice);
}
