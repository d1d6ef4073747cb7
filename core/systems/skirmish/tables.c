/* Reads Skirmish's tables into their structs. */
#include "skirmish.h"

static const char *const KINDS[] = {"foot", "mounted", "model", NULL};
static const char *const WOUNDS[] = {"recoil", "light", "serious", "critical", "dead", NULL};

static const struct field NUMBERS[] = {
    FIELD(struct tables, dice.sides),
    FIELD(struct tables, melee.frontage_times),
    FIELD(struct tables, melee.always_admits),
    FIELD(struct tables, melee.shieldless),
    FIELD(struct tables, melee.charging),
    FIELD(struct tables, melee.uphill),
    FIELD(struct tables, melee.disordered),
    FIELD(struct tables, missile.target_factor),
    FIELD(struct tables, missile.long_range),
    FIELD(struct tables, missile.cover),
    FIELD(struct tables, missile.initiative_throws),
    FIELD(struct tables, wounds.dice_per_casualty),
    FIELD(struct tables, wounds.factor_each),
    FIELD(struct tables, wounds.serious_at),
    FIELD(struct tables, wounds.mount_up_to),
    FIELD(struct tables, morale.bonus),
    FIELD(struct tables, morale.each_wound),
    FIELD(struct tables, morale.outnumbered),
    FIELD(struct tables, morale.depleted),
    FIELD(struct tables, morale.depleted_percent),
    FIELD(struct tables, morale.flees_up_to),
    {0},
};

static const char *text_or(const json_t *row, const char *key, const char *fallback)
{
    return json_object_get(row, key) ? herald_text_at(row, key) : fallback;
}

static struct troop_type read_type(const json_t *json, const char *id, const json_t *row)
{
    const json_t *types = json_object_get(json, "types");
    const json_t *missile = json_object_get(json, "missile");
    enum kind kind = (enum kind)word_index_in(KINDS, herald_text_at(row, "kind"));
    const char *weapon = text_or(row, "weapon", herald_text_at(json, "default_weapon"));
    const char *in_melee = text_or(row, "in_melee", id);
    const char *under_fire[] = {[FOOT] = herald_text_at(missile, "light_foot"),
                                [MOUNTED] = herald_text_at(missile, "light_mounted"),
                                [MODEL] = id};
    return (struct troop_type){
        .title = text_or(row, "title", id),
        .kind = kind,
        .frontage = (int)herald_integer_at(row, "frontage"),
        .weapon = word_index(json_object_get(json, "weapons"), weapon),
        .dismounted = word_index(types, text_or(row, "dismounted", id)),
        .in_melee = word_index(types, in_melee),
        .against_models = word_index(types, text_or(row, "against_models", in_melee)),
        .under_fire = word_index(types, under_fire[kind]),
    };
}

static bool read_types(struct tables *tables, const json_t *json, struct herald_error *error)
{
    json_t *rows = json_object_get(json, "types");
    struct troop_type *type = tables->types;
    const char *id;
    json_t *row;
    json_object_foreach (rows, id, row)
        *type++ = read_type(json, id, row);

    type = tables->types;
    json_object_foreach (rows, id, row) {
        if (type->kind == MOUNTED && tables->types[type->dismounted].kind == MOUNTED) {
            herald_fail(error, HERALD_INVALID, "/dismounted",
                        "A rider can lose the mount. Name the type of foot that \"%s\" becomes.",
                        id);
            return herald_fail_within(error, "/types/%s", id);
        }
        type++;
    }
    return true;
}

/* A weapon that has no factor against a type takes the one against the type that it is `like`. */
static bool read_factors(int *factors, const json_t *against, json_t *types,
                         struct herald_error *error)
{
    const char *id;
    json_t *type;
    json_object_foreach (types, id, type) {
        const char *column = json_object_get(against, id) ? id : text_or(type, "like", id);
        if (!json_object_get(against, column))
            return herald_fail(error, HERALD_INVALID, "/against",
                               "There is no factor against \"%s\". Add one, or make that type "
                               "\"like\" one that has a factor here.",
                               id);
        *factors++ = (int)herald_integer_at(against, column);
    }
    return true;
}

static bool read_weapons(struct weapon *weapon, const json_t *json, const char *table,
                         struct herald_error *error)
{
    const char *id;
    json_t *row;
    json_object_foreach (json_object_get(json, table), id, row) {
        weapon->title = text_or(row, "title", id);
        if (!read_factors(weapon->against, json_object_get(row, "against"),
                          json_object_get(json, "types"), error))
            return herald_fail_within(error, "/%s/%s", table, id);
        weapon++;
    }
    return true;
}

static bool read_casualties(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        tables->casualties[index] = (int)herald_integer_at(row, "total");
    return bands_read(&tables->factor_bands, rows, error) ||
           herald_fail_within(error, "/casualties");
}

static bool read_wound_chart(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        tables->wounds.chart[index] =
            (enum wound)word_index_in(WOUNDS, herald_text_at(row, "wound"));
    return bands_read(&tables->wounds.percent_bands, rows, error) ||
           herald_fail_within(error, "/wounds/chart");
}

static bool read_locations(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        tables->locations[index] = (struct location){
            .title = herald_text_at(row, "title"),
            .shift = (int)herald_integer_at(row, "shift"),
            .recoils = herald_flag_at(row, "recoils"),
        };
    return bands_read(&tables->location_bands, rows, error) ||
           herald_fail_within(error, "/hit_locations");
}

bool skirmish_compile(void *compiled, const json_t *json, struct herald_error *error)
{
    struct tables *tables = compiled;
    table_read(NUMBERS, json, tables);
    tables->dice.averaging_sides = table_read_numbers(
        json_object_get(json_object_get(json, "dice"), "averaging"), tables->dice.averaging);

    return read_types(tables, json, error) &&
           read_weapons(tables->weapons, json, "weapons", error) &&
           read_weapons(tables->missiles, json, "missiles", error) &&
           read_casualties(tables, json_object_get(json, "casualties"), error) &&
           read_wound_chart(tables, json_object_get(json_object_get(json, "wounds"), "chart"),
                            error) &&
           read_locations(tables, json_object_get(json, "hit_locations"), error);
}
