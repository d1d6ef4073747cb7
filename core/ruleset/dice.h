/* A term of dice whose numbers have been worked out, and what comes of throwing it. */
#ifndef HERALD_RULESET_DICE_H
#define HERALD_RULESET_DICE_H

#include "dice/handful.h"
#include "ruleset/syntax.h"
#include "ruleset/value.h"

#include <herald/dice.h>

enum {
    MAX_AGAIN = 20 /* rerolls of one die, and dice added for one */
};

struct dice_term {
    const struct dice_form *form;
    int count;
    int sides;
    const struct value *faces; /* NULL if they are 1 to `sides` */
    struct number reroll;      /* the number of each suffix */
    struct number explode;
    struct number least;
    struct number most;
    int selected;
    struct number success;
    struct number failure;
};

/* False if N or S is out of range. The term borrows its faces from `operands`. */
bool term_read(struct dice_term *term, const struct dice_form *form, const struct value *operands);

/* What the face at `place`, from 1, shows; and what a die that shows that counts as. */
struct number term_face(const struct dice_term *term, int place);
struct number term_bounded(const struct dice_term *term, struct number shown);

bool term_rerolls(const struct dice_term *term, struct number shown);
bool term_explodes(const struct dice_term *term, struct number shown);

/* What a kept die adds to the term's value. */
struct number term_score(const struct dice_term *term, struct number counted);

/* The most dice that a throw of it can take. */
int term_most_dice(const struct dice_term *term);

/* How many of `count` dice are kept, and whether those are the highest. */
int term_kept(const struct dice_term *term, int count);
bool term_keeps_highest(const struct dice_term *term);

enum die_fate {
    DIE_KEPT,
    DIE_REROLLED,
    DIE_DROPPED,
};

struct die {
    int place; /* of its face */
    enum die_fate fate;
    struct number counted;
};

/* Every die that was thrown, in order. Start with {0}; one may serve many throws. */
struct fall {
    struct die *dice;
    int count;
    int capacity;
    struct die **standing; /* those not rerolled; in the end the kept, highest first if sorted */
    int standing_count;
};

void term_throw(const struct dice_term *term, struct herald_dice *source, bool sorted,
                struct fall *fall);
void fall_free(struct fall *fall);

/* As it would be written, with its numbers put in: "3d6cs<=2". */
void term_write(const struct dice_term *term, struct herald_buffer *text);

/* "4 dice of 6 sides, keeping the highest 3" */
void term_describe(const struct dice_term *term, struct herald_buffer *text);

/* "2 (dropped), 5, 5, 4" */
void fall_describe(const struct dice_term *term, const struct fall *fall, size_t most_bytes,
                   struct herald_buffer *text);

#endif
