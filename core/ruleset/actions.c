/* A routine as an action of the engine: a ruleset's own, or the plain roll that a request brings.
 */
#include "ruleset/actions.h"

#include "ruleset/narrator.h"
#include "ruleset/weighing.h"

enum {
    LINES_OF_REQUEST = 2000,
    LEAST_LINES = 40,
    STRENGTH_BUDGET = 5000,
    RUN_COST = 10, /* to odds, beside its work */
};

static void begin_machine(struct fight *fight, const struct ruleset *ruleset,
                          const struct routine *routine)
{
    fight->machine = machine_new(ruleset, routine, fight, HERALD_REQUEST_BUDGET / fight->repeat);
}

static void end_machine(struct fight *fight)
{
    if (fight->machine)
        machine_free(fight->machine);
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    (void)error;
    begin_machine(fight, fight->action->ruleset, fight->action->routine);
    return true;
}

static void charge_odds(const struct machine *machine)
{
    machine->fight->budget -= RUN_COST + machine->routine->value_count + machine->changing_count +
                              machine->budget - machine->work_left;
}

/* A `require` that faults lets the exchange begin, which then meets the same fault. */
static bool possible(const struct fight *fight)
{
    struct machine *machine = fight->machine;
    machine_begin(machine);
    enum halt halt = machine_run(machine, machine->routine->after_requires);
    charge_odds(machine);
    return halt != HALT_REFUSED;
}

/* Gives the outcome of the run that has just ended, and tells the fight the rest. */
static int conclude(struct machine *machine)
{
    struct fight *fight = machine->fight;
    fight->faulted = machine->halt == HALT_FAULT;
    if (fight->faulted)
        return TEXT_FAULT;
    if (machine->routine->kind == ROUTINE_ROLL)
        fight->headline = machine_top(machine)->number.whole;
    return machine->at.outcome;
}

static void tell_total(struct machine *machine)
{
    struct narrator *narrator = machine->narrator;
    const struct node *formula = machine->routine->body;
    struct value total = *machine_top(machine);
    narrator_explain(machine, formula, total);

    struct phrase written = source_excerpt(formula->start, formula->end);
    struct tally tally = tally_open(machine->fight, "total");
    tally_add(&tally, total.number.whole, "%s", written.text);

    const char *remark = strchr(formula->end, '#');
    if (remark) {
        remark += strspn(remark, "# \t");
        herald_buffer_add(&narrator->summary, remark, strcspn(remark, "\n"));
        herald_buffer_add_text(&narrator->summary, narrator->summary.size ? ": " : "");
    }
    herald_buffer_print(&narrator->summary, "%s comes to ", written.text);
    number_write(total.number, &narrator->summary);
    if (formula->is_flag)
        herald_buffer_print(&narrator->summary, ", which is %s", total.number.whole ? "yes" : "no");
    if (!number_is_whole(total.number)) {
        herald_buffer_add_text(&narrator->summary, ", rounded down to ");
        number_write(number_of(total.number.whole), &narrator->summary);
    }
    herald_buffer_add_text(&narrator->summary, ".");
}

int run_routine(struct fight *fight, int most_lines)
{
    struct machine *machine = fight->machine;
    struct narrator narrator;
    if (fight->narration)
        narrator_open(&narrator, machine, most_lines);
    machine_begin(machine);
    if (machine_run(machine, NOWHERE) == HALT_DONE)
        machine_check_stats(machine);
    if (machine->halt != HALT_DONE)
        machine_undo(machine);
    charge_odds(machine);

    if (fight->narration && machine->halt == HALT_DONE && machine->routine->kind == ROUTINE_ROLL)
        tell_total(machine);
    if (fight->narration)
        narrator_close(machine);
    return conclude(machine);
}

static int exchange(struct fight *fight)
{
    int lines = LINES_OF_REQUEST / fight->repeat;
    return run_routine(fight, lines > LEAST_LINES ? lines : LEAST_LINES);
}

static const char *outcome_name(const struct fight *fight, int outcome)
{
    return texts_at(&fight->machine->texts, outcome);
}

static void pass_on(struct machine *machine, double chance, void *context)
{
    const struct ending_listener *listener = context;
    listener->hear(listener->context, conclude(machine), chance);
}

static void endings(struct fight *fight, struct ending_listener listener)
{
    machine_weigh(fight->machine, pass_on, &listener);
}

struct action action_of_routine(const struct ruleset *ruleset, const struct routine *routine)
{
    return (struct action){
        .id = routine->name,
        .attackers = routine->attackers,
        .defenders = routine->defenders,
        .one_way = routine->one_way,
        .outcomes = routine->outcomes,
        .situation = routine->asks.record,
        .prepare = prepare,
        .possible = possible,
        .exchange = exchange,
        .ruleset = ruleset,
        .routine = routine,
        .reads_exchange = routine_reads(routine, GIVEN_EXCHANGE),
        .outcome_name = outcome_name,
        .endings = endings,
        .finish = end_machine,
    };
}

struct plain_roll {
    struct ruleset *ruleset;
};

static bool prepare_roll(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    struct plain_roll *roll = fight->situation;
    roll->ruleset = ruleset_of_roll(herald_text_at(situation, "formula"));
    const json_t *fault = json_array_get(roll->ruleset->source.faults, 0);
    if (fault)
        return herald_fail(error, HERALD_INVALID, "/situation/formula", "At column %lld: %s",
                           herald_integer_at(fault, "column"), herald_text_at(fault, "detail"));
    begin_machine(fight, roll->ruleset, roll->ruleset->routines[0]);
    return true;
}

static void finish_roll(struct fight *fight)
{
    const struct plain_roll *roll = fight->situation;
    end_machine(fight);
    ruleset_free(roll->ruleset);
}

const struct action roll_action = {
    .id = "roll",
    .outcomes = (const char *const[]){"rolled", "fault", NULL},
    .headline = "total",
    .situation = {sizeof(struct plain_roll)},
    .prepare = prepare_roll,
    .exchange = exchange,
    .outcome_name = outcome_name,
    .endings = endings,
    .finish = finish_roll,
};

int64_t ruleset_strength(const struct herald_rules *rules, void *stats)
{
    const struct ruleset *ruleset = rules->ruleset;
    if (!ruleset->strength)
        return ruleset->base ? rules->system->strength(rules->compiled, stats) : 1;

    struct fighter unit = {"", "", .stats = stats};
    struct fight fight = {.attackers = {&unit, 1}, .unit_count = 1, .units = &unit};
    struct machine *machine = machine_new(ruleset, ruleset->strength, &fight, STRENGTH_BUDGET);
    machine_begin(machine);
    bool is_done = machine_run(machine, NOWHERE) == HALT_DONE;
    int64_t strength = is_done ? number_rounded(machine_top(machine)->number) : 0;
    machine_free(machine);
    return strength > 0 ? strength : 0;
}
