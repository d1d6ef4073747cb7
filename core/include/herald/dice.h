/* Where the faces of a roll come from. The library has no randomness of its own. */
#ifndef HERALD_DICE_H
#define HERALD_DICE_H

#include <herald/error.h>
#include <jansson.h>

struct herald_dice;

/* All that decides the faces of an official roll. */
struct herald_draw {
    const char *seed; /* 64 hex characters */
    const char *campaign;
    json_int_t battle;
    json_int_t attack;
    const char *nonce;
    const char *attacker_secret; /* "" for a side that did not seal */
    const char *defender_secret;
};

/* The dice of log format 1. NULL if the seed is not hex. */
struct herald_dice *herald_dice_drawn(const struct herald_draw *draw, struct herald_error *error);

/* The same generator on a bare seed: give it random bytes for an unofficial roll. */
struct herald_dice *herald_dice_seeded(const unsigned char seed[32]);

void herald_dice_free(struct herald_dice *dice);

#endif
