/* `firefight`: infantry against infantry. The higher total wins. */
#include "world_story.h"

enum {
    ATTACKER_WINS,
    DEFENDER_WINS,
    TIE
};
static const char *const OUTCOMES[] = {"attacker-wins", "defender-wins", "tie", NULL};

/* A bit for each condition that a side claims. */
struct claims {
    int attacker;
    int defender;
};

static const struct field CLAIMS[] = {
    FIELD(struct claims, attacker),
    FIELD(struct claims, defender),
    {0},
};

static bool prepare(struct fight *fight, const json_t *situation, struct herald_error *error)
{
    const struct tables *tables = fight->tables;
    for (const struct fighter *unit = fight->units; unit < fight->units + fight->unit_count; unit++)
        if (!class_of(tables, unit)->infantry)
            return unit_invalid(unit, error, "/stats/class",
                                "is not infantry, and a firefight is infantry against infantry. "
                                "Use \"shot\".");

    size_t index;
    json_t *claim;
    json_array_foreach (json_object_get(situation, "defender"), index, claim) {
        const char *id = json_string_value(claim);
        if (herald_json_lists(tables->exclusive, id) &&
            herald_json_lists(json_object_get(situation, "attacker"), id))
            return herald_fail(error, HERALD_INVALID, "/situation/defender",
                               "Both sides cannot be \"%s\". Give it to one of them.", id);
    }
    return true;
}

/* Each side adds the Defending column, the one in which more science is a higher number. */
static struct tally total_of(struct fight *fight, const struct fighter *unit, const char *name,
                             const struct conditions *conditions, int claimed)
{
    struct tally total = tally_open(fight, "%s", name);
    tally_throw(&total, combat_throw(fight->tables, unit->attacking ? "attack" : "defence", unit));
    tally_add(&total, science_bonus(fight->tables, unit->science)->defending,
              "Scientific Advancement %d", unit->science);
    for (int i = 0; i < conditions->count; i++)
        if (claimed & 1 << i)
            tally_add(&total, conditions->rows[i].value, "%s", conditions->rows[i].title);
    if (unit->attacking)
        tally_add_modifiers(&total);
    return total;
}

static void defeat(struct fight *fight, const struct fighter *winner, const struct fighter *loser,
                   int64_t higher, int64_t lower)
{
    world_story_hit(loser->stats, OUT);
    fight_say(fight, "The firefight goes to %s, %lld to %lld. One of %s is out of the battle.",
              winner->name, (long long)higher, (long long)lower, loser->name);
}

static int exchange_fire(struct fight *fight)
{
    const struct tables *tables = fight->tables;
    const struct claims *claims = fight->situation;
    const struct fighter *attacker = fight->attackers.units;
    const struct fighter *defender = fight->defenders.units;

    int64_t attack =
        total_of(fight, attacker, "attacker_total", &tables->attacker, claims->attacker).amount;
    int64_t defence =
        total_of(fight, defender, "defender_total", &tables->defender, claims->defender).amount;

    if (attack > defence) {
        defeat(fight, attacker, defender, attack, defence);
        return ATTACKER_WINS;
    }
    if (defence > attack) {
        defeat(fight, defender, attacker, defence, attack);
        return DEFENDER_WINS;
    }
    fight_say(fight, "%s and %s fight to a standstill, at %lld each.", attacker->name,
              defender->name, (long long)attack);
    return TIE;
}

const struct action world_story_firefight = {
    .id = "firefight",
    .attackers = {1, 1},
    .defenders = {1, 1},
    .outcomes = OUTCOMES,
    .situation = {sizeof(struct claims), CLAIMS},
    .prepare = prepare,
    .possible = world_story_both_able,
    .exchange = exchange_fire,
};
