/* Reads the tables of mass combat into their structs. */
#include "mass_combat.h"

static const struct field NUMBERS[] = {
    FIELD(struct tables, max_magnitude_difference),
    FIELD(struct tables, divisors.rating),
    FIELD(struct tables, divisors.dv),
    FIELD(struct tables, divisors.damage),
    FIELD(struct tables, divisors.soak),
    FIELD(struct tables, solo.move),
    FIELD(struct tables, solo.minimum_dice),
    FIELD(struct tables, exhaustion.penalty),
    FIELD(struct tables, exhaustion.fatigue),
    FIELD(struct tables, rout.difficulty),
    FIELD(struct tables, rout.minimum_dice),
    FIELD(struct tables, specials.per_magnitude),
    FIELD(struct tables, specials.relays_from_magnitude),
    FIELD(struct tables, specials.relays_per_magnitude),
    FIELD(struct tables, specials.rout_penalty),
    FIELD(struct tables, orders.minimum_difficulty),
    FIELD(struct tables, orders.engaged),
    FIELD(struct tables, orders.minimum_endurance),
    FIELD(struct tables, orders.disengage),
    {0},
};

static const struct field FORMATION[] = {
    FIELD(struct formation, drill),
    FIELD(struct formation, move),
    FIELD(struct formation, rout),
    {0},
};

static int number_or(const json_t *row, const char *key, int fallback)
{
    return json_object_get(row, key) ? (int)herald_integer_at(row, key) : fallback;
}

static struct stance read_stance(const json_t *row, json_t *formations)
{
    struct stance stance = {number_or(row, "rating", THOUSANDTHS), number_or(row, "dv", 0)};
    int usual = number_or(row, "enemy_magnitude", THOUSANDTHS);
    int *next = stance.enemy_magnitude;
    const char *id;
    json_t *enemy;
    json_object_foreach (formations, id, enemy)
        *next++ = number_or(json_object_get(row, "enemy_magnitude_from"), id, usual);
    return stance;
}

static void read_formations(struct tables *tables, json_t *formations, const json_t *defaults)
{
    struct formation *formation = tables->formations;
    const char *id;
    json_t *row;
    json_object_foreach (formations, id, row) {
        formation->id = id;
        table_read(FORMATION, row, formation);
        formation->stances[MELEE] = read_stance(json_object_get(row, "melee"), formations);
        formation->stances[RANGED] = read_stance(json_object_get(row, "ranged"), formations);
        formation++;
    }

    size_t index;
    json_array_foreach (defaults, index, row)
        tables->default_formations[index] = word_index(formations, json_string_value(row));
    tables->default_formation_count = (int)index;
}

static bool read_magnitude(struct bands *bands, const json_t *json, struct herald_error *error)
{
    if (!bands_read(bands, json_object_get(json, "magnitude"), error))
        return herald_fail_within(error, "/magnitude");
    if (bands->tops[0] != 1)
        return herald_fail(error, HERALD_INVALID, "/magnitude/0/to",
                           "Magnitude 0 is the solo. Make the first row run from 1 to 1.");

    json_int_t reach = bands->tops[bands->count - 1];
    json_int_t largest = herald_integer_at(json_object_get(json, "limits"), "count");
    return largest <= reach ||
           herald_fail(error, HERALD_INVALID, "/limits/count",
                       "A unit may be %lld strong, but the Magnitude table ends at %lld. Lower "
                       "this limit, or extend the table.",
                       largest, reach);
}

static void read_die(struct die *die, const json_t *scores)
{
    die->sides = table_read_numbers(scores, die->scores);
}

bool mass_combat_compile(void *compiled, const json_t *json, struct herald_error *error)
{
    struct tables *tables = compiled;
    const json_t *dice = json_object_get(json, "dice");
    table_read(NUMBERS, json, tables);
    read_die(&tables->success_die, json_object_get(dice, "successes"));
    read_die(&tables->damage_die, json_object_get(dice, "damage"));
    read_formations(tables, json_object_get(json, "formations"),
                    json_object_get(json, "default_formations"));
    return read_magnitude(&tables->magnitude, json, error);
}
