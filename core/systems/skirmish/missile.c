/* `missile`: firers shoot in order of initiative, and only a firer's excess wounds. */
#include "skirmish.h"

enum {
    HIT,
    MISSED
};
static const char *const OUTCOMES[] = {"hit", "missed", NULL};

static const struct field CONDITIONS[] = {
    FIELD(struct conditions, return_fire),
    FIELD(struct conditions, long_range),
    FIELD(struct conditions, cover),
    FIELD(struct conditions, hit_locations),
    {0},
};

struct roll_off {
    const struct shot *pair;
    int throws;
};

static struct tally throw_initiative(struct fight *fight, const struct fighter *firer)
{
    struct tally initiative = tally_open(fight, "%s.initiative", firer->id);
    tally_throw(&initiative, OWN_DIE(fight->tables, firer, "initiative"));
    return initiative;
}

static void add_lead(struct tally *lead, const void *context)
{
    const struct shot *pair = context;
    struct tally first = throw_initiative(lead->fight, pair[0].firer);
    struct tally second = throw_initiative(lead->fight, pair[1].firer);
    tally_carry(lead, &first, "%s: initiative", pair[0].firer->name);
    tally_deduct(lead, &second, "%s: initiative", pair[1].firer->name);
}

static void throw_until_ahead(struct tally *lead, const void *context)
{
    const struct roll_off *roll_off = context;
    for (int thrown = 0; thrown < roll_off->throws && lead->amount == 0; thrown++)
        tally_settle(lead, add_lead, roll_off->pair);
}

/* Between two, only the lead matters. Odds fork once on that, which keeps a duel exact. */
static void order_pair(struct fight *fight, struct shot *pair, int throws)
{
    struct tally lead = tally_open(fight, "%s.lead", pair->firer->id);
    if (tally_settle(&lead, throw_until_ahead, &(struct roll_off){pair, throws}) >= 0)
        return;
    struct shot slower = pair[0];
    pair[0] = pair[1];
    pair[1] = slower;
}

/* Highest first. Firers who tie stay in listed order, and throw again among themselves. */
static void order_shots(struct fight *fight, struct shot *shots, int count, int throws)
{
    if (count < 2 || throws == 0)
        return;
    if (count == 2) {
        order_pair(fight, shots, throws);
        return;
    }

    int64_t scores[MAX_UNITS];
    for (int i = 0; i < count; i++) {
        struct shot shot = shots[i];
        int64_t score = throw_initiative(fight, shot.firer).amount;
        int place = i;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            shots[place] = shots[place - 1];
        }
        scores[place] = score;
        shots[place] = shot;
    }
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && scores[end] == scores[first])
            end++;
        order_shots(fight, shots + first, end - first, throws - 1);
    }
}

/* The target counts as its own type or as a light one, whichever is better for it. */
static void add_missile(struct tally *factor, const struct shot *shot)
{
    const struct tables *tables = factor->fight->tables;
    const struct weapon *missile = &tables->missiles[figure_of(shot->firer)->missile];
    int real = type_index_of(tables, shot->target);
    int light = tables->types[real].under_fire;
    int counted = missile->against[light] < missile->against[real] ? light : real;
    tally_add(factor, missile->against[counted], "%s: %s against %s", shot->firer->name,
              missile->title, tables->types[counted].title);
}

static void add_firer(struct tally *total, const void *context)
{
    const struct shot *shot = context;
    const struct fighter *firer = shot->firer;
    const struct tables *tables = total->fight->tables;
    const struct conditions *conditions = total->fight->situation;

    struct tally factor = tally_open(total->fight, "%s.factor", firer->id);
    add_missile(&factor, shot);
    skirmish_add_wounds(&factor, firer);
    if (conditions->long_range)
        tally_add(&factor, tables->missile.long_range, "%s: long range", firer->name);
    if (conditions->cover)
        tally_add(&factor, tables->missile.cover, "%s: target in cover", firer->name);
    if (firer->attacking)
        tally_add_modifiers(&factor);
    skirmish_add_casualties(total, &factor, firer);
}

