/* `initiative`: each unit throws, and they act in order of successes. */
#include "ratings.h"

enum outcome {
    ATTACKERS_FIRST,
    DEFENDERS_FIRST,
    TIE
};

struct entrant {
    const struct fighter *unit;
    int64_t dice;
    int64_t successes;
};

static struct tally dice_of(struct fight *fight, const struct fighter *unit)
{
    struct tally dice = tally_open(fight, "%s.initiative", unit->id);
    mass_combat_add_initiative(&dice, unit);
    if (unit->attacking)
        tally_add_modifiers(&dice);
    return dice;
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        if (!mass_combat_pool_fits(fight, unit, dice_of(fight, unit).amount, "initiative", error))
            return false;
    return true;
}

static struct entrant throw_for(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    int64_t dice = dice_of(fight, unit).amount;
    struct tally successes = tally_open(fight, "%s.successes", unit->id);
    tally_throw(&successes, pool_of(&tables->success_die, dice > 0 ? dice : 0, "initiative", unit));
    return (struct entrant){unit, dice, successes.amount};
}

static bool is_ahead(const struct entrant *a, const struct entrant *b)
{
    return a->successes != b->successes ? a->successes > b->successes : a->dice > b->dice;
}

/* Puts an entrant behind those of the first `count` that it does not beat. */
static void join_queue(struct entrant *queue, int count, struct entrant entrant)
{
    int place = count;
    for (; place > 0 && is_ahead(&entrant, &queue[place - 1]); place--)
        queue[place] = queue[place - 1];
    queue[place] = entrant;
}

static void announce(struct fight *fight, const struct entrant *entrant, int place)
{
    struct tally order = tally_open(fight, "%s.order", entrant->unit->id);
    tally_add(&order, place, "%s: place in the order of action", entrant->unit->name);
    fight_say(fight, "(%d) %s, with %lld success%s.", place, entrant->unit->name,
              (long long)entrant->successes, plural(entrant->successes, "es"));
}

static int initiative(struct fight *fight)
{
    struct entrant queue[MAX_UNITS];
    int count = fight->unit_count;
    for (int i = 0; i < count; i++)
        join_queue(queue, i, throw_for(fight, &fight->units[i]));

    fight_say(fight, "The order of action:");
    bool attacker_leads = false;
    bool defender_leads = false;
    for (int i = 0, place = 1; i < count; i++) {
        if (i > 0 && is_ahead(&queue[i - 1], &queue[i]))
            place = i + 1;
        announce(fight, &queue[i], place);
        attacker_leads |= place == 1 && queue[i].unit->attacking;
        defender_leads |= place == 1 && !queue[i].unit->attacking;
    }
    if (attacker_leads && defender_leads)
        return TIE;
    return attacker_leads ? ATTACKERS_FIRST : DEFENDERS_FIRST;
}

const struct action mass_combat_initiative = {
    .id = "initiative",
    .attackers = {1, MAX_UNITS},
    .defenders = {0, MAX_UNITS - 1},
    .outcomes = (const char *const[]){"attackers-first", "defenders-first", "tie", NULL},
    .prepare = prepare,
    .possible = mass_combat_all_standing,
    .exchange = initiative,
};
