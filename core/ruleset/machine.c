/* The machine's loop, and its ways through the code: jumps, calls and tables. */
#include "ruleset/machine.h"

#include "ruleset/narrator.h"

bool machine_fault(struct machine *machine, const char *format, ...)
{
    if (machine->narrator && machine->halt != HALT_FAULT) {
        va_list values;
        va_start(values, format);
        narrator_fault(machine, format, values);
        va_end(values);
    }
    machine->halt = HALT_FAULT;
    return false;
}

bool machine_run_out(struct machine *machine)
{
    machine->is_out_of_work = true;
    return machine_fault(machine, "it takes more work than its budget of %lld steps",
                         (long long)machine->budget);
}

static void call(struct machine *machine, int entry, int argument_count)
{
    struct registers *at = &machine->at;
    if (at->caller == NOWHERE)
        at->caller = at->place;
    machine_push(machine, (struct value){.index = at->place, .other_kind = at->base});
    at->base = at->depth - 1 - argument_count;
    at->place = entry;
}

static void go_back(struct machine *machine, int argument_count)
{
    struct registers *at = &machine->at;
    struct value way_back = machine->stack[at->base + argument_count];
    machine->stack[at->base] = *machine_top(machine);
    at->depth = at->base + 1;
    at->base = way_back.other_kind;
    at->place = (int)way_back.index;
    if (at->caller == at->place)
        at->caller = NOWHERE;
}

