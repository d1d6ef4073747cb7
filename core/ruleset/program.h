/* Checked routines as instructions for a stack machine. In that form a run can be set aside at any
 * point, and merged with an equal one, which is how odds come from the same code as a roll.
 *
 * A routine's named values lie at the bottom of the stack. A define has its arguments, and then its
 * way back, at the bottom of its own part. Code is laid out so that what is called comes before its
 * callers, and all jumps but a loop's go forwards. */
#ifndef HERALD_RULESET_PROGRAM_H
#define HERALD_RULESET_PROGRAM_H

#include "ruleset/ruleset.h"
#include "ruleset/value.h"

/* What work costs, in steps. These are part of the format: see the reference on rulesets. */
enum {
    COST_OF_STEP = 1,
    COST_OF_LOOKUP = 4,
    COST_OF_LISTING = 8,   /* for each item of a new list */
    COST_OF_FRACTION = 30, /* more, for arithmetic that is not all in whole numbers */
    COST_OF_SORTING = 20,  /* for each item */
    COST_OF_TERM = 70,     /* of dice */
    COST_OF_SUFFIX = 20,
    COST_OF_DIE = 15,
    COST_OF_CHANGE = 10,
};

/* The comments show the top of the stack, before and after. */
enum operation {
    OP_BEGIN_STATEMENT,
    OP_NUMBER,      /* → number */
    OP_TEXT,        /* → text */
    OP_NOTHING,     /* → nothing */
    OP_LOAD,        /* → the value at the place `operand` */
    OP_STORE,       /* value → */
    OP_DROP,        /* `operand` values → */
    OP_READ_STAT,   /* owner → value */
    OP_SET_STAT,    /* owner value → */
    OP_CALCULATE,   /* a b → a `operand` b */
    OP_COMPARE,     /* likewise */
    OP_NEGATE,      /* a → -a */
    OP_NOT,         /* a → yes or no */
    OP_TRUTH,       /* likewise */
    OP_FUNCTION,    /* its arguments → value */
    OP_LOOK_UP,     /* one key or two → cell; which may call the cell's roll */
    OP_THROW,       /* the term's operands → value; or → list, if `operand` is true */
    OP_JUMP,        /* to `operand`, as are all that jump */
    OP_JUMP_IF_NO,  /* test → */
    OP_JUMP_IF_YES, /* test → */
    OP_CALL,        /* arguments → arguments, way back */
    OP_RETURN,      /* `operand` arguments, way back, value → value */

    /* A loop has three values: its list and how many items it has taken, or the end of its range
     * and the next number; and then the item itself. */
    OP_NEXT_ITEM, /* jumps when there is none */

    /* Gathering has two, at the place `operand`: the result so far, and the count of items. */
    OP_GATHER,     /* item → */
    OP_GATHER_ALL, /* a list or one item → */
    OP_CONCLUDE,   /* result count → value */
    OP_SORT,       /* result count → list, of gathered pairs of an item and its key */

    OP_REQUIRE, /* test → */
    OP_OUTCOME, /* text → */
    OP_SAY,     /* value → */
    OP_SHOW,    /* notes the top value for the explanation */
    OP_EXPLAIN, /* explains the statement, whose value is on top */
    OP_END,
};

enum {
    TRACKED_VALUES = 64
};

struct instruction {
    enum operation operation;
    int cost;
    int operand;
    bool is_meeting; /* under odds, runs wait for one another before it */
    const struct node *node;
    uint64_t needed; /* a bit for each of the first named values that may yet be read */
};

/* Sets `code`, and the places of each routine and each cell's roll in it. */
void ruleset_compile(struct ruleset *ruleset);

/* Sets `needed` and `is_meeting` from `first` up to `end`, which is all of one routine. */
void plan_meetings(struct instruction *code, int first, int end);

#endif
