/* Arithmetic, functions and dice, with what each costs and the faults that it can have. */
#include "ruleset/machine.h"

#include "ruleset/narrator.h"

static bool fault_of_size(struct machine *machine)
{
    return machine_fault(machine, "a number is past ±10^15");
}

static bool raise_to(struct machine *machine, struct number *base, struct number exponent)
{
    if (!number_is_whole(exponent) || exponent.whole < 0 || exponent.whole > MAX_EXPONENT)
        return machine_fault(machine, "an exponent is not a whole number from 0 to 1,000");
    struct number factor = *base;
    *base = number_of(1);
    for (int64_t i = 0; i < exponent.whole; i++)
        if (!machine_spend(machine, COST_OF_STEP) ||
            !machine_calculate(machine, SIGN_TIMES, base, factor))
            return false;
    return true;
}

bool machine_calculate(struct machine *machine, enum sign sign, struct number *left,
                       struct number right)
{
    if (sign == SIGN_POWER)
        return raise_to(machine, left, right);
    bool all_whole = sign != SIGN_OVER && number_is_whole(*left) && number_is_whole(right);
    if (!all_whole && !machine_spend(machine, COST_OF_FRACTION))
        return false;

    switch (sign) {
    case SIGN_PLUS:
        return number_add(*left, right, left) || fault_of_size(machine);
    case SIGN_MINUS:
        return number_add(*left, number_negated(right), left) || fault_of_size(machine);
    case SIGN_TIMES:
        return number_multiply(*left, right, left) || fault_of_size(machine);
    default:
        if (number_is_zero(right))
            return machine_fault(machine, "it divides by zero");
        return number_divide(*left, right, left) || fault_of_size(machine);
    }
}

static void take_root(struct machine *machine, struct number *number)
{
    if (!machine_spend(machine, COST_OF_FRACTION))
        return;
    if (number->whole < 0)
        machine_fault(machine, "it takes the root of a number below zero");
    else
        *number = number_root(*number);
}

static void take_modulo(struct machine *machine, struct number *left, struct number right)
{
    if (!machine_spend(machine, 3 * COST_OF_FRACTION))
        return;
    if (number_is_zero(right))
        machine_fault(machine, "it divides by zero");
    else
        number_modulo(*left, right, left);
}

static void take_item(struct machine *machine, struct value *list, struct number place)
{
    size_t count = machine->lists.each[list->index].length;
    if (number_is_whole(place) && place.whole >= 1 && (size_t)place.whole <= count) {
        *list = sequence_values(&machine->lists, (size_t)list->index)[place.whole - 1];
        return;
    }
    herald_buffer_auto wanted = {0};
    number_write(place, &wanted);
    machine_fault(machine, "a list of %zu has no item %s", count, wanted.bytes);
}

void machine_apply(struct machine *machine, const struct instruction *instruction)
{
    machine->at.depth -= instruction->operand - 1;
    struct value *first = machine_top(machine);
    switch (instruction->node->function) {
    case FUNCTION_FLOOR:
        *first = whole_value(first->number.whole);
        return;
    case FUNCTION_CEIL:
        *first = whole_value(number_ceiling(first->number));
        return;
    case FUNCTION_ROUND:
        *first = whole_value(number_rounded(first->number));
        return;
    case FUNCTION_ABS:
        first->number = first->number.whole < 0 ? number_negated(first->number) : first->number;
        return;
    case FUNCTION_SQRT:
        take_root(machine, &first->number);
        return;
    case FUNCTION_MOD:
        take_modulo(machine, &first->number, first[1].number);
        return;
    case FUNCTION_ITEM:
        take_item(machine, first, first[1].number);
        return;
    default:
        *first = whole_value(
            choices_find(machine->technologies[first->index], (int)first[1].index) != NOWHERE);
    }
}

static struct value faces_of(struct machine *machine, const struct fall *fall)
{
    machine_reserve(machine, machine->at.gathered_count + fall->standing_count);
    struct value *items = machine->gathered + machine->at.gathered_count;
    for (int i = 0; i < fall->standing_count; i++)
        items[i] = number_value(fall->standing[i]->counted);
    return machine_list(machine, items, (size_t)fall->standing_count);
}

static struct value total_of(struct machine *machine, const struct dice_term *term,
                             const struct fall *fall)
{
    struct number total = number_of(0);
    for (int i = 0; i < fall->standing_count && !machine->halt; i++)
        machine_calculate(machine, SIGN_PLUS, &total, term_score(term, fall->standing[i]->counted));
    return number_value(total);
}

void machine_throw(struct machine *machine, const struct instruction *instruction)
{
    const struct node *dice = instruction->node;
    bool as_list = instruction->operand;
    machine->at.depth -= dice->form->operand_count;
    struct dice_term term;
    if (!term_read(&term, dice->form, &machine->stack[machine->at.depth])) {
        machine_fault(machine, "dice must number 0 to %d, and have 0 to 10^9 sides", MAX_DICE);
        return;
    }
    term_throw(&term, machine->fight->dice, as_list, &machine->fall);
    if (machine->narrator)
        narrator_throw(machine, dice, &term);
    if (machine_spend(machine, (int64_t)machine->fall.count * COST_OF_DIE))
        machine_push(machine, as_list ? faces_of(machine, &machine->fall)
                                      : total_of(machine, &term, &machine->fall));
}
