/* What one brigade is worth: its men, part by part, and then what bears on it as a whole. */
#include "army.h"

/* Men of one brigade who fight as one arm. */
struct part {
    const struct arm *arm;
    int men;
    int strength;
};

static void apply_ground(struct tally *worth, const struct fighter *unit, const struct arm *arm)
{
    const struct tables *tables = worth->fight->tables;
    const struct situation *situation = worth->fight->situation;
    bool moved = orders_of(unit)->moved;
    if (moved)
        MODIFY(worth, arm->moved, "Moved");
    for (int kind = 0; situation->terrain >> kind; kind++) {
        if (!(situation->terrain & 1 << kind))
            continue;
        MODIFY(worth, arm->terrain[kind], "%s", tables->terrain[kind].title);
        if (moved)
            MODIFY(worth, tables->terrain[kind].moved, "%s, moving", tables->terrain[kind].title);
    }
}

/* `worth` is still 0. */
static void count_part(struct tally *worth, const struct fighter *unit, struct part part,
                       struct support support)
{
    const struct brigade *brigade = unit->stats;
    const struct arm *arm = part.arm;
    tally_add(worth, part.men * MILLIONTHS, "%s: %d men, in millionths", unit->name, part.men);
    MODIFY(worth, part.strength, "%s", arm->title);
    if (brigade->upgraded_weapons)
        MODIFY(worth, support.enemy_infantry ? arm->weapons : arm->weapons_without_infantry,
               "Upgraded weapons");
    apply_ground(worth, unit, arm);
    if (!brigade->ammunition)
        MODIFY(worth, arm->no_ammunition, "Out of ammunition");
    if (support.friendly_artillery)
        MODIFY(worth, arm->friendly_artillery, "Friendly artillery firing");
}

static void apply_condition(struct tally *worth, const struct fighter *unit)
{
    const struct tables *tables = worth->fight->tables;
    const struct brigade *brigade = unit->stats;
    const struct quality *quality = &tables->qualities[brigade->quality];
    int64_t experience = orders_of(unit)->experience;
    struct ratio morale = morale_factor(tables, unit);

    MODIFY(worth, quality->strength, "%s quality", quality->title);
    if (experience != MILLIONTHS)
        tally_scale(worth, experience, MILLIONTHS, ROUND_DOWN, "Experience %d",
                    brigade->experience);
    if (morale.value != morale.per)
        tally_scale(worth, morale.value, morale.per, ROUND_DOWN, "Morale %d", brigade->morale);
    if (brigade->fatigue > tables->fatigue.tolerated)
        tally_scale(worth, tables->fatigue.tolerated, brigade->fatigue, ROUND_DOWN, "Fatigue %d",
                    brigade->fatigue);
}

static void apply_orders(struct tally *worth, const struct fighter *unit)
{
    const struct tables *tables = worth->fight->tables;
    const struct situation *situation = worth->fight->situation;
    const struct orders *orders = unit->orders;
    const struct attitude *attitude = attitude_of(tables, unit);

    MODIFY(worth, attitude->strength, "%s", attitude->title);
    if (orders->climbed)
        MODIFY(worth, tables->climbed, "Climbed into battle");
    if (orders->out_of_communications)
        MODIFY(worth, tables->out_of_communications, "Out of communications");
    if (orders->fortification)
        MODIFY(worth, tables->fortifications[orders->fortification - 1],
               "Against a level %d fortification", orders->fortification);
    if (!unit->attacking)
        MODIFY(worth, tables->defensive_ratings[situation->defensive_rating], "Defensive rating %d",
               situation->defensive_rating);
}

static struct part gunners(const struct tables *tables, const struct fighter *unit)
{
    const struct arm *arm = arm_of(tables, unit);
    const struct arm *guns = arm->battery ? arm->battery : arm;
    return (struct part){guns, gunners_of(tables, unit), guns->strength};
}

static struct part all_but_gunners(const struct tables *tables, const struct fighter *unit)
{
    const struct arm *arm = arm_of(tables, unit);
    const struct arm *rest = arm->branch == ARTILLERY ? &tables->spare_artillerymen : arm;
    return (struct part){rest, brigade_of(unit)->men - gunners_of(tables, unit), rest->strength};
}

static struct tally worth_in_full(struct fight *fight, const struct fighter *unit,
                                  struct support support)
{
    struct part guns = gunners(fight->tables, unit);
    struct part rest = all_but_gunners(fight->tables, unit);
    struct tally worth = tally_open(fight, "%s.strength", unit->id);
    count_part(&worth, unit, rest.men ? rest : guns, support);
    if (rest.men && guns.men) {
        struct tally battery = tally_open(fight, "%s.gunners", unit->id);
        count_part(&battery, unit, guns, support);
        tally_carry(&worth, &battery, "Its gunners");
    }
    apply_condition(&worth, unit);
    apply_orders(&worth, unit);
    return worth;
}

struct supported {
    const struct fighter *unit;
    struct support support;
};

static int64_t amount_in_full(struct fight *fight, const void *context)
{
    const struct supported *supported = context;
    return worth_in_full(fight, supported->unit, supported->support).amount;
}

/* A result is signed and stored, and a long repeat would list the same factors over and over. */
struct tally brigade_worth(struct fight *fight, const struct fighter *unit, struct support support)
{
    if ((fight->exchange + 1) * fight->unit_count <= MAX_UNITS)
        return worth_in_full(fight, unit, support);
    const struct brigade *brigade = unit->stats;
    struct tally worth = tally_open(fight, "%s.strength", unit->id);
    tally_add_unexplained(&worth, amount_in_full, &(struct supported){unit, support},
                          "%d men at fatigue %d, worked out as before, in millionths", brigade->men,
                          brigade->fatigue);
    return worth;
}

struct tally brigade_worth_bombarding(struct fight *fight, const struct fighter *unit)
{
    struct part guns = gunners(fight->tables, unit);
    guns.strength = guns.arm->bombarding;
    struct tally worth = tally_open(fight, "%s.strength", unit->id);
    count_part(&worth, unit, guns, (struct support){.enemy_infantry = true});
    apply_condition(&worth, unit);
    apply_orders(&worth, unit);
    return worth;
}
