/* The checker finds what each name means and what kind of value each formula gives. It lets nothing
 * through that the machine cannot run. A define is checked once as it stands, and again for each
 * kind of argument that it is used with. */
#ifndef HERALD_RULESET_CHECKER_H
#define HERALD_RULESET_CHECKER_H

#include "ruleset/ruleset.h"

enum type_kind {
    TYPE_ANY, /* of what has a fault already, and of a define's argument as yet */
    TYPE_NUMBER,
    TYPE_TEXT,
    TYPE_UNIT,
    TYPE_NATION,
};

enum {
    OF_ATTACKERS = 1,
    OF_DEFENDERS = 2,
};

struct type {
    enum type_kind kind;
    int depth; /* 1 for a list of that kind, 2 for a list of such lists */

    /* These only make for better messages and warnings. */
    bool is_flag;
    bool is_percent;
    int sides;                     /* that a unit may be on */
    const struct node *loop;       /* whose unit it is */
    const struct choices *choices; /* that a text is among */
    const struct cell *first_text; /* that made a column one of texts */
};

#define ANY_TYPE ((struct type){TYPE_ANY})
#define NUMBER_TYPE ((struct type){TYPE_NUMBER})
#define FLAG_TYPE ((struct type){TYPE_NUMBER, .is_flag = true})

/* The name of a loop, or of a define's argument. */
struct binding {
    const struct binding *outer;
    const char *name;
    struct type type;
    const struct node *binder; /* NULL for an argument */
    int place;
};

struct open_loop {
    struct open_loop *outer;
    const struct node *statement;
    int sides;
    struct stat_set sets;
    struct stat_set reads_of_others;
};

/* What is known of a named value, beside whether it has a value here. */
struct value_facts {
    struct type type;
    const struct node **formulas; /* all that it is given */
    int formula_count;
};

struct checker {
    struct ruleset *ruleset;
    struct arena arena;
    int work_left;
    int fault_count;
    int dice_seen; /* these two only rise, so a change shows what a formula does */
    int nations_seen;
    struct instance **instances; /* of each define, by its index */
    int era;                     /* of those that still hold */

    struct routine *routine;
    const struct routine *define; /* whose formula is being checked for a use of it, or NULL */
    const struct node *use;       /* the outermost such use */
    const struct binding *scope;
    struct open_loop *loop;
    json_t *value_places;
    struct value_facts *facts;
    bool *has_value; /* on every path to here; the last is for the outcome */
    int value_room;
    struct value_facts outcome;
};

/* The sheets must be filled first, unless it is a plain roll. */
void ruleset_check(struct ruleset *ruleset);

/* checker.c */
PRINTF_LIKE(3)
struct type checker_fault(struct checker *checker, const char *at, const char *format, ...);

/* False, with a fault, once checking has taken more than any ruleset should need. */
bool checker_spend(struct checker *checker, const struct node *node, int work);

const char *type_words(struct type type);
bool types_match(struct type a, struct type b);
struct type types_joined(struct type a, struct type b);
struct type type_of_stat(const struct stat *stat);
struct phrase node_excerpt(const struct node *node);

/* Faults unless `type`, which is that of `node`, is one value of that kind. */
bool checker_expect(struct checker *checker, const struct node *node, struct type type,
                    enum type_kind kind);

/* Gives the place of a new named value. */
int checker_add_value(struct checker *checker, struct named_value value, struct type type);

/* check_formula.c */
struct type check_formula(struct checker *checker, struct node *node);
struct type check_as(struct checker *checker, struct node *node, enum type_kind kind);

/* The type of the items of a list or a range. */
struct type check_items(struct checker *checker, struct node *list);
void check_without_dice(struct checker *checker, const struct node *node, const char *where);

/* check_names.c */
struct type check_name(struct checker *checker, struct node *node);
struct type check_member(struct checker *checker, struct node *node, struct type *owner);
const struct binding *binding_named(const struct checker *checker, const char *name);

/* check_calls.c. `column` is the member that follows a table's row, or NULL. */
struct type check_call(struct checker *checker, struct node *call);
struct type check_use(struct checker *checker, struct node *use, const struct routine *define);
struct type check_lookup(struct checker *checker, struct node *call, struct node *column);
enum function function_named(const char *name);

/* check_functions.c, check_statements.c and outcomes.c */
struct type check_function(struct checker *checker, struct node *call);
json_t *function_names(void);
void check_statements(struct checker *checker, struct node *first);
void list_outcomes(struct checker *checker);

#endif
