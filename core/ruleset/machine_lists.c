/* Going through lists, and gathering values into one. */
#include "ruleset/machine.h"

#include <herald/memory.h>
#include <stdlib.h>

struct value machine_list(struct machine *machine, const struct value *items, size_t count)
{
    return value_of(VALUE_LIST, (int64_t)sequences_add(&machine->lists, items, count));
}

void machine_reserve(struct machine *machine, int gathered_count)
{
    if (gathered_count < machine->gathered_capacity)
        return;
    machine->gathered_capacity = 2 * gathered_count + 16;
    machine->gathered = herald_reallocate(machine->gathered, (size_t)machine->gathered_capacity,
                                          sizeof *machine->gathered);
}

void machine_next_item(struct machine *machine, const struct instruction *instruction)
{
    struct value *item = machine_top(machine);
    if (item[-2].is_number) {
        struct number *next = &item[-2].number;
        if (number_compare(*next, item[-1].number) <= 0) {
            *item = number_value(*next);
            next->whole++;
            return;
        }
    } else {
        size_t list = (size_t)item[-2].index;
        int64_t *taken = &item[-1].number.whole;
        if (*taken < machine->lists.each[list].length) {
            *item = sequence_values(&machine->lists, list)[(*taken)++];
            return;
        }
    }
    machine->at.place = instruction->operand;
}

void machine_gather(struct machine *machine, const struct instruction *instruction,
                    struct value item)
{
    enum function function = instruction->node->function;
    struct value *result = &machine->stack[machine->at.base + instruction->operand];
    if (!machine_spend(machine, function == FUNCTION_LIST ? COST_OF_LISTING : COST_OF_STEP))
        return;

    /* A count that nothing will read would only keep equal runs from merging. */
    if (function == FUNCTION_COUNT || function == FUNCTION_AVERAGE || function == FUNCTION_LIST)
        result[1].number.whole++;
    if (function == FUNCTION_COUNT)
        return;
    if (function == FUNCTION_LIST) {
        machine_reserve(machine, machine->at.gathered_count);
        machine->gathered[machine->at.gathered_count++] = item;
    } else if (result->is_number && (function == FUNCTION_SUM || function == FUNCTION_AVERAGE)) {
        machine_calculate(machine, SIGN_PLUS, &result->number, item.number);
    } else if (!result->is_number ||
               (number_compare(item.number, result->number) > 0) == (function == FUNCTION_MAX)) {
        *result = item;
    }
}

void machine_gather_all(struct machine *machine, const struct instruction *instruction)
{
    struct value only = machine_pop(machine);
    if (kind_of_value(only) != VALUE_LIST) {
        machine_gather(machine, instruction, only);
        return;
    }
    size_t count = machine->lists.each[only.index].length;
    if (instruction->node->function == FUNCTION_COUNT) {
        *machine_top(machine) = whole_value((int64_t)count);
        return;
    }
    for (size_t i = 0; i < count && !machine->halt; i++)
        machine_gather(machine, instruction,
                       sequence_values(&machine->lists, (size_t)only.index)[i]);
}

void machine_conclude(struct machine *machine, enum function function)
{
    struct value count = machine_pop(machine);
    struct value *result = machine_top(machine);
    if (function == FUNCTION_COUNT) {
        *result = count;
    } else if (function == FUNCTION_LIST) {
        machine_reserve(machine, machine->at.gathered_count);
        machine->at.gathered_count -= (int)count.number.whole;
        *result = machine_list(machine, machine->gathered + machine->at.gathered_count,
                               (size_t)count.number.whole);
    } else if (!result->is_number && function == FUNCTION_SUM) {
        *result = whole_value(0);
    } else if (!result->is_number) {
        machine_fault(machine, "it takes the min, max or average of nothing");
    } else if (function == FUNCTION_AVERAGE) {
        machine_calculate(machine, SIGN_OVER, &result->number, count.number);
    }
}

/* They lie in one array, so their addresses keep the order of ties. */
static int by_key(const void *left, const void *right)
{
    const struct value *a = *(const struct value *const *)left;
    const struct value *b = *(const struct value *const *)right;
    int order = number_compare(a[1].number, b[1].number);
    return order ? order : (int)(a - b);
}

void machine_sort(struct machine *machine)
{
    size_t count = (size_t)machine_pop(machine).number.whole / 2;
    if (!machine_spend(machine, (int64_t)count * COST_OF_SORTING))
        return;
    int end = machine->at.gathered_count;
    machine_reserve(machine, end + (int)count);
    machine->at.gathered_count -= 2 * (int)count;

    const struct value **pairs = herald_allocate_zeroed(count, sizeof(struct value *));
    for (size_t i = 0; i < count; i++)
        pairs[i] = machine->gathered + machine->at.gathered_count + 2 * i;
    qsort(pairs, count, sizeof(struct value *), by_key);
    struct value *items = machine->gathered + end;
    for (size_t i = 0; i < count; i++)
        items[i] = *pairs[i];
    free(pairs);
    *machine_top(machine) = machine_list(machine, items, count);
}
