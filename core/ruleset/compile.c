/* From checked statements and routines to instructions. */
#include "ruleset/compiler.h"

static void compile_statements(struct compiler *compiler, struct node *first);

static void compile_assignment(struct compiler *compiler, struct node *statement)
{
    struct node *target = statement->target;
    bool sets_stat = target->kind == NODE_MEMBER;
    if (sets_stat) {
        compiler->hidden++;
        compile_formula(compiler, target->first);
        compiler->hidden--;
    }
    if (statement->sign) {
        emit_step(compiler, OP_LOAD, target, sets_stat ? compiler->depth - 1 : target->place, 1);
        if (sets_stat)
            emit_free(compiler, OP_READ_STAT, target, 0, 0);
        emit_free(compiler, OP_SHOW, target, 0, 0);
    }
    compile_formula(compiler, statement->first);
    if (statement->sign)
        emit_step(compiler, OP_CALCULATE, statement, (int)statement->sign, -1);
    if (sets_stat) {
        emit_instruction(compiler,
                         (struct instruction){OP_SET_STAT, COST_OF_CHANGE, .node = statement}, -2);
    } else {
        emit_free(compiler, OP_EXPLAIN, statement, 0, 0);
        emit_free(compiler, OP_STORE, statement, target->place, -1);
    }
}

static void compile_if(struct compiler *compiler, const struct node *statement)
{
    int done = NOWHERE;
    for (struct node *branch = statement->first; branch; branch = branch->next) {
        int skipped = NOWHERE;
        if (branch->test) {
            emit_step(compiler, OP_BEGIN_STATEMENT, branch, 0, 0);
            compile_formula(compiler, branch->test);
            emit_free(compiler, OP_EXPLAIN, branch, 0, 0);
            skipped = emit_free(compiler, OP_JUMP_IF_NO, branch, NOWHERE, -1);
        }
        compile_statements(compiler, branch->body);
        if (branch->next)
            done = emit_free(compiler, OP_JUMP, branch, done, 0);
        land_jumps(compiler, skipped);
    }
    land_jumps(compiler, done);
}

/* Leaves the loop's items as a list in their new order. */
static void compile_ordering(struct compiler *compiler, struct node *loop)
{
    int gathering = emit_gathering(compiler, loop);
    int head = compile_loop_head(compiler, loop);
    loop->function = FUNCTION_LIST;
    emit_free(compiler, OP_LOAD, loop, loop->place, 1);
    emit_free(compiler, OP_GATHER, loop, gathering, -1);
    compile_formula(compiler, loop->first);
    emit_free(compiler, OP_GATHER, loop, gathering, -1);
    emit_loop_end(compiler, loop, head, false);
    emit_free(compiler, OP_DROP, loop, LOOP_VALUES, -LOOP_VALUES);
    emit_free(compiler, OP_SORT, loop, 0, 1 - GATHERING_VALUES);
}

static void compile_for(struct compiler *compiler, struct node *loop)
{
    compiler->hidden++;
    if (loop->first)
        compile_ordering(compiler, loop);
    int head =
        loop->first ? emit_loop_head(compiler, loop, false) : compile_loop_head(compiler, loop);
    compiler->hidden--;

    int outer_breaks = compiler->breaks;
    compiler->breaks = NOWHERE;
    compile_statements(compiler, loop->body);
    emit_loop_end(compiler, loop, head, true);
    land_jumps(compiler, compiler->breaks);
    compiler->breaks = outer_breaks;
    emit_free(compiler, OP_DROP, loop, LOOP_VALUES, -LOOP_VALUES);
}

static void compile_stop(struct compiler *compiler, const struct node *stop, int value_count)
{
    emit_free(compiler, OP_DROP, stop, compiler->depth - value_count, 0);
    compiler->stops = emit_free(compiler, OP_JUMP, stop, compiler->stops, 0);
}

