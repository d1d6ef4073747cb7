/* Runs wait in rooms, one for each place in the code. The earliest room is always emptied first,
 * so by the time that a room's turn comes, every run that is bound for it has arrived. */
#include "ruleset/weighing.h"

#include "ruleset/term_odds.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_WAITING_SIZE = 10 * 1024 * 1024,
    MAX_REMEMBERED_SIZE = 2 * 1024 * 1024,
    MAX_ROOMS = 256,
    REGISTER_VALUES = 2,
    INTS_PER_VALUE = sizeof(struct value) / sizeof(int),

    /* What odds pay, in steps of the fight's budget. */
    RUN_COST = 8,
    ROOM_COST = 30,
};

_Static_assert(sizeof(struct registers) <= REGISTER_VALUES * sizeof(struct value), "They fit");

/* Each run's weight is its chance, and its note the work that it has left. */
struct room {
    int place;
    struct sequences runs;
};

struct weighing {
    struct machine *machine;
    struct room rooms[MAX_ROOMS]; /* the earliest last */
    int room_count;
    size_t waiting_size;
    struct value *state; /* in the making */
    size_t state_capacity;

    struct sequences terms;   /* each is its place, and then its operands */
    struct sequences *values; /* of each of those */
    size_t remembered_size;

    /* Merged runs go on with the least work left of any. That is harmless unless it runs out. */
    bool work_is_blurred;
    double fault_chance;
    run_listener *listener;
    void *context;
};

static void forget_terms(struct weighing *weighing)
{
    for (size_t i = 0; i < weighing->terms.count; i++)
        sequences_free(&weighing->values[i]);
    sequences_free(&weighing->terms);
    weighing->remembered_size = 0;
}

void weighing_free(struct weighing *weighing)
{
    if (!weighing)
        return;
    forget_terms(weighing);
    free(weighing->values);
    free(weighing->state);
    free(weighing);
}

static void give_up(struct weighing *weighing)
{
    weighing->machine->fight->budget = -1;
}

static struct value *state_room(struct weighing *weighing, size_t length)
{
    if (length > weighing->state_capacity) {
        weighing->state_capacity = 2 * length;
        weighing->state = herald_reallocate(weighing->state, 2 * length, sizeof *weighing->state);
    }
    return weighing->state;
}

static size_t values_for_stats(const struct machine *machine)
{
    return ((size_t)machine->changing_count + INTS_PER_VALUE - 1) / INTS_PER_VALUE;
}

static int tracked_count(const struct machine *machine)
{
    int count = machine->routine->value_count;
    return count < TRACKED_VALUES ? count : TRACKED_VALUES;
}

/* Of the tracked values, those that may yet be read. */
static uint64_t needed_values(const struct machine *machine)
{
    int place = machine->at.caller == NOWHERE ? machine->at.place : machine->at.caller;
    int count = tracked_count(machine);
    return machine->ruleset->code[place].needed &
           (count ? UINT64_MAX >> (TRACKED_VALUES - count) : 0);
}

/* A state is the registers, the stats, the stack and the gathered items. Gives its length. */
static size_t save_state(struct weighing *weighing)
{
    const struct machine *machine = weighing->machine;
    size_t fixed = REGISTER_VALUES + values_for_stats(machine);
    struct value *state =
        state_room(weighing, fixed + (size_t)(machine->at.depth + machine->at.gathered_count));
    state[REGISTER_VALUES - 1] = state[fixed - 1] = (struct value){0};
    memcpy(state, &machine->at, sizeof machine->at);
    for (int i = 0; i < machine->changing_count; i++)
        memcpy((char *)(state + REGISTER_VALUES) + (size_t)i * sizeof(int), machine->changing[i],
               sizeof(int));

    struct value *next = state + fixed;
    for (uint64_t needed = needed_values(machine); needed; needed &= needed - 1)
        *next++ = machine->stack[__builtin_ctzll(needed)];
    for (int i = tracked_count(machine); i < machine->at.depth; i++)
        *next++ = machine->stack[i];
    for (int i = 0; i < machine->at.gathered_count; i++)
        *next++ = machine->gathered[i];
    return (size_t)(next - state);
}

