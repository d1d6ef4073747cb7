/* What excess casualties do to a figure, or to its mount. */
#include "skirmish.h"

enum {
    PERCENT = 100
};

bool skirmish_wounds_fit(const struct fight *fight, int figures, struct herald_error *error)
{
    const struct tables *tables = fight->tables;
    int most = 0;
    for (int row = 0; row < tables->factor_bands.count; row++)
        most = tables->casualties[row] > most ? tables->casualties[row] : most;
    return dice_fit((int64_t)figures * most * tables->wounds.dice_per_casualty, "wound", NULL,
                    "/rules/casualties", error);
}

/* The chart is in percent of physique, so each figure has its own bands. */
static enum wound throw_wound(struct tally *damage, const struct fighter *unit, int excess)
{
    const struct tables *tables = damage->fight->tables;
    struct bands bands = tables->wounds.percent_bands;
    for (int row = 0; row < bands.count; row++)
        bands.tops[row] = bands.tops[row] * figure_of(unit)->physique / PERCENT;

    struct throw dice = plain_die(tables, unit, "wound");
    dice.count = excess * tables->wounds.dice_per_casualty;
    return tables->wounds.chart[tally_throw_band(damage, dice, &bands)];
}

static bool falls_on_mount(struct fight *fight, const struct fighter *unit)
{
    const struct tables *tables = fight->tables;
    if (type_of(tables, unit)->kind != MOUNTED)
        return false;
    struct tally struck = tally_open(fight, "%s.mount", unit->id);
    return !tally_throw_above(&struck, plain_die(tables, unit, "mount or rider"),
                              tables->wounds.mount_up_to);
}

static const char *hurt_mount(struct figure *figure, enum wound wound)
{
    figure->mount = wound == LIGHT_WOUND ? LAMED : LOST;
    return wound == LIGHT_WOUND ? "is unhurt, but the mount is lamed"
                                : "is unhurt, but loses the mount and fights on foot";
}

/* A location moves a wound up or down the chart, but never down to a mere recoil. */
static enum wound locate(struct fight *fight, const struct fighter *unit, enum wound wound)
{
    const struct tables *tables = fight->tables;
    struct tally struck = tally_open(fight, "%s.location", unit->id);
    int row =
        tally_throw_band(&struck, plain_die(tables, unit, "hit location"), &tables->location_bands);
    const struct location *location = &tables->locations[row];
    figure_of(unit)->recoiling |= location->recoils;
    fight_say(fight, "The blow finds the %s%s.", location->title,
              location->recoils ? ", and forces a recoil" : "");

    int shifted = (int)wound + location->shift;
    if (shifted < LIGHT_WOUND)
        return LIGHT_WOUND;
    return shifted > MORTAL_WOUND ? MORTAL_WOUND : (enum wound)shifted;
}

static const char *hurt_lightly(const struct tables *tables, struct figure *figure)
{
    figure->wounds += figure->wounds < MAX_WOUNDS;
    if (figure->wounds < tables->wounds.serious_at)
        return "takes a light wound";
    figure->status = SERIOUS;
    return "takes one light wound too many, and is out of the fight";
}

static const char *hurt(const struct tables *tables, struct figure *figure, enum wound wound)
{
    switch (wound) {
    case RECOIL:
        figure->recoiling = true;
        return "recoils";
    case LIGHT_WOUND:
        return hurt_lightly(tables, figure);
    case SERIOUS_WOUND:
        figure->status = SERIOUS;
        return "falls seriously wounded";
    case CRITICAL_WOUND:
        figure->status = CRITICAL;
        return "falls critically wounded";
    case MORTAL_WOUND:
        break;
    }
    figure->status = DEAD;
    return "is killed";
}

void skirmish_wound(struct fight *fight, const struct fighter *unit, int excess)
{
    const struct conditions *conditions = fight->situation;
    struct figure *figure = figure_of(unit);
    struct tally damage = tally_open(fight, "%s.wound", unit->id);
    enum wound wound = throw_wound(&damage, unit, excess);

    bool on_mount = wound != RECOIL && falls_on_mount(fight, unit);
    if (wound != RECOIL && !on_mount && conditions->hit_locations)
        wound = locate(fight, unit, wound);
    const char *fate = on_mount ? hurt_mount(figure, wound) : hurt(fight->tables, figure, wound);
    fight_say(fight, "%s %s (%lld against physique %d).", unit->name, fate,
              (long long)damage.amount, figure->physique);
}
