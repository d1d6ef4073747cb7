/* Planning where runs meet under odds. Two runs can be merged once they differ only in values that
 * will not be read again, so they meet wherever something has just been forgotten. */
#include "ruleset/program.h"

static uint64_t bit_of(int place)
{
    return place < TRACKED_VALUES ? UINT64_C(1) << place : 0;
}

static uint64_t needed_before(const struct instruction *code, int place)
{
    const struct instruction *instruction = &code[place];
    switch (instruction->operation) {
    case OP_END:
        return 0;
    case OP_JUMP:
        return code[instruction->operand].needed;
    case OP_JUMP_IF_NO:
    case OP_JUMP_IF_YES:
    case OP_NEXT_ITEM:
        return code[instruction->operand].needed | instruction[1].needed;
    case OP_LOAD:
        return instruction[1].needed | bit_of(instruction->operand);
    case OP_STORE:
        return instruction[1].needed & ~bit_of(instruction->operand);
    default:
        return instruction[1].needed;
    }
}

static bool forgets(const struct instruction *instruction)
{
    const struct node *node = instruction->node;
    if (instruction->operation == OP_LOAD)
        return (bit_of(instruction->operand) & instruction[1].needed) == 0;
    if (instruction->operation == OP_STORE) {
        const struct node *formula = node->first;
        bool keeps_throw = formula->kind == NODE_DICE || formula->function == FUNCTION_FACES;
        return formula->throws && !keeps_throw;
    }
    return instruction->operation == OP_SET_STAT || instruction->operation == OP_OUTCOME ||
           (instruction->operation == OP_EXPLAIN && node->kind == NODE_BRANCH &&
            node->test->throws);
}

void plan_meetings(struct instruction *code, int first, int end)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int place = end - 1; place >= first; place--) {
            uint64_t needed = needed_before(code, place);
            changed |= needed != code[place].needed;
            code[place].needed = needed;
        }
    }

    bool has_forgotten = false;
    for (struct instruction *each = code + first; each < code + end - 1; each++) {
        if (each->operation == OP_BEGIN_STATEMENT) {
            each->is_meeting = has_forgotten;
            has_forgotten = false;
        }
        has_forgotten |= forgets(each);
    }
}
