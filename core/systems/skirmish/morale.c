/* `morale`: figures that no player runs may flee when they are wounded, or their side is. */
#include "skirmish.h"

enum {
    ALL_HELD,
    SOME_FLED
};
static const char *const OUTCOMES[] = {"held", "fled", NULL};

/* How a side stands before anyone flees: all test at the same moment. */
struct plight {
    bool outnumbered;
    bool depleted;
};

static struct plight plight_of(const struct tables *tables, const struct side *side,
                               const struct side *enemies)
{
    int fit = skirmish_fit_count(side);
    return (struct plight){
        .outnumbered = skirmish_fit_count(enemies) > fit,
        .depleted = (side->count - fit) * 100 >= side->count * tables->morale.depleted_percent,
    };
}

static bool must_test(const struct figure *figure, struct plight plight)
{
    return figure->status == FIT && !figure->player && (figure->wounds > 0 || plight.depleted);
}

static bool holds(struct fight *fight, const struct fighter *unit, struct plight plight,
                  bool with_modifiers)
{
    const struct tables *tables = fight->tables;
    int wounds = figure_of(unit)->wounds;
    struct tally morale = tally_open(fight, "%s.morale", unit->id);
    tally_add(&morale, tables->morale.bonus, "%s: morale; flees at %d or less", unit->name,
              tables->morale.flees_up_to);
    if (wounds > 0)
        tally_add(&morale, (int64_t)wounds * tables->morale.each_wound, "%s: light wounds",
                  unit->name);
    if (plight.outnumbered)
        tally_add(&morale, tables->morale.outnumbered, "%s: outnumbered", unit->name);
    if (plight.depleted)
        tally_add(&morale, tables->morale.depleted, "%s: %d%% or more of the side is out",
                  unit->name, tables->morale.depleted_percent);
    if (with_modifiers && unit->attacking)
        tally_add_modifiers(&morale);
    return tally_throw_above(&morale, OWN_DIE(tables, unit, "morale"), tables->morale.flees_up_to);
}

int skirmish_check_morale(struct fight *fight, bool with_modifiers)
{
    struct plight attackers = plight_of(fight->tables, &fight->attackers, &fight->defenders);
    struct plight defenders = plight_of(fight->tables, &fight->defenders, &fight->attackers);
    int fled = 0;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count;
         unit++) {
        struct plight plight = unit->attacking ? attackers : defenders;
        if (!must_test(figure_of(unit), plight))
            continue;
        if (holds(fight, unit, plight, with_modifiers)) {
            fight_say(fight, "%s stands firm.", unit->name);
            continue;
        }
        figure_of(unit)->status = FLED;
        fled++;
        fight_say(fight, "%s loses heart and flees.", unit->name);
    }
    return fled;
}

static bool possible(const struct fight *fight)
{
    return skirmish_fit_count(&fight->attackers) + skirmish_fit_count(&fight->defenders) > 0 ||
           fight_cannot(fight, NULL, "None of these figures is fit. List one that is.");
}

static int test_morale(struct fight *fight)
{
    if (skirmish_check_morale(fight, true) > 0)
        return SOME_FLED;
    fight_say(fight, "Nobody flees.");
    return ALL_HELD;
}

const struct action skirmish_morale = {
    .id = "morale",
    .attackers = {1, MAX_FIGURES},
    .defenders = {0, MAX_FIGURES},
    .outcomes = OUTCOMES,
    .possible = possible,
    .exchange = test_morale,
};