static void add_target(struct tally *total, const void *context)
{
    const struct shot *shot = context;
    const struct tables *tables = total->fight->tables;
    struct tally factor = tally_open(total->fight, "%s.evasion", shot->target->id);
    tally_add(&factor, tables->missile.target_factor, "%s: a target's factor", shot->target->name);
    skirmish_add_casualties(total, &factor, shot->target);
}

/* Adds one figure's casualties to its side's total, and gives them. */
static int score(struct tally *total, void (*part)(struct tally *, const void *),
                 const struct shot *shot)
{
    int64_t before = total->amount;
    return (int)(tally_settle(total, part, shot) - before);
}

static bool shoot(struct totals *totals, const struct shot *shot)
{
    struct fight *fight = totals->attackers.fight;
    const char *firer = shot->firer->name;
    const char *target = shot->target->name;
    if (!is_fit(shot->firer)) {
        fight_say(fight, "%s is down before the chance to shoot.", firer);
        return false;
    }
    if (!is_fit(shot->target)) {
        fight_say(fight, "%s holds fire, as %s is out of the fight.", firer, target);
        return false;
    }

    int aim = score(total_for(totals, shot->firer), add_firer, shot);
    int evasion = score(total_for(totals, shot->target), add_target, shot);
    fight_say(fight, "%s shoots at %s and %s, %d to %d.", firer, target,
              aim > evasion ? "hits" : "misses", aim, evasion);
    if (aim > evasion)
        skirmish_wound(fight, shot->target, aim - evasion);
    return aim > evasion;
}

bool skirmish_fire(struct totals *totals, struct shot *shots, int count)
{
    struct fight *fight = totals->attackers.fight;
    const struct tables *tables = fight->tables;
    order_shots(fight, shots, count, tables->missile.initiative_throws);
    bool hit = false;
    for (int i = 0; i < count; i++)
        hit |= shoot(totals, &shots[i]);
    return hit;
}

static bool is_firer(const struct fight *fight, const struct fighter *unit)
{
    const struct conditions *conditions = fight->situation;
    return (unit->attacking || conditions->return_fire) && is_fit(unit) &&
           figure_of(unit)->missile != ABSENT;
}

static const struct fighter *opposite(const struct fight *fight, const struct fighter *unit)
{
    const struct side *enemies = enemies_of(fight, unit);
    return &enemies->units[unit->place % enemies->count];
}

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    for (int i = 0; i < fight->attackers.count; i++)
        if (figure_of(&fight->attackers.units[i])->missile != ABSENT)
            return skirmish_wounds_fit(fight, 1, error);
    return unit_invalid(fight->attackers.units, error, "/stats/missile",
                        "has no missile weapon. Give an attacker one, or use \"melee\".");
}

static bool possible(const struct fight *fight)
{
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        if (is_firer(fight, unit) && is_fit(opposite(fight, unit)))
            return true;
    return skirmish_both_fit(fight) &&
           fight_cannot(fight, NULL,
                        "No fit firer faces a fit target. Each shoots at the enemy in the same "
                        "place of the other list, so leave out the figures that are not fit.");
}

static int exchange_shots(struct fight *fight)
{
    struct shot shots[MAX_UNITS];
    int count = 0;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        if (is_firer(fight, unit))
            shots[count++] = (struct shot){unit, opposite(fight, unit)};
        else if (unit->attacking && is_fit(unit))
            fight_say(fight, "%s has nothing to shoot with.", unit->name);

    struct totals totals = skirmish_open_totals(fight);
    return skirmish_fire(&totals, shots, count) ? HIT : MISSED;
}

const struct action skirmish_missile = {
    .id = "missile",
    .attackers = {1, MAX_FIGURES},
    .defenders = {1, MAX_FIGURES},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct conditions), CONDITIONS},
    .prepare = prepare,
    .possible = possible,
    .exchange = exchange_shots,
};