/* The last band that does not begin above the number, or else the first. */
static int band_for(const struct axis *axis, struct number number)
{
    int low = 0;
    for (int high = axis->count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (number_compare(axis->starts[middle], number) <= 0)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static int place_on(struct machine *machine, const struct table *table, const struct axis *axis,
                    struct value key)
{
    int place =
        axis->choices ? choices_find(axis->choices, (int)key.index) : band_for(axis, key.number);
    if (place == NOWHERE)
        machine_fault(machine, "the table \"%s\" has no %s \"%s\"", table->name,
                      axis == &table->rows ? "row" : "column", machine_text(machine, key));
    else if (machine->narrator && !axis->choices)
        narrator_band(machine, table, axis, key.number, place);
    return place;
}

static void look_up(struct machine *machine, const struct instruction *instruction)
{
    const struct node *lookup = instruction->node;
    const struct table *table = lookup->table;
    machine->at.depth -= instruction->operand;
    const struct value *keys = &machine->stack[machine->at.depth];
    int row = place_on(machine, table, &table->rows, keys[0]);
    int column = lookup->place;
    if (instruction->operand == 2)
        column = 1 + place_on(machine, table, &table->across, keys[1]);
    if (machine->halt)
        return;

    const struct cell *cell = &table->cells[row * table->width + column];
    if (lookup->gives_text)
        machine_push(machine, value_of(VALUE_TEXT, cell->text));
    else if (cell->roll)
        call(machine, cell->entry, 0);
    else
        machine_push(machine, number_value(cell->number));
}

static void calculate(struct machine *machine, enum sign sign)
{
    struct number right = machine_pop(machine).number;
    machine_calculate(machine, sign, &machine_top(machine)->number, right);
}

static void compare(struct machine *machine, enum sign sign)
{
    struct value right = machine_pop(machine);
    struct value *left = machine_top(machine);
    int order =
        left->is_number ? number_compare(left->number, right.number) : !values_equal(*left, right);
    *left = whole_value(sign_holds(sign, order));
}

static void negate(struct value *value)
{
    value->number = number_negated(value->number);
}

static bool pop_test(struct machine *machine)
{
    return !number_is_zero(machine_pop(machine).number);
}

static void require(struct machine *machine, const struct node *statement)
{
    if (pop_test(machine))
        return;
    fight_cannot(machine->fight, NULL, texts_at(&machine->texts, statement->text));
    machine->halt = HALT_REFUSED;
}

/* What only a narrator cares for. */
static void tell(struct machine *machine, const struct instruction *instruction)
{
    if (instruction->operation == OP_SHOW)
        narrator_show(machine, instruction->node, *machine_top(machine));
    else if (instruction->operation == OP_EXPLAIN)
        narrator_explain(machine, instruction->node, *machine_top(machine));
    else if (instruction->operation == OP_SAY)
        narrator_say(machine, instruction->node, machine->stack[machine->at.depth],
                     instruction->operand);
    else
        narrator_begin_statement(machine);
}

/* True for an instruction that a narrator is to hear of. */
static inline bool step(struct machine *machine, const struct instruction *instruction)
{
    struct registers *at = &machine->at;
    const struct node *node = instruction->node;
    int operand = instruction->operand;
    // clang-format off
    switch (instruction->operation) {
    case OP_BEGIN_STATEMENT: machine->statement = node; return true;
    case OP_NUMBER:          machine_push(machine, number_value(node->number)); break;
    case OP_TEXT:            machine_push(machine, value_of(VALUE_TEXT, node->text)); break;
    case OP_NOTHING:         machine_push(machine, value_of(VALUE_NOTHING, 0)); break;
    case OP_LOAD:            machine_push(machine, machine->stack[at->base + operand]); break;
    case OP_STORE:           machine->stack[operand] = machine_pop(machine); break;
    case OP_DROP:            at->depth -= operand; break;
    case OP_READ_STAT:       machine_read_stat(machine, node); break;
    case OP_SET_STAT:        machine_set_stat(machine, node); break;
    case OP_CALCULATE:       calculate(machine, (enum sign)operand); break;
    case OP_COMPARE:         compare(machine, (enum sign)operand); break;
    case OP_NEGATE:          negate(machine_top(machine)); break;
    case OP_NOT:             machine_push(machine, whole_value(!pop_test(machine))); break;
    case OP_TRUTH:           machine_push(machine, whole_value(pop_test(machine))); break;
    case OP_FUNCTION:        machine_apply(machine, instruction); break;
    case OP_LOOK_UP:         look_up(machine, instruction); break;
    case OP_THROW:           machine_throw(machine, instruction); break;
    case OP_JUMP:            at->place = operand; break;
    case OP_JUMP_IF_NO:      at->place = pop_test(machine) ? at->place : operand; break;
    case OP_JUMP_IF_YES:     at->place = pop_test(machine) ? operand : at->place; break;
    case OP_CALL:            call(machine, node->define->entry, operand); break;
    case OP_RETURN:          go_back(machine, operand); break;
    case OP_NEXT_ITEM:       machine_next_item(machine, instruction); break;
    case OP_GATHER:          machine_gather(machine, instruction, machine_pop(machine)); break;
    case OP_GATHER_ALL:      machine_gather_all(machine, instruction); break;
    case OP_CONCLUDE:        machine_conclude(machine, node->function); break;
    case OP_SORT:            machine_sort(machine); break;
    case OP_REQUIRE:         require(machine, node); break;
    case OP_OUTCOME:         at->outcome = (int)machine_pop(machine).index; break;
    case OP_SAY:             at->depth--; return true;
    case OP_SHOW:
    case OP_EXPLAIN:         return true;
    case OP_END:             machine->halt = HALT_DONE; break;
    }
    // clang-format on
    return false;
}

enum halt machine_run(struct machine *machine, int stop)
{
    const struct instruction *code = machine->ruleset->code;
    machine->halt = HALT_NONE;
    machine->is_out_of_work = false;
    while (machine->at.place != stop) {
        const struct instruction *instruction = &code[machine->at.place++];
        if (machine_spend(machine, instruction->cost) && step(machine, instruction) &&
            machine->narrator)
            tell(machine, instruction);
        if (machine->halt)
            break;
        if (machine->waits_at_meetings && code[machine->at.place].is_meeting)
            return machine->halt = HALT_MEETING;
    }
    return machine->halt;
}
