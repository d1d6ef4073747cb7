/* The sources of faces: seeded for play and audit, scripted for tests, quick for sampled odds. */
#ifndef HERALD_DICE_SOURCE_H
#define HERALD_DICE_SOURCE_H

#include <herald/dice.h>
#include <stdint.h>

/* The first member of every source. */
struct herald_dice {
    int (*face)(struct herald_dice *dice, int sides);
};

/* The face that a random word gives, or 0 if using the word would favour the low faces. */
int dice_face_of(uint32_t word, int sides);

/* Faces from a list. After a fault it goes on with ones, so that rules need no error path. */
struct scripted_dice {
    struct herald_dice source;
    const json_t *faces;
    size_t thrown;
    size_t first_impossible;
    int impossible_sides; /* 0 while every face has fitted its die */
};

struct scripted_dice dice_scripted(const json_t *faces);

/* Whether the list held exactly the faces that were thrown. Pointers start inside the list. */
bool dice_script_fitted(const struct scripted_dice *dice, struct herald_error *error);

/* Fair, fast and foreseeable: always the same run of faces. Never for a roll that counts. */
struct quick_dice {
    struct herald_dice source;
    uint64_t state;
};

struct quick_dice dice_quick(void);

#endif
