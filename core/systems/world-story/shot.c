/* `shot`: one member fires at a vehicle, plane, ship or building. Low totals hit. */
#include "world_story.h"

const char *const world_story_shot_outcomes[] = {
    "destroyed", "crashed",     "disabled", "severely-damaged",
    "damaged",   "intercepted", "missed",   NULL,
};

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    (void)situation;
    const struct fighter *attacker = fight->attackers.units;
    const struct unit_class *firing = class_of(fight->tables, attacker);
    return firing->can_attack ||
           unit_invalid(attacker, error, "/stats/class",
                        "is of the class %s, which cannot attack. Choose another attacker.",
                        firing->title);
}

/* A salvo has one shot for each able attacker. */
static bool possible(const struct fight *fight)
{
    return world_story_both_able(fight) &&
           fight->exchange < able_members(fight->attackers.units->stats);
}

static struct tally modifier_of(struct fight *fight, const struct fighter *attacker,
                                const struct fighter *defender)
{
    const struct tables *tables = fight->tables;
    const struct unit_class *firing = class_of(tables, attacker);
    const struct unit_class *target = class_of(tables, defender);

    struct tally modifier = tally_open(fight, "modifier");
    tally_add(&modifier, science_bonus(tables, attacker->science)->attacking,
              "Scientific Advancement %d, attacking", attacker->science);
    tally_add(&modifier, science_bonus(tables, defender->science)->defending,
              "Scientific Advancement %d, defending", defender->science);
    if (firing->targets & 1U << target->chart)
        tally_add(&modifier, firing->bonus.attacking, "%s, attacking", firing->title);
    else
        tally_add(&modifier, 0, "%s, no bonus against a %s", firing->title,
                  tables->charts[target->chart].id);
    tally_add(&modifier, target->bonus.defending, "%s, defending", target->title);
    tally_add_modifiers(&modifier);
    return modifier;
}

static int shoot(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct fighter *attacker = fight->attackers.units;
    const struct fighter *defender = fight->defenders.units;
    const struct chart *chart = &tables->charts[class_of(tables, defender)->chart];

    struct tally modifier = modifier_of(fight, attacker, defender);
    struct tally total = tally_open(fight, "total");
    tally_carry(&total, &modifier, "Modifier");
    int band = tally_throw_band(&total, combat_throw(tables, "shot", attacker), &chart->bands);

    const struct chart_row *row = &chart->rows[band];
    world_story_hit(defender->stats, row->fate);
    if (row->text)
        fight_say(fight, "Shot by %s at %s. %s", attacker->name, defender->name, row->text);
    else
        fight_say(fight, "Shot by %s at %s: %s.", attacker->name, defender->name,
                  world_story_shot_outcomes[row->outcome]);
    return row->outcome;
}

const struct action world_story_shot = {
    .id = "shot",
    .attackers = {1, 1},
    .defenders = {1, 1},
    .one_way = true,
    .outcomes = world_story_shot_outcomes,
    .prepare = prepare,
    .possible = possible,
    .exchange = shoot,
};