static void restore_state(struct machine *machine, const struct sequences *runs, size_t run)
{
    const struct value *state = sequence_values(runs, run);
    memcpy(&machine->at, state, sizeof machine->at);
    for (int i = 0; i < machine->changing_count; i++)
        memcpy(machine->changing[i],
               (const char *)(state + REGISTER_VALUES) + (size_t)i * sizeof(int), sizeof(int));

    const struct value *next = state + REGISTER_VALUES + values_for_stats(machine);
    for (uint64_t needed = needed_values(machine); needed; needed &= needed - 1)
        machine->stack[__builtin_ctzll(needed)] = *next++;
    for (int i = tracked_count(machine); i < machine->at.depth; i++)
        machine->stack[i] = *next++;
    for (int i = 0; i < machine->at.gathered_count; i++)
        machine->gathered[i] = *next++;
    machine->work_left = runs->each[run].note;
    machine->fight->budget -= RUN_COST + runs->each[run].length;
}

/* NULL if there are too many. */
static struct sequences *room_at(struct weighing *weighing, int place)
{
    struct room *room = weighing->rooms + weighing->room_count;
    while (room > weighing->rooms && room[-1].place < place)
        room--;
    if (room > weighing->rooms && room[-1].place == place)
        return &room[-1].runs;
    if (weighing->room_count == MAX_ROOMS)
        return NULL;
    memmove(room + 1, room,
            (size_t)(weighing->rooms + weighing->room_count++ - room) * sizeof *room);
    *room = (struct room){place};
    weighing->machine->fight->budget -= ROOM_COST;
    return &room->runs;
}

static void wait_in_room(struct weighing *weighing, double chance)
{
    struct machine *machine = weighing->machine;
    struct sequences *runs = room_at(weighing, machine->at.place);
    if (!runs || weighing->waiting_size > MAX_WAITING_SIZE) {
        give_up(weighing);
        return;
    }
    size_t length = save_state(weighing);
    size_t count_before = runs->count;
    weighing->waiting_size -= sequences_size(runs);
    size_t number = sequences_add(runs, weighing->state, length);
    weighing->waiting_size += sequences_size(runs);

    struct sequence *run = &runs->each[number];
    bool is_new = number == count_before;
    weighing->work_is_blurred |= !is_new && run->note != machine->work_left;
    if (is_new || machine->work_left < run->note)
        run->note = (int32_t)machine->work_left;
    run->weight += chance;
}

static void count_fault(struct weighing *weighing, double chance)
{
    if (weighing->machine->is_out_of_work && weighing->work_is_blurred)
        give_up(weighing);
    weighing->fault_chance += chance;
}

static void go_on(struct weighing *weighing, double chance)
{
    struct machine *machine = weighing->machine;
    int64_t work_before = machine->work_left;
    enum halt halt = machine_run(machine, NOWHERE);
    machine->fight->budget -= work_before - machine->work_left;
    if (halt == HALT_DONE)
        machine_check_stats(machine);

    if (sequences_size(&machine->lists) > MAX_LISTS_SIZE)
        give_up(weighing);
    else if (machine->halt == HALT_MEETING)
        wait_in_room(weighing, chance);
    else if (machine->halt == HALT_DONE)
        weighing->listener(machine, chance, weighing->context);
    else
        count_fault(weighing, chance);
}

