/* Statements: what may be set, and which names have a value on every path. */
#include "ruleset/checker.h"

#include <herald/memory.h>
#include <stdlib.h>

static void note_formula(struct checker *checker, struct value_facts *facts,
                         const struct node *formula)
{
    facts->formulas =
        arena_extend(&checker->arena, facts->formulas, facts->formula_count, sizeof(struct node *));
    facts->formulas[facts->formula_count++] = formula;
}

static bool may_name(struct checker *checker, const struct node *target)
{
    int place = place_named(checker->value_places, target->name);
    int define = place_named(checker->ruleset->define_places, target->name);
    if (binding_named(checker, target->name))
        checker_fault(checker, target->start,
                      "\"%s\" is the loop's own name. Choose another, or set one of its stats.",
                      target->name);
    else if (place != NOWHERE && checker->routine->values[place].given > GIVEN_ASK)
        checker_fault(checker, target->start,
                      "\"%s\" is given, and cannot be set. Choose another name.", target->name);
    else if (define != NOWHERE && !checker->ruleset->routines[define]->has_brackets)
        checker_fault(checker, target->start,
                      "\"%s\" is a define, and cannot be set. Choose another name.", target->name);
    else
        return true;
    return false;
}

static void give_value(struct checker *checker, struct node *target, struct type type)
{
    target->place = place_named(checker->value_places, target->name);
    if (target->place == NOWHERE)
        target->place = checker_add_value(checker, (struct named_value){target->name}, type);
    struct type *known = &checker->facts[target->place].type;
    if (!types_match(*known, type))
        checker_fault(checker, target->start,
                      "\"%s\" is %s on an earlier line, and cannot become %s. Choose another name.",
                      target->name, type_words(*known), type_words(type));
    *known = types_joined(*known, type);
    checker->has_value[target->place] = true;
}

static void check_naming(struct checker *checker, struct node *statement)
{
    struct node *target = statement->target;
    struct type type = check_formula(checker, statement->first);
    if (!may_name(checker, target))
        return;
    if (statement->sign) {
        check_as(checker, target, TYPE_NUMBER);
        checker_expect(checker, statement->first, type, TYPE_NUMBER);
        type = target->place == NOWHERE ? ANY_TYPE : NUMBER_TYPE;
    }
    give_value(checker, target, type);
    note_formula(checker, &checker->facts[target->place], statement->first);
}

/* The percentage that is added or taken away as it stands, if there is one. */
static const struct node *bare_percentage(const struct node *node, bool is_added)
{
    if (node->kind == NODE_GROUP || node->kind == NODE_NEGATE)
        return bare_percentage(node->first, is_added);
    if (node->kind == NODE_CHAIN) {
        const struct node *found = NULL;
        enum sign sign = node->first->next->sign;
        if (sign == SIGN_PLUS || sign == SIGN_MINUS)
            for (const struct node *term = node->first; term && !found; term = term->next)
                found = bare_percentage(term, true);
        return found;
    }
    return is_added && node->is_percent ? node : NULL;
}

static void refuse_percentage(struct checker *checker, const struct node *statement)
{
    const struct node *percentage =
        statement->sign == SIGN_TIMES ? NULL : bare_percentage(statement->first, statement->sign);
    if (!percentage)
        return;
    struct phrase stat = node_excerpt(statement->target);
    struct phrase share = node_excerpt(percentage);
    bool adds = (statement->sign ? statement->sign : percentage->sign) == SIGN_PLUS;
    checker_fault(checker, percentage->start,
                  "%s alone is that much of 1, and not of the stat. Write %s %s %s * %s",
                  share.text, stat.text, adds ? "+=" : "-=", stat.text, share.text);
}

static void check_new_value(struct checker *checker, const struct node *statement,
                            const struct stat *stat, struct type type)
{
    struct ruleset *ruleset = checker->ruleset;
    const struct node *formula = statement->first;
    if (statement->sign)
        checker_expect(checker, statement->target, type_of_stat(stat), TYPE_NUMBER);
    checker_expect(checker, formula, type, type_of_stat(stat).kind);
    if (stat->kind == STAT_NUMBER)
        refuse_percentage(checker, statement);
    if (!stat->choices || formula->kind != NODE_TEXT ||
        choices_find(stat->choices, formula->text) != NOWHERE ||
        !checker_spend(checker, formula, stat->choices->count))
        return;
    json_auto_t *words = choices_words(stat->choices, &ruleset->texts);
    const char *word = texts_at(&ruleset->texts, formula->text);
    checker_fault(checker, formula->start, "\"%s\" is not a choice for \"%s\".%s", word, stat->name,
                  source_hint(&ruleset->source, words, word, " The choices are:").text);
}

static void note_setting(struct checker *checker, const struct node *target, struct type owner)
{
    struct routine *routine = checker->routine;
    if (owner.kind == TYPE_NATION) {
        stat_set_add(&routine->sets_of_nations, target->nation_stat);
        return;
    }
    stat_set_add(&routine->sets_of_units, target->unit_stat);
    for (struct open_loop *loop = checker->loop; loop; loop = loop->outer)
        if (owner.loop == loop->statement)
            stat_set_add(&loop->sets, target->unit_stat);
    if (routine->one_way && owner.sides == OF_ATTACKERS)
        source_warn(&checker->ruleset->source, target->start,
                    "The action is \"one way\", so changing an attacker ends it in a fault. Remove "
                    "this line, or \"one way\".");
}

