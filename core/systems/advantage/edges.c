/* What gives one unit the edge on another: tiers, numbers, position, commanders and fatigue. */
#include "advantage.h"

struct tally advantage_open_tiers(struct fight *fight, const struct strike *strike,
                                  const char *stat, int tier)
{
    const struct tables *tables = fight->tables;
    int defense = troops_of(strike->at)->defense;
    struct tally advantages = tally_open(fight, "%s_advantages", role_of(strike->by));
    tally_add(&advantages, tier - defense, "%s: %s %s against %s defense", strike->by->name,
              tables->tiers[tier], stat, tables->tiers[defense]);
    return advantages;
}

/* The highest row that `more` men reach against `fewer`, up to `limit`; NULL if there is none. */
static const struct numbers_row *numbers_reached(const struct tables *tables, int64_t more,
                                                 int64_t fewer, int limit)
{
    const struct numbers_row *best = NULL;
    for (int i = 0; i < tables->numbers_count; i++) {
        const struct numbers_row *row = &tables->numbers[i];
        if (row->ratio <= limit && more * THOUSANDTHS >= fewer * row->ratio &&
            (!best || row->ratio > best->ratio))
            best = row;
    }
    return best;
}

void advantage_add_numbers(struct tally *advantages, const struct strike *attack)
{
    const struct tables *tables = advantages->fight->tables;
    const struct circumstances *circumstances = advantages->fight->situation;
    int limit = tables->numbers[circumstances->max_odds].ratio;
    int own = troops_of(attack->by)->strength;
    int enemy = troops_of(attack->at)->strength;

    bool outnumbered = own < enemy;
    const struct numbers_row *row = outnumbered ? numbers_reached(tables, enemy, own, limit)
                                                : numbers_reached(tables, own, enemy, limit);
    int value = row ? row->advantages : 0;
    tally_add(advantages, outnumbered ? -value : value, "Numbers: %d against %d, counted as %s",
              own, enemy, row ? row->id : "even");
}

void advantage_add_position(struct tally *advantages)
{
    const struct position *position = position_of(advantages->fight);
    if (position->advantages)
        tally_add(advantages, position->advantages, "Position: %s", position->id);
}

static void add_commander(struct tally *advantages, const struct fighter *unit)
{
    const struct tables *tables = advantages->fight->tables;
    const struct troops *troops = troops_of(unit);
    const struct command *command = &tables->commands[troops->command];
    int64_t sign = unit->attacking ? 1 : -1;
    int skill = tables->commanders[band_of(&tables->martial_bands, troops->martial)];

    if (command->cap != ABSENT && skill > command->cap)
        tally_add(advantages, sign * command->cap,
                  "%s: commander of martial %d, held back by %s command", unit->name,
                  troops->martial, command->id);
    else
        tally_add(advantages, sign * skill, "%s: commander of martial %d", unit->name,
                  troops->martial);
}

void advantage_add_commanders(struct tally *advantages, const struct strike *attack)
{
    add_commander(advantages, attack->by);
    add_commander(advantages, attack->at);
}

void advantage_add_fatigue(struct tally *advantages, const struct strike *attack)
{
    int own = troops_of(attack->by)->fatigue;
    int enemy = troops_of(attack->at)->fatigue;
    if (own)
        tally_add(advantages, -own, "%s: fatigue", attack->by->name);
    if (enemy)
        tally_add(advantages, enemy, "%s: fatigue", attack->at->name);
}
