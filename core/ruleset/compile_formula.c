/* From checked formulas to instructions. */
#include "ruleset/compiler.h"

#include <herald/memory.h>

static void reach(struct compiler *compiler, int depth)
{
    compiler->deepest = depth > compiler->deepest ? depth : compiler->deepest;
}

int emit_instruction(struct compiler *compiler, struct instruction instruction, int growth)
{
    if (compiler->count == compiler->capacity) {
        compiler->capacity = 2 * compiler->capacity + 32;
        compiler->ruleset->code = herald_reallocate(compiler->ruleset->code,
                                                    (size_t)compiler->capacity, sizeof instruction);
    }
    compiler->ruleset->code[compiler->count] = instruction;
    compiler->depth += growth;
    reach(compiler, compiler->depth);
    return compiler->count++;
}

int emit_step(struct compiler *compiler, enum operation operation, const struct node *node,
              int operand, int growth)
{
    return emit_instruction(
        compiler, (struct instruction){operation, COST_OF_STEP, operand, .node = node}, growth);
}

int emit_free(struct compiler *compiler, enum operation operation, const struct node *node,
              int operand, int growth)
{
    return emit_instruction(compiler, (struct instruction){operation, 0, operand, .node = node},
                            growth);
}

void land_jumps(struct compiler *compiler, int jump)
{
    while (jump != NOWHERE) {
        int *target = &compiler->ruleset->code[jump].operand;
        jump = *target;
        *target = compiler->count;
    }
}

static void emit_whole(struct compiler *compiler, const struct node *near, int whole)
{
    struct node *number = arena_take(&compiler->ruleset->arena, 1, sizeof *number);
    *number = (struct node){NODE_NUMBER, .start = near->start, .number = number_of(whole)};
    emit_free(compiler, OP_NUMBER, number, 0, 1);
}

/* Gives their count. */
static int compile_operands(struct compiler *compiler, struct node *first)
{
    for (struct node *operand = first; operand; operand = operand->next)
        compile_formula(compiler, operand);
    return node_count(first);
}

static void compile_logic(struct compiler *compiler, struct node *chain)
{
    bool decider = chain->first->next->sign == SIGN_OR;
    int decided = NOWHERE;
    struct node *operand = chain->first;
    for (; operand->next; operand = operand->next) {
        compile_formula(compiler, operand);
        decided = emit_step(compiler, decider ? OP_JUMP_IF_YES : OP_JUMP_IF_NO, chain, decided, -1);
    }
    compile_formula(compiler, operand);
    emit_free(compiler, OP_TRUTH, chain, 0, 0);
    int done = emit_free(compiler, OP_JUMP, chain, NOWHERE, -1);
    land_jumps(compiler, decided);
    emit_whole(compiler, chain, decider);
    land_jumps(compiler, done);
}

static void compile_chain(struct compiler *compiler, struct node *chain)
{
    if (chain->first->next->sign <= SIGN_AND) {
        compile_logic(compiler, chain);
        return;
    }
    compile_formula(compiler, chain->first);
    for (struct node *operand = chain->first->next; operand; operand = operand->next) {
        compile_formula(compiler, operand);
        emit_step(compiler, sign_compares(operand->sign) ? OP_COMPARE : OP_CALCULATE, operand,
                  (int)operand->sign, -1);
    }
}

static void compile_choice(struct compiler *compiler, struct node *call)
{
    compile_formula(compiler, call->first);
    int otherwise = emit_step(compiler, OP_JUMP_IF_NO, call, NOWHERE, -1);
    compile_formula(compiler, call->first->next);
    int done = emit_free(compiler, OP_JUMP, call, NOWHERE, -1);
    land_jumps(compiler, otherwise);
    compile_formula(compiler, call->first->next->next);
    land_jumps(compiler, done);
}

static int cost_of_term(const struct dice_form *form)
{
    int suffixes = form->operand_count - 1 - (form->face_count ? form->face_count : 1) +
                   form->explodes_on_highest;
    return COST_OF_TERM + suffixes * COST_OF_SUFFIX;
}

static void compile_throw(struct compiler *compiler, struct node *dice, bool as_list)
{
    int count = compile_operands(compiler, dice->first);
    emit_instruction(compiler,
                     (struct instruction){OP_THROW, cost_of_term(dice->form), as_list, true, dice},
                     1 - count);
}

int emit_loop_head(struct compiler *compiler, struct node *loop, bool is_range)
{
    if (!is_range)
        emit_whole(compiler, loop, 0);
    loop->place = compiler->depth;
    emit_free(compiler, OP_NOTHING, loop, 0, 1);
    return emit_step(compiler, OP_NEXT_ITEM, loop, NOWHERE, 0);
}

int compile_loop_head(struct compiler *compiler, struct node *loop)
{
    bool is_range = loop->list->kind == NODE_RANGE;
    if (is_range)
        compile_operands(compiler, loop->list->first);
    else
        compile_formula(compiler, loop->list);
    return emit_loop_head(compiler, loop, is_range);
}

