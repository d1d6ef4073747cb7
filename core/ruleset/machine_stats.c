/* Reading and setting the stats of units and nations. */
#include "ruleset/machine.h"

#include "ruleset/narrator.h"

#include <herald/memory.h>
#include <stdlib.h>

static bool is_nation(struct value owner)
{
    return kind_of_value(owner) == VALUE_NATION;
}

static const struct stat *stat_for(const struct node *member, struct value owner)
{
    return is_nation(owner) ? member->nation_stat : member->unit_stat;
}

static int *place_of(const struct machine *machine, struct value owner, const struct stat *stat)
{
    const struct fight *fight = machine->fight;
    char *record =
        is_nation(owner) ? fight->nations[owner.index].stats : fight->units[owner.index].stats;
    return (int *)(record + stat->offset);
}

static struct value name_of(const struct machine *machine, struct value owner)
{
    int first = is_nation(owner) ? machine->fight->unit_count : 0;
    return value_of(VALUE_TEXT, machine->names[first + owner.index]);
}

const char *machine_name_of(const struct machine *machine, struct value owner)
{
    return machine_text(machine, name_of(machine, owner));
}

struct value value_of_stat(const struct stat *stat, int stored)
{
    return stat->choices ? value_of(VALUE_TEXT, stat->choices->texts[stored]) : whole_value(stored);
}

void machine_read_stat(struct machine *machine, const struct node *member)
{
    const struct fight *fight = machine->fight;
    struct value *owner = machine_top(machine);
    const struct stat *stat = stat_for(member, *owner);
    if (stat->kind == STAT_NAME) {
        *owner = name_of(machine, *owner);
    } else if (stat->kind == STAT_SCIENCE) {
        *owner = whole_value(fight->units[owner->index].science);
    } else if (stat->kind == STAT_NATION && fight->units[owner->index].nation) {
        *owner = value_of(VALUE_NATION, fight->units[owner->index].nation - fight->nations);
    } else if (stat->kind == STAT_NATION || *place_of(machine, *owner, stat) == ABSENT) {
        machine_fault(machine, "%s has no %s", machine_name_of(machine, *owner), stat->name);
    } else {
        *owner = value_of_stat(stat, *place_of(machine, *owner, stat));
    }
}

/* NOWHERE for a text that is no choice. */
static int stored_form(const struct stat *stat, struct value value)
{
    if (stat->choices)
        return choices_find(stat->choices, (int)value.index);
    if (stat->kind == STAT_FLAG)
        return !number_is_zero(value.number);
    int64_t rounded = number_rounded(value.number);
    if (rounded < stat->least)
        return stat->least;
    return rounded > stat->most ? stat->most : (int)rounded;
}

void machine_set_stat(struct machine *machine, const struct node *statement)
{
    struct value value = machine_pop(machine);
    struct value owner = machine_pop(machine);
    const struct stat *stat = stat_for(statement->target, owner);
    int *place = place_of(machine, owner, stat);
    int stored = stored_form(stat, value);
    if (stat->choices && stored == NOWHERE) {
        machine_fault(machine, "\"%s\" is not a choice for %s", machine_text(machine, value),
                      stat->name);
    } else if (machine->routine->one_way && stored != *place && !is_nation(owner) &&
               machine->fight->units[owner.index].attacking) {
        machine_fault(machine, "the action is one way, and so cannot change its attacker %s",
                      machine_name_of(machine, owner));
    } else {
        *place = stored;
        machine->last_change = is_nation(owner) ? machine->last_change : statement;
        if (machine->narrator)
            narrator_change(machine, statement, (struct change){owner, stat, value, stored});
    }
}

void machine_check_stats(struct machine *machine)
{
    const struct herald_system *system = machine->ruleset->system;
    const struct fight *fight = machine->fight;
    if (!system || !system->complete || !machine->changing_count)
        return;
    void *copy = herald_allocate(system->stats.size);
    struct herald_error error;
    for (int i = 0; i < fight->unit_count && machine->halt != HALT_FAULT; i++) {
        if (system->complete(fight->tables, memcpy(copy, fight->units[i].stats, system->stats.size),
                             &error))
            continue;
        machine->statement = machine->last_change ? machine->last_change : machine->statement;
        machine_fault(machine, "%s refuses the new stats of %s (%s)", system->id,
                      fight->units[i].name, error.detail);
    }
    free(copy);
}