static void check_setting(struct checker *checker, struct node *statement)
{
    struct node *target = statement->target;
    struct type owner;
    struct type old = check_member(checker, target, &owner);
    struct type type = check_formula(checker, statement->first);
    if (target->table)
        checker_fault(checker, target->start,
                      "A table never changes. Set a stat, or give a name a value.");
    if (old.kind == TYPE_ANY || owner.kind == TYPE_ANY)
        return;

    const struct stat *stat = owner.kind == TYPE_NATION ? target->nation_stat : target->unit_stat;
    if (stat->changing) {
        check_new_value(checker, statement, stat, type);
        note_setting(checker, target, owner);
    } else if (stat->kind >= STAT_NAME || (owner.kind == TYPE_UNIT && checker->ruleset->base)) {
        checker_fault(checker, target->name_at,
                      "\"%s\" is not changing, so no ruleset can set it. Set another stat.",
                      stat->name);
    } else {
        checker_fault(checker, target->name_at,
                      "\"%s\" is not changing, so it cannot be set. Add \", changing\" to its "
                      "declaration.",
                      stat->name);
    }
}

static size_t flags_size(const struct checker *checker)
{
    return ((size_t)checker->value_room + 1) * sizeof *checker->has_value;
}

static bool *flags_copy(const struct checker *checker)
{
    return memcpy(herald_allocate(flags_size(checker)), checker->has_value, flags_size(checker));
}

/* No path goes on from here, so none can lack a value. */
static void end_path(struct checker *checker)
{
    memset(checker->has_value, true, flags_size(checker));
}

static void check_if(struct checker *checker, const struct node *statement)
{
    bool *before = flags_copy(checker);
    end_path(checker);
    bool *after = flags_copy(checker);
    for (const struct node *branch = statement->first; branch; branch = branch->next) {
        memcpy(checker->has_value, before, flags_size(checker));
        if (branch->test)
            check_as(checker, branch->test, TYPE_NUMBER);
        check_statements(checker, branch->body);
        bool may_be_skipped = branch->test && !branch->next;
        for (int i = 0; i <= checker->value_room; i++)
            after[i] = after[i] && checker->has_value[i] && (before[i] || !may_be_skipped);
    }
    memcpy(checker->has_value, after, flags_size(checker));
    free(before);
    free(after);
}

static void warn_if_uneven(struct checker *checker, const struct open_loop *loop)
{
    const struct sheet *unit = &checker->ruleset->unit;
    for (const struct stat *stat = unit->stats; stat < unit->stats + unit->count; stat++)
        if (stat_set_has(&loop->sets, stat) && stat_set_has(&loop->reads_of_others, stat))
            source_warn(&checker->ruleset->source, loop->statement->start,
                        "This loop changes \"%s\", and reads it of other units as they change, so "
                        "the units are not treated alike. Work that out before the loop, and give "
                        "it a name.",
                        stat->name);
}

static void check_for(struct checker *checker, struct node *statement)
{
    struct binding item = {checker->scope, statement->name, check_items(checker, statement->list),
                           statement};
    struct open_loop loop = {checker->loop, statement, item.type.sides};
    item.type.loop = statement;
    checker->scope = &item;
    if (statement->first) {
        check_as(checker, statement->first, TYPE_NUMBER);
        check_without_dice(checker, statement->first, "The order of a loop");
    }

    bool *before = flags_copy(checker);
    checker->loop = &loop;
    checker->era++; /* so that the loop hears of what each define reads */
    check_statements(checker, statement->body);
    checker->loop = loop.outer;
    checker->scope = item.outer;
    memcpy(checker->has_value, before, flags_size(checker));
    free(before);
    warn_if_uneven(checker, &loop);
}

static void check_statement(struct checker *checker, struct node *statement)
{
    bool *has_outcome = &checker->has_value[checker->value_room];
    switch (statement->kind) {
    case NODE_ASSIGN:
        (statement->target->kind == NODE_NAME ? check_naming : check_setting)(checker, statement);
        return;
    case NODE_IF:
        check_if(checker, statement);
        return;
    case NODE_FOR:
        check_for(checker, statement);
        return;
    case NODE_BREAK:
        if (!checker->loop)
            checker_fault(checker, statement->start,
                          "\"break\" leaves a loop, and this is in none. To end the exchange, "
                          "write \"stop\".");
        end_path(checker);
        return;
    case NODE_STOP:
        checker->routine->always_has_outcome &= *has_outcome;
        end_path(checker);
        return;
    case NODE_OUTCOME:
        check_as(checker, statement->first, TYPE_TEXT);
        note_formula(checker, &checker->outcome, statement->first);
        *has_outcome = true;
        return;
    case NODE_SAY:
        for (struct node *part = statement->first; part; part = part->next) {
            check_formula(checker, part);
            check_without_dice(checker, part, "\"say\"");
        }
        return;
    case NODE_REQUIRE:
        check_as(checker, statement->test, TYPE_NUMBER);
        check_without_dice(checker, statement->test, "\"require\"");
        return;
    default: /* broken; but a name that it may have meant to set is no further fault */
        if (statement->target && statement->target->kind == NODE_NAME)
            give_value(checker, statement->target, ANY_TYPE);
    }
}

void check_statements(struct checker *checker, struct node *first)
{
    const struct routine *routine = checker->routine;
    bool allows_dice = routine->kind == ROUTINE_ACTION || routine->block == HERALD_EACH_TURN;
    for (struct node *statement = first; statement; statement = statement->next) {
        int dice_before = checker->dice_seen;
        check_statement(checker, statement);
        statement->throws = checker->dice_seen > dice_before;
        if (!statement->throws || allows_dice)
            continue;
        checker_fault(
            checker, statement->start,
            "\"%s\" cannot throw dice. Use a fixed number, or move this to \"each turn\".",
            routine->name);
        checker->dice_seen = dice_before; /* the blocks around it need not say so too */
    }
}
