/* Binding a machine to a fight, and giving a run its first values. */
#include "ruleset/machine.h"

#include "ruleset/weighing.h"

#include <herald/memory.h>
#include <stdlib.h>

static void note_changing(struct machine *machine, const struct sheet *sheet,
                          const struct stat_set *set, void *record)
{
    for (const struct stat *stat = sheet->stats; stat < sheet->stats + sheet->count; stat++) {
        if (!stat_set_has(set, stat))
            continue;
        machine->changing = arena_extend(&machine->texts.arena, machine->changing,
                                         machine->changing_count, sizeof(int *));
        machine->changing[machine->changing_count++] = (int *)((char *)record + stat->offset);
    }
}

static void meet_fight(struct machine *machine)
{
    const struct fight *fight = machine->fight;
    const struct routine *routine = machine->routine;
    struct arena *arena = &machine->texts.arena;
    size_t nations = (size_t)fight->nation_count;
    machine->names = arena_take(arena, (size_t)fight->unit_count + nations, sizeof(int));
    machine->technologies = arena_take(arena, nations, sizeof(struct choices *));

    for (int i = 0; i < fight->unit_count; i++) {
        machine->names[i] = texts_number(&machine->texts, fight->units[i].name);
        note_changing(machine, &machine->ruleset->unit, &routine->sets_of_units,
                      fight->units[i].stats);
    }
    for (int i = 0; i < fight->nation_count; i++) {
        const struct fighting_nation *nation = &fight->nations[i];
        machine->names[fight->unit_count + i] = texts_number(&machine->texts, nation->name);
        machine->technologies[i] = choices_new(arena, &machine->texts, nation->technologies);
        note_changing(machine, &machine->ruleset->nation, &routine->sets_of_nations, nation->stats);
    }
    machine->as_found = arena_take(arena, (size_t)machine->changing_count, sizeof(int));
}

struct machine *machine_new(const struct ruleset *ruleset, const struct routine *routine,
                            struct fight *fight, int64_t budget)
{
    struct machine *machine = herald_allocate(sizeof *machine);
    *machine = (struct machine){
        .ruleset = ruleset,
        .routine = routine,
        .fight = fight,
        .budget = budget,
        .texts.inherited = &ruleset->texts,
        .stack = herald_allocate_zeroed((size_t)routine->stack_size, sizeof(struct value)),
    };
    meet_fight(machine);
    return machine;
}

void machine_free(struct machine *machine)
{
    weighing_free(machine->weighing);
    texts_free(&machine->texts);
    sequences_free(&machine->lists);
    fall_free(&machine->fall);
    free(machine->gathered);
    free(machine->stack);
    free(machine);
}

static struct value list_of_side(struct machine *machine, struct side side)
{
    machine_reserve(machine, side.count);
    for (int i = 0; i < side.count; i++)
        machine->gathered[i] = value_of(VALUE_UNIT, side.units[i].index);
    return machine_list(machine, machine->gathered, (size_t)side.count);
}

static struct value first_value(struct machine *machine, const struct named_value *value)
{
    const struct fight *fight = machine->fight;
    switch (value->is_read ? value->given : GIVEN_NOTHING) {
    case GIVEN_ASK:
        return value_of_stat(value->ask, ((const int *)fight->situation)[value->ask->index]);
    case GIVEN_ATTACKERS:
        return list_of_side(machine, fight->attackers);
    case GIVEN_DEFENDERS:
        return list_of_side(machine, fight->defenders);
    case GIVEN_ATTACKER:
        return value_of(VALUE_UNIT, 0);
    case GIVEN_DEFENDER:
        return value_of(VALUE_UNIT, fight->attackers.count);
    case GIVEN_EXCHANGE:
        return whole_value(fight->exchange + 1);
    case GIVEN_MODIFIERS:
        return whole_value(fight_modifier_total(fight));
    case GIVEN_NATION:
        return value_of(VALUE_NATION, 0);
    case GIVEN_TURN:
        return whole_value(machine->turn);
    case GIVEN_TECHNOLOGY:
        return value_of(VALUE_TEXT, machine->technology);
    default:
        return value_of(VALUE_NOTHING, 0);
    }
}

/* Exact odds, which have no dice, go on using the numbers of lists; so they can only give up. */
static void limit_lists(struct machine *machine)
{
    if (sequences_size(&machine->lists) <= MAX_LISTS_SIZE)
        return;
    if (machine->fight->dice)
        sequences_free(&machine->lists);
    else
        machine->fight->budget = -1;
}

void machine_begin(struct machine *machine)
{
    limit_lists(machine);
    const struct routine *routine = machine->routine;
    machine->at = (struct registers){
        .place = routine->entry,
        .caller = NOWHERE,
        .outcome = routine->kind == ROUTINE_ROLL ? TEXT_ROLLED : TEXT_RESOLVED,
    };
    for (int i = 0; i < routine->value_count; i++)
        machine_push(machine, first_value(machine, &routine->values[i]));
    for (int i = 0; i < machine->changing_count; i++)
        machine->as_found[i] = *machine->changing[i];
    machine->work_left = machine->budget;
    machine->statement = routine->body; /* in case there is no work left even to begin it */
    machine->last_change = NULL;
}

void machine_undo(struct machine *machine)
{
    for (int i = 0; i < machine->changing_count; i++)
        *machine->changing[i] = machine->as_found[i];
}
