/* Forms bouts, as far as the figures' frontages allow. */
#include "bouts.h"

#include <string.h>

static struct rank *rank_for(struct bout *bout, const struct fighter *unit)
{
    return unit->attacking ? &bout->attackers : &bout->defenders;
}

static int place_in(const struct rank *rank, const struct fighter *unit)
{
    for (int i = 0; i < rank->count; i++)
        if (rank->contenders[i].unit == unit)
            return i;
    return ABSENT;
}

static struct bout *bout_of(struct bouts *bouts, const struct fighter *unit)
{
    for (struct bout *bout = bouts->list; bout < bouts->list + bouts->count; bout++)
        if (place_in(rank_for(bout, unit), unit) != ABSENT)
            return bout;
    return NULL;
}

static void join(struct bout *bout, const struct fighter *unit)
{
    const struct orders *orders = unit->orders;
    struct rank *rank = rank_for(bout, unit);
    rank->contenders[rank->count++] = (struct contender){unit, .charging = orders->charging};
}

static void begin(struct bouts *bouts, const struct fighter *unit, const struct fighter *enemy)
{
    struct bout *bout = &bouts->list[bouts->count++];
    bout->attackers.count = bout->defenders.count = 0;
    join(bout, unit);
    join(bout, enemy);
}

/* Joins the bout if its lone figure has room for one more opponent. */
static bool try_to_join(const struct tables *tables, struct bout *bout, const struct fighter *unit)
{
    const struct rank *group = rank_for(bout, unit);
    const struct rank *lone = unit->attacking ? &bout->defenders : &bout->attackers;
    int room = tables->melee.frontage_times * type_of(tables, lone->contenders->unit)->frontage;
    for (int i = 0; i < group->count; i++)
        room -= type_of(tables, group->contenders[i].unit)->frontage;

    if (group->count >= tables->melee.always_admits && type_of(tables, unit)->frontage > room)
        return false;
    join(bout, unit);
    return true;
}

static void say_waits(struct fight *fight, const struct fighter *unit)
{
    fight_say(fight, "%s finds no room to fight, and waits.", unit->name);
}

static void deal(struct fight *fight, struct bouts *bouts, const struct fighter *unit, int turn)
{
    for (int tried = 0; tried < bouts->count; tried++)
        if (try_to_join(fight->tables, &bouts->list[(turn + tried) % bouts->count], unit))
            return;
    say_waits(fight, unit);
}

/* The side's first fit figure from `*place` on, or NULL. Leaves `*place` at it. */
static const struct fighter *next_fit(const struct side *side, int *place)
{
    while (*place < side->count && !is_fit(&side->units[*place]))
        ++*place;
    return *place < side->count ? &side->units[*place] : NULL;
}

void skirmish_pair_off(struct fight *fight, struct bouts *bouts)
{
    for (int left = 0, right = 0, turn = 0;; left++, right++) {
        const struct fighter *attacker = next_fit(&fight->attackers, &left);
        const struct fighter *defender = next_fit(&fight->defenders, &right);
        if (attacker && defender)
            begin(bouts, attacker, defender);
        else if (bouts->count > 0 && (attacker || defender))
            deal(fight, bouts, attacker ? attacker : defender, turn++);
        else
            return;
    }
}

/* One of a group that is set upon turns to meet the newcomer, so that no bout has two groups. */
static void set_upon(struct fight *fight, struct bouts *bouts, const struct fighter *newcomer,
                     const struct fighter *engaged, struct bout *bout)
{
    if (rank_for(bout, engaged)->count > 1) {
        skirmish_withdraw(bouts, engaged);
        begin(bouts, newcomer, engaged);
        fight_say(fight, "%s turns to meet %s.", engaged->name, newcomer->name);
    } else if (!try_to_join(fight->tables, bout, newcomer)) {
        say_waits(fight, newcomer);
    }
}

void skirmish_engage(struct fight *fight, struct bouts *bouts, const struct fighter *unit,
                     const struct fighter *enemy)
{
    struct bout *own = bout_of(bouts, unit);
    struct bout *theirs = bout_of(bouts, enemy);
    if (!own && !theirs)
        begin(bouts, unit, enemy);
    else if (!own)
        set_upon(fight, bouts, unit, enemy, theirs);
    else if (!theirs)
        set_upon(fight, bouts, enemy, unit, own);
    else if (own != theirs)
        fight_say(fight, "%s is already engaged, and cannot reach %s.", unit->name, enemy->name);
}

void skirmish_withdraw(struct bouts *bouts, const struct fighter *unit)
{
    struct bout *bout = bout_of(bouts, unit);
    if (!bout)
        return;
    struct rank *rank = rank_for(bout, unit);
    int place = place_in(rank, unit);
    rank->count--;
    memmove(&rank->contenders[place], &rank->contenders[place + 1],
            (size_t)(rank->count - place) * sizeof *rank->contenders);
    if (rank->count > 0)
        return;
    bouts->count--;
    memmove(bout, bout + 1, (size_t)(bouts->list + bouts->count - bout) * sizeof *bout);
}
