/* The tree that the parser makes of formulas and statements, and that the checker annotates. */
#ifndef HERALD_RULESET_SYNTAX_H
#define HERALD_RULESET_SYNTAX_H

#include "ruleset/number.h"

enum {
    MAX_NESTING = 32,
    MAX_SIDES = 1000 * 1000 * 1000,
    MAX_EXPONENT = 1000,
};

enum sign {
    SIGN_NONE,
    SIGN_OR,
    SIGN_AND,
    SIGN_EQUAL,
    SIGN_UNEQUAL,
    SIGN_BELOW,
    SIGN_AT_MOST,
    SIGN_ABOVE,
    SIGN_AT_LEAST,
    SIGN_PLUS,
    SIGN_MINUS,
    SIGN_TIMES,
    SIGN_OVER,
    SIGN_POWER,
};

static inline bool sign_compares(enum sign sign)
{
    return sign >= SIGN_EQUAL && sign <= SIGN_AT_LEAST;
}

/* Whether a comparison holds between two things whose order is below, at or above 0. */
static inline bool sign_holds(enum sign sign, int order)
{
    if (order == 0)
        return sign == SIGN_EQUAL || sign == SIGN_AT_MOST || sign == SIGN_AT_LEAST;
    if (order < 0)
        return sign == SIGN_UNEQUAL || sign == SIGN_BELOW || sign == SIGN_AT_MOST;
    return sign == SIGN_UNEQUAL || sign == SIGN_ABOVE || sign == SIGN_AT_LEAST;
}

/* Those from FUNCTION_SUM to FUNCTION_LIST gather any number of values. */
enum function {
    FUNCTION_NONE,
    FUNCTION_FLOOR,
    FUNCTION_CEIL,
    FUNCTION_ROUND,
    FUNCTION_ABS,
    FUNCTION_SQRT,
    FUNCTION_MOD,
    FUNCTION_SUM,
    FUNCTION_COUNT,
    FUNCTION_MIN,
    FUNCTION_MAX,
    FUNCTION_AVERAGE,
    FUNCTION_LIST,
    FUNCTION_ITEM,
    FUNCTION_FACES,
    FUNCTION_HAS,
    FUNCTION_IF,
};

static inline bool function_gathers(enum function function)
{
    return function >= FUNCTION_SUM && function <= FUNCTION_LIST;
}

/* The suffixes of a term of dice. Its operands are N, then S or the faces, and then a number for
 * each suffix but `!`, in the order of these members. */
struct dice_form {
    int operand_count;
    int face_count; /* 0 for a die with sides */
    enum sign reroll;
    bool rerolls_until;
    enum sign explode;
    bool explodes_on_highest;
    bool has_least;
    bool has_most;
    bool selects; /* keeps or drops */
    bool drops;
    bool from_highest;
    enum sign success;
    enum sign failure;
};

/* The comments name the members that each kind uses. `first` begins a list of operands. */
enum node_kind {
    NODE_BROKEN, /* stands for what has a fault already */

    NODE_NUMBER, /* number, is_flag, is_percent */
    NODE_TEXT,   /* text */
    NODE_NAME,   /* name */
    NODE_MEMBER, /* first.name */
    NODE_CALL,   /* name(first…) */
    NODE_GROUP,  /* (first) */
    NODE_NEGATE, /* first */
    NODE_NOT,    /* first */
    NODE_CHAIN,  /* first…, each after the first with the `sign` before it */
    NODE_DICE,   /* first…, form, label */
    NODE_RANGE,  /* first to first->next */
    NODE_EACH,   /* first for name in list [if test] */

    NODE_ASSIGN,  /* target sign= first */
    NODE_IF,      /* first…, which are branches */
    NODE_BRANCH,  /* [test] body */
    NODE_FOR,     /* for name in list [by first] body */
    NODE_BREAK,   /**/
    NODE_STOP,    /**/
    NODE_OUTCOME, /* first */
    NODE_SAY,     /* first… */
    NODE_REQUIRE, /* test, text */
};

struct node {
    enum node_kind kind;
    enum sign sign;
    const char *start; /* its place in the source */
    const char *end;
    struct node *next; /* operand or statement */
    struct node *first;
    struct node *target;
    struct node *list;
    struct node *test;
    struct node *body;
    const char *name;
    const char *name_at;
    const char *label;
    const struct dice_form *form;
    struct number number;
    int text;
    int nesting;     /* of the brackets around it */
    bool is_percent; /* it can only give a number that was written with % */
    bool is_flag;    /* it reads as yes or no */

    /* What the checker found. */
    bool throws;
    bool gives_text;
    enum function function;
    const struct routine *define;
    const struct table *table;
    const struct node *binder; /* the loop whose name this is */
    const struct stat *unit_stat;
    const struct stat *nation_stat;
    int place; /* of a named value, an argument, a column, or a loop's name on the stack */
};

static inline int node_count(const struct node *first)
{
    int count = 0;
    for (; first; first = first->next)
        count++;
    return count;
}

#endif