static void compile_statement(struct compiler *compiler, struct node *statement)
{
    if (statement->kind != NODE_IF)
        emit_step(compiler, OP_BEGIN_STATEMENT, statement, 0, 0);
    switch (statement->kind) {
    case NODE_ASSIGN:
        compile_assignment(compiler, statement);
        return;
    case NODE_IF:
        compile_if(compiler, statement);
        return;
    case NODE_FOR:
        compile_for(compiler, statement);
        return;
    case NODE_BREAK:
        compiler->breaks = emit_free(compiler, OP_JUMP, statement, compiler->breaks, 0);
        return;
    case NODE_STOP:
        compile_stop(compiler, statement, compiler->routine->value_count);
        return;
    case NODE_OUTCOME:
        compile_formula(compiler, statement->first);
        emit_free(compiler, OP_EXPLAIN, statement, 0, 0);
        emit_free(compiler, OP_OUTCOME, statement, 0, -1);
        return;
    case NODE_SAY:
        for (struct node *part = statement->first; part; part = part->next) {
            compile_formula(compiler, part);
            emit_free(compiler, OP_SAY, part, part == statement->first, -1);
        }
        return;
    default:
        compile_formula(compiler, statement->test);
        emit_free(compiler, OP_REQUIRE, statement, 0, -1);
        compiler->routine->after_requires = compiler->count;
    }
}

static void compile_statements(struct compiler *compiler, struct node *first)
{
    for (struct node *statement = first; statement; statement = statement->next)
        compile_statement(compiler, statement);
}

/* For a define or a cell's roll. Gives how deep it takes the stack. */
static int compile_callable(struct compiler *compiler, struct node *formula, int argument_count)
{
    int entry = compiler->count;
    compiler->deepest = compiler->depth = argument_count + 1;
    compiler->hidden = 1;
    compile_formula(compiler, formula);
    emit_free(compiler, OP_RETURN, formula, argument_count, 0);
    for (int i = entry; i < compiler->count; i++)
        compiler->ruleset->code[i].needed = UINT64_MAX;
    return compiler->deepest;
}

static void compile_routine(struct compiler *compiler, struct routine *routine)
{
    routine->entry = routine->after_requires = compiler->count;
    if (routine->kind == ROUTINE_DEFINE) {
        routine->stack_size =
            compile_callable(compiler, routine->body, node_count(routine->parameters));
        return;
    }
    compiler->routine = routine;
    compiler->deepest = compiler->depth = routine->value_count;
    compiler->hidden = 0;
    compiler->stops = NOWHERE;
    if (routine->kind == ROUTINE_STRENGTH || routine->kind == ROUTINE_ROLL) {
        emit_free(compiler, OP_BEGIN_STATEMENT, routine->body, 0, 0);
        compile_formula(compiler, routine->body);
    } else {
        compile_statements(compiler, routine->body);
    }
    land_jumps(compiler, compiler->stops);
    emit_instruction(compiler, (struct instruction){OP_END, .is_meeting = true}, 0);
    routine->stack_size = compiler->deepest;
    plan_meetings(compiler->ruleset->code, routine->entry, compiler->count);
}

static void compile_rolls(struct compiler *compiler, const struct table *table)
{
    for (struct cell *cell = table->cells; cell < table->cells + table->width * table->height;
         cell++) {
        if (!cell->roll)
            continue;
        cell->entry = compiler->count;
        int depth = compile_callable(compiler, cell->roll, 0);
        compiler->deepest_roll = depth > compiler->deepest_roll ? depth : compiler->deepest_roll;
    }
}

void ruleset_compile(struct ruleset *ruleset)
{
    struct compiler compiler = {ruleset};
    for (int i = 0; i < ruleset->table_count; i++)
        compile_rolls(&compiler, ruleset->tables[i]);
    for (int i = 0; i < ruleset->routine_count; i++)
        if (ruleset->routines[i]->kind == ROUTINE_DEFINE)
            compile_routine(&compiler, ruleset->routines[i]);
    for (int i = 0; i < ruleset->routine_count; i++)
        if (ruleset->routines[i]->kind != ROUTINE_DEFINE)
            compile_routine(&compiler, ruleset->routines[i]);
}
