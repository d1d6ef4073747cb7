/* The blocks that run outside a battle: each is a fight with one nation, and its units as one side.
 */
#include "ruleset/actions.h"

#include "engine/narration.h"
#include "engine/nations.h"
#include "ruleset/machine.h"

#include <herald/schema.h>

enum {
    LINES_OF_NATION = 40,
    LINES_OF_UNIT = 2,
};

struct block_run {
    const struct herald_rules *rules;
    struct arena arena;
    struct fight fight;
    char *began; /* every unit's record, end to end */
};

static const struct routine *block_of(const struct herald_rules *rules, enum herald_block block)
{
    return rules->ruleset ? rules->ruleset->blocks[block] : NULL;
}

bool herald_rules_have_block(const struct herald_rules *rules, enum herald_block block)
{
    return block_of(rules, block) != NULL;
}

bool herald_block_throws_dice(const struct herald_rules *rules, enum herald_block block)
{
    return block_of(rules, block) && block_of(rules, block)->throws;
}

json_t *herald_block_changes(const struct herald_rules *rules, enum herald_block block)
{
    const struct routine *routine = block_of(rules, block);
    if (!routine)
        return json_pack("{s[] s[]}", "units", "nations");
    return json_pack("{so so}", "units",
                     sheet_names(&rules->ruleset->unit, &routine->sets_of_units), "nations",
                     sheet_names(&rules->ruleset->nation, &routine->sets_of_nations));
}

static bool read_member(struct block_run *run, const json_t *json, struct herald_error *error)
{
    struct fight *fight = &run->fight;
    size_t size = run->rules->system->stats.size;
    int index = fight->unit_count++;
    struct fighter *unit = &fight->units[index];
    *unit = fighter_of(json);
    unit->attacking = true;
    unit->index = unit->place = index;
    unit->nation = fight->nations;
    unit->stats = arena_take(&run->arena, 1, size);
    if (!stats_read(run->rules, json_object_get(json, "stats"), unit->stats, error))
        return herald_fail_within(error, "/stats");
    memcpy(run->began + (size_t)index * size, unit->stats, size);
    return true;
}

static bool read_input(struct block_run *run, enum herald_block block, const json_t *input,
                       struct herald_error *error)
{
    struct fight *fight = &run->fight;
    const json_t *units = block == HERALD_EACH_TURN ? json_object_get(input, "units") : NULL;
    size_t count = block == HERALD_ON_RAISE ? 1 : json_array_size(units);
    fight->units = arena_take(&run->arena, count, sizeof *fight->units);
    fight->attackers = (struct side){fight->units, (int)count};
    fight->nations = arena_take(&run->arena, 1, sizeof *fight->nations);
    fight->nations->stats = arena_take(&run->arena, 1, run->rules->nation_record.size);
    fight->nation_count = 1;
    run->began = arena_take(&run->arena, count, run->rules->system->stats.size);

    if (!nation_read(run->rules, json_object_get(input, "nation"), fight->nations, error))
        return herald_fail_within(error, "/nation");
    if (block == HERALD_ON_RAISE)
        return read_member(run, json_object_get(input, "unit"), error) ||
               herald_fail_within(error, "/unit");
    for (size_t i = 0; i < count; i++)
        if (!read_member(run, json_array_get(units, i), error))
            return herald_fail_within(error, "/units/%zu", i);
    return true;
}

static json_t *changed_units(const struct block_run *run)
{
    const struct record *record = &run->rules->system->stats;
    json_t *after = json_object();
    for (int i = 0; i < run->fight.unit_count; i++) {
        const struct fighter *unit = &run->fight.units[i];
        if (memcmp(unit->stats, run->began + (size_t)i * record->size, record->size) != 0)
            json_object_set_new(after, unit->id,
                                fields_write(record->fields, run->rules->stats, unit->stats));
    }
    return after;
}

/* NULL if a `require` refuses. */
static json_t *run_block(struct block_run *run)
{
    struct fight *fight = &run->fight;
    struct narration narration = narration_open();
    fight->narration = &narration;
    int outcome = run_routine(fight, LINES_OF_NATION + LINES_OF_UNIT * fight->unit_count);
    fight->narration = NULL;
    json_auto_t *exchange = narration_close(&narration, texts_at(&fight->machine->texts, outcome));
    if (fight->machine->halt == HALT_REFUSED)
        return NULL;
    return json_pack("{ss si s[O] so so}", "system", run->rules->system->id, "rules_version",
                     run->rules->system->version, "exchanges", exchange, "after",
                     changed_units(run), "nations_after", nations_write(run->rules, fight));
}

static bool may_run(const struct routine *routine, enum herald_block block,
                    const struct herald_dice *dice, struct herald_error *error)
{
    if (!routine)
        return herald_fail(error, HERALD_NOT_FOUND, "", "These rules have no \"%s\".",
                           BLOCK_NAMES[block]);
    return dice || !routine->throws ||
           herald_fail(error, HERALD_INVALID, "", "\"%s\" throws dice, and there are none.",
                       routine->name);
}

json_t *herald_run_block(const struct herald_rules *rules, enum herald_block block,
                         const json_t *input, struct herald_dice *dice, int64_t *work_left,
                         struct herald_error *error)
{
    const struct routine *routine = block_of(rules, block);
    struct block_run run = {
        rules, .fight = {rules->compiled, .repeat = 1, .dice = dice, .refusal = error}};
    if (!may_run(routine, block, dice, error) || !read_input(&run, block, input, error)) {
        arena_free(&run.arena);
        return NULL;
    }
    struct machine *machine = run.fight.machine = machine_new(
        rules->ruleset, routine, &run.fight, work_left ? *work_left : HERALD_REQUEST_BUDGET);
    machine->turn = herald_integer_at(input, "turn");
    machine->technology = texts_number(&machine->texts, herald_text_at(input, "technology"));

    json_t *result = run_block(&run);
    if (work_left)
        *work_left = machine->work_left > 0 ? machine->work_left : 0;
    machine_free(machine);
    arena_free(&run.arena);
    return result;
}
