/* The machine that runs one routine on one fight: for a roll, for its replay and for its odds. */
#ifndef HERALD_RULESET_MACHINE_H
#define HERALD_RULESET_MACHINE_H

#include "ruleset/dice.h"
#include "ruleset/program.h"
#include "ruleset/sequences.h"

enum {
    MAX_LISTS_SIZE = 3 * 1024 * 1024 /* of those kept from one run to the next */
};

enum halt {
    HALT_NONE,
    HALT_MEETING, /* only under exact odds */
    HALT_DONE,
    HALT_REFUSED, /* by a `require` */
    HALT_FAULT,
};

/* Where a run stands. With the stack, the gathered items and the stats, this is all of its state.
 */
struct registers {
    int place;  /* of the next instruction */
    int base;   /* of the stack's part that is in use */
    int depth;  /* of the whole stack */
    int caller; /* the place after the routine's own call, while in a define or a cell; or NOWHERE
                 */
    int outcome;
    int gathered_count;
};

struct machine {
    const struct ruleset *ruleset;
    const struct routine *routine;
    struct fight *fight;
    int64_t budget; /* for each run */
    int64_t turn;
    int technology;

    struct texts texts; /* with the fight's names */
    int *names;         /* of each unit, then of each nation */
    const struct choices **technologies;
    int **changing; /* each stat that the routine could set */
    int *as_found;  /* their values when the run began */
    int changing_count;

    struct registers at;
    struct value *stack;
    struct value *gathered; /* the items of lists in the making */
    int gathered_capacity;
    struct sequences lists;
    struct fall fall;
    int64_t work_left;
    enum halt halt;
    bool waits_at_meetings;
    bool is_out_of_work;

    const struct node *statement;
    const struct node *last_change;
    struct narrator *narrator; /* NULL under odds */
    struct weighing *weighing; /* what exact odds keep from one exchange to the next */
};

struct machine *machine_new(const struct ruleset *ruleset, const struct routine *routine,
                            struct fight *fight, int64_t budget);
void machine_free(struct machine *machine);

/* Makes ready for a run from the routine's start. */
void machine_begin(struct machine *machine);

/* Runs until it halts, or comes to the instruction at `stop`, which may be NOWHERE. */
enum halt machine_run(struct machine *machine, int stop);

/* After a run that is done: faults if the system refuses the stats of a unit. */
void machine_check_stats(struct machine *machine);

/* Puts every stat back as the run found it. */
void machine_undo(struct machine *machine);

/* Halts the run. Gives false, so that a guard clause is one statement. */
PRINTF_LIKE(2) bool machine_fault(struct machine *machine, const char *format, ...);
bool machine_run_out(struct machine *machine);

static inline bool machine_spend(struct machine *machine, int64_t work)
{
    return (machine->work_left -= work) >= 0 || machine_run_out(machine);
}

static inline struct value *machine_top(const struct machine *machine)
{
    return &machine->stack[machine->at.depth - 1];
}

static inline struct value machine_pop(struct machine *machine)
{
    return machine->stack[--machine->at.depth];
}

static inline void machine_push(struct machine *machine, struct value value)
{
    machine->stack[machine->at.depth++] = value;
}

static inline const char *machine_text(const struct machine *machine, struct value text)
{
    return texts_at(&machine->texts, (int)text.index);
}

/* The instructions that take more than a line, by file. machine_numbers.c: */
bool machine_calculate(struct machine *machine, enum sign sign, struct number *left,
                       struct number right);
void machine_apply(struct machine *machine, const struct instruction *instruction);
void machine_throw(struct machine *machine, const struct instruction *instruction);

/* machine_lists.c */
struct value machine_list(struct machine *machine, const struct value *items, size_t count);
void machine_reserve(struct machine *machine, int gathered_count);
void machine_next_item(struct machine *machine, const struct instruction *instruction);
void machine_gather(struct machine *machine, const struct instruction *instruction,
                    struct value item);
void machine_gather_all(struct machine *machine, const struct instruction *instruction);
void machine_conclude(struct machine *machine, enum function function);
void machine_sort(struct machine *machine);

/* machine_stats.c */
struct value value_of_stat(const struct stat *stat, int stored);
void machine_read_stat(struct machine *machine, const struct node *member);
void machine_set_stat(struct machine *machine, const struct node *statement);
const char *machine_name_of(const struct machine *machine, struct value owner);

#endif
