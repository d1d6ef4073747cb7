/* What the two halves of the compiler share. */
#ifndef HERALD_RULESET_COMPILER_H
#define HERALD_RULESET_COMPILER_H

#include "ruleset/program.h"

enum {
    LOOP_VALUES = 3,
    GATHERING_VALUES = 2,
};

struct compiler {
    struct ruleset *ruleset;
    struct routine *routine;
    int count;
    int capacity;
    int depth;   /* of the stack at this point, from the bottom of the routine's part */
    int deepest; /* with all that it calls */
    int deepest_roll;
    int hidden; /* above 0 within what an explanation does not show, or shows as one value */
    int breaks; /* the open loop's jumps to its end, each holding the place of the one before */
    int stops;  /* likewise, to the end of the routine */
};

/* Gives the instruction's place. `growth` is what it does to the depth of the stack. */
int emit_instruction(struct compiler *compiler, struct instruction instruction, int growth);

int emit_step(struct compiler *compiler, enum operation operation, const struct node *node,
              int operand, int growth);
int emit_free(struct compiler *compiler, enum operation operation, const struct node *node,
              int operand, int growth);

/* Points a chain of jumps at the next instruction. */
void land_jumps(struct compiler *compiler, int jump);

void compile_formula(struct compiler *compiler, struct node *node);

/* Goes on from a list, or from both ends of a range. Gives the place of the loop's head. */
int emit_loop_head(struct compiler *compiler, struct node *loop, bool is_range);

int compile_loop_head(struct compiler *compiler, struct node *loop);
void emit_loop_end(struct compiler *compiler, const struct node *loop, int head, bool meets);
int emit_gathering(struct compiler *compiler, const struct node *node);

#endif