/* NULL if they cannot be had. */
static const struct sequences *values_of(struct weighing *weighing, const struct dice_term *term,
                                         const struct instruction *instruction)
{
    struct machine *machine = weighing->machine;
    if (weighing->remembered_size > MAX_REMEMBERED_SIZE)
        forget_terms(weighing);
    size_t operands = (size_t)term->form->operand_count;
    struct value *key = state_room(weighing, 1 + operands);
    key[0] = whole_value(machine->at.place);
    memcpy(key + 1, &machine->stack[machine->at.depth] - operands, operands * sizeof *key);

    size_t count_before = weighing->terms.count;
    size_t number = sequences_add(&weighing->terms, key, 1 + operands);
    if (number < count_before)
        return &weighing->values[number];
    weighing->values =
        herald_reallocate(weighing->values, weighing->terms.bucket_count, sizeof *weighing->values);
    struct sequences *values = &weighing->values[number];
    *values = (struct sequences){0};
    bool fits = term_weigh(machine, term, instruction->operand, values);
    weighing->remembered_size += sequences_size(values) + (operands + 32) * sizeof *key;
    return fits ? values : NULL;
}

/* The most that the term's dice can cost a throw. */
static int64_t work_of(struct weighing *weighing, const struct dice_term *term)
{
    const struct dice_form *form = term->form;
    bool has_fractions = (form->has_least && !number_is_whole(term->least)) ||
                         (form->has_most && !number_is_whole(term->most));
    for (int i = 0; i < form->face_count; i++)
        has_fractions |= !number_is_whole(term->faces[i].number);
    weighing->work_is_blurred |= form->reroll || form->explode || has_fractions;
    return (int64_t)term_most_dice(term) * (COST_OF_DIE + (has_fractions ? COST_OF_FRACTION : 0));
}

static void fork_run(struct weighing *weighing, const struct sequences *runs, size_t run)
{
    struct machine *machine = weighing->machine;
    const struct instruction *instruction = &machine->ruleset->code[machine->at.place];
    const struct dice_form *form = instruction->node->form;
    struct dice_term term;
    if (!term_read(&term, form, &machine->stack[machine->at.depth - form->operand_count])) {
        weighing->fault_chance += runs->each[run].weight;
        return;
    }
    int64_t work = instruction->cost + work_of(weighing, &term);
    if (!machine_spend(machine, work)) {
        count_fault(weighing, runs->each[run].weight);
        return;
    }
    const struct sequences *values = values_of(weighing, &term, instruction);
    if (!values)
        give_up(weighing);

    for (size_t i = 0; values && i < values->count && fight_may_work(machine->fight); i++) {
        restore_state(machine, runs, run);
        machine->work_left -= work;
        machine->at.depth -= form->operand_count;
        machine_push(machine, *sequence_values(values, i));
        machine->at.place++;
        (instruction[1].is_meeting ? wait_in_room : go_on)(weighing, runs->each[run].weight *
                                                                         values->each[i].weight);
    }
}

static void empty_earliest_room(struct weighing *weighing)
{
    struct machine *machine = weighing->machine;
    struct room room = weighing->rooms[--weighing->room_count];
    bool forks = machine->ruleset->code[room.place].operation == OP_THROW;
    for (size_t run = 0; run < room.runs.count && fight_may_work(machine->fight); run++) {
        restore_state(machine, &room.runs, run);
        if (forks)
            fork_run(weighing, &room.runs, run);
        else
            go_on(weighing, room.runs.each[run].weight);
    }
    weighing->waiting_size -= sequences_size(&room.runs);
    sequences_free(&room.runs);
}

void machine_weigh(struct machine *machine, run_listener *listener, void *context)
{
    if (!machine->weighing)
        machine->weighing = herald_allocate_zeroed(1, sizeof *machine->weighing);
    struct weighing *weighing = machine->weighing;
    weighing->machine = machine;
    weighing->listener = listener;
    weighing->context = context;
    weighing->work_is_blurred = false;
    weighing->fault_chance = 0;

    machine_begin(machine);
    machine->waits_at_meetings = true;
    go_on(weighing, 1);
    while (weighing->room_count > 0)
        empty_earliest_room(weighing);
    machine->waits_at_meetings = false;

    machine_undo(machine);
    machine->halt = HALT_FAULT;
    if (weighing->fault_chance > 0)
        listener(machine, weighing->fault_chance, context);
}