void emit_loop_end(struct compiler *compiler, const struct node *loop, int head, bool meets)
{
    emit_instruction(compiler, (struct instruction){OP_JUMP, 0, head, meets, loop}, 0);
    land_jumps(compiler, head);
}

int emit_gathering(struct compiler *compiler, const struct node *node)
{
    emit_free(compiler, OP_NOTHING, node, 0, 1);
    emit_whole(compiler, node, 0);
    return compiler->depth - GATHERING_VALUES;
}

static void compile_each(struct compiler *compiler, struct node *call, int gathering)
{
    struct node *each = call->first;
    int head = compile_loop_head(compiler, each);
    int skipped = NOWHERE;
    if (each->test) {
        compile_formula(compiler, each->test);
        skipped = emit_free(compiler, OP_JUMP_IF_NO, each, NOWHERE, -1);
    }
    compile_formula(compiler, each->first);
    emit_free(compiler, OP_GATHER, call, gathering, -1);
    land_jumps(compiler, skipped);
    emit_loop_end(compiler, each, head, each->throws);
    emit_free(compiler, OP_DROP, each, LOOP_VALUES, -LOOP_VALUES);
}

static void compile_gathering(struct compiler *compiler, struct node *call)
{
    int gathering = emit_gathering(compiler, call);
    if (call->first->kind == NODE_EACH) {
        compile_each(compiler, call, gathering);
    } else {
        for (struct node *item = call->first; item; item = item->next) {
            compile_formula(compiler, item);
            emit_free(compiler, call->first->next ? OP_GATHER : OP_GATHER_ALL, call, gathering, -1);
        }
    }
    emit_step(compiler, OP_CONCLUDE, call, 0, 1 - GATHERING_VALUES);
}

static void compile_use(struct compiler *compiler, struct node *use)
{
    int count = compile_operands(compiler, use->first);
    reach(compiler, compiler->depth + use->define->stack_size);
    emit_step(compiler, OP_CALL, use, count, 1 - count);
}

static void compile_lookup(struct compiler *compiler, struct node *lookup)
{
    int count =
        compile_operands(compiler, (lookup->kind == NODE_MEMBER ? lookup->first : lookup)->first);
    reach(compiler, compiler->depth + compiler->deepest_roll);
    emit_instruction(compiler,
                     (struct instruction){OP_LOOK_UP, COST_OF_LOOKUP, count, .node = lookup},
                     1 - count);
}

static void compile_call(struct compiler *compiler, struct node *call)
{
    if (function_gathers(call->function)) {
        compile_gathering(compiler, call);
    } else if (call->function == FUNCTION_IF) {
        compile_choice(compiler, call);
    } else if (call->function == FUNCTION_FACES) {
        compile_throw(compiler, call->first, true);
    } else {
        int count = compile_operands(compiler, call->first);
        emit_step(compiler, OP_FUNCTION, call, count, 1 - count);
    }
}

static void compile_node(struct compiler *compiler, struct node *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_TEXT:
        emit_step(compiler, node->kind == NODE_TEXT ? OP_TEXT : OP_NUMBER, node, 0, 1);
        return;
    case NODE_NAME:
        emit_step(compiler, OP_LOAD, node, (node->binder ? node->binder : node)->place, 1);
        return;
    case NODE_MEMBER:
        compile_formula(compiler, node->first);
        emit_step(compiler, OP_READ_STAT, node, 0, 0);
        return;
    case NODE_NEGATE:
    case NODE_NOT:
        compile_formula(compiler, node->first);
        emit_step(compiler, node->kind == NODE_NOT ? OP_NOT : OP_NEGATE, node, 0, 0);
        return;
    case NODE_CHAIN:
        compile_chain(compiler, node);
        return;
    case NODE_DICE:
        compile_throw(compiler, node, false);
        return;
    case NODE_CALL:
        compile_call(compiler, node);
        return;
    default:
        compile_formula(compiler, node->first);
    }
}

/* Whether an explanation gives its value in its place. Plain arithmetic stays as it is written. */
static bool is_shown_whole(const struct node *node)
{
    if (node->kind != NODE_CALL)
        return node->kind == NODE_NAME || node->kind == NODE_MEMBER || node->kind == NODE_DICE;
    if (function_gathers(node->function))
        return !node->first->next;
    return node->function == FUNCTION_NONE ||
           (node->function >= FUNCTION_ITEM && node->function != FUNCTION_IF);
}

void compile_formula(struct compiler *compiler, struct node *node)
{
    bool is_whole = is_shown_whole(node);
    compiler->hidden += is_whole;
    if (node->define)
        compile_use(compiler, node);
    else if (node->table)
        compile_lookup(compiler, node);
    else
        compile_node(compiler, node);
    compiler->hidden -= is_whole;
    if (is_whole && !compiler->hidden)
        emit_free(compiler, OP_SHOW, node, 0, 0);
}
