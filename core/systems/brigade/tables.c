/* Reads the brigade tables into their structs. */
#include "brigade.h"
#include "json/each.h"

static const char *const BRANCH_NAMES[] = {"infantry", "cavalry", "artillery", NULL};
static const char *const LINE_NAMES[] = {"front", "second", "rear"};

static const struct field NUMBERS[] = {
    FIELD(struct tables, battery.least_men),      FIELD(struct tables, battery.most_men),
    FIELD(struct tables, experience.base),        FIELD(struct tables, experience.per_root),
    FIELD(struct tables, morale.neutral),         FIELD(struct tables, morale.points_per_percent),
    FIELD(struct tables, fatigue.tolerated),      FIELD(struct tables, fatigue.per_battle),
    FIELD(struct tables, fatigue.per_rest),       FIELD(struct tables, climbed),
    FIELD(struct tables, out_of_communications),  FIELD(struct tables, fortification_arc),
    FIELD(struct tables, past_line_length),       FIELD(struct tables, losses.dice.count),
    FIELD(struct tables, losses.dice.sides),      FIELD(struct tables, losses.per),
    FIELD(struct tables, losses.melee_bonus),     FIELD(struct tables, losses.melee_loser),
    FIELD(struct tables, losses.routed),          FIELD(struct tables, melee_die),
    FIELD(struct tables, morale_check.die),       FIELD(struct tables, morale_check.won.retreat),
    FIELD(struct tables, morale_check.won.rout),  FIELD(struct tables, morale_check.lost.retreat),
    FIELD(struct tables, morale_check.lost.rout), {0},
};

static const struct field CHANCES[] = {
    FIELD(struct chances, retreat),
    FIELD(struct chances, rout),
    {0},
};

static const char *title_of(struct member row)
{
    return json_object_get(row.value, "title") ? herald_text_at(row.value, "title") : row.key;
}

static int number_or(const json_t *row, const char *key, int fallback)
{
    return json_object_get(row, key) ? (int)herald_integer_at(row, key) : fallback;
}

static int multiplier(const json_t *row, const char *key)
{
    return number_or(row, key, THOUSANDTHS);
}

static struct arm read_troops(const char *title, const json_t *row, const json_t *terrain)
{
    struct arm arm = {
        .title = title,
        .strength = multiplier(row, "strength"),
        .weapons = multiplier(row, "weapons"),
        .moved = multiplier(row, "moved"),
        .no_ammunition = multiplier(row, "no_ammunition"),
        .friendly_artillery = multiplier(row, "friendly_artillery"),
    };
    arm.bombarding = number_or(row, "bombarding", arm.strength);
    arm.weapons_without_infantry = number_or(row, "weapons_without_infantry", arm.weapons);

    int *next = arm.terrain;
    for (struct member kind = first_member(terrain); kind.key; kind = next_member(terrain, kind))
        *next++ = multiplier(json_object_get(row, "terrain"), kind.key);
    return arm;
}

static enum branch branch_of(const json_t *row)
{
    return (enum branch)word_index_in(BRANCH_NAMES, herald_text_at(row, "branch"));
}

static bool read_arms(struct tables *tables, const json_t *arms, const json_t *terrain,
                      struct herald_error *error)
{
    struct arm *arm = tables->arms;
    for (struct member row = first_member(arms); row.key; row = next_member(arms, row), arm++) {
        *arm = read_troops(title_of(row), row.value, terrain);
        arm->branch = branch_of(row.value);

        const char *battery = herald_text_at(row.value, "battery");
        if (!*battery)
            continue;
        if (arm->branch == ARTILLERY || branch_of(json_object_get(arms, battery)) != ARTILLERY) {
            herald_fail(error, HERALD_INVALID, "",
                        "A battery is artillery that is attached to infantry or cavalry. "
                        "Name an arm of artillery, or leave \"battery\" out.");
            return herald_fail_within(error, "/arms/%s/battery", row.key);
        }
        arm->battery = &tables->arms[word_index(arms, battery)];
    }
    return true;
}

static void read_terrain(struct tables *tables, const json_t *rows)
{
    for (struct member row = first_member(rows); row.key; row = next_member(rows, row))
        tables->terrain[tables->terrain_count++] =
            (struct terrain){title_of(row), multiplier(row.value, "moved")};
}

static void read_qualities(struct quality *next, const json_t *rows)
{
    for (struct member row = first_member(rows); row.key; row = next_member(rows, row))
        *next++ = (struct quality){title_of(row), multiplier(row.value, "strength")};
}

static void read_attitudes(struct attitude *next, const json_t *rows)
{
    for (struct member row = first_member(rows); row.key; row = next_member(rows, row))
        *next++ = (struct attitude){
            .title = title_of(row),
            .strength = multiplier(row.value, "strength"),
            .casualties = multiplier(row.value, "casualties"),
            .withdraws = herald_flag_at(row.value, "withdraws"),
        };
}

static void read_lines(struct tables *tables, const json_t *lines)
{
    for (int line = 0; line < LINES; line++) {
        for (int branch = 0; branch < BRANCHES; branch++) {
            const json_t *cell =
                json_object_get(json_object_get(lines, LINE_NAMES[line]), BRANCH_NAMES[branch]);
            tables->lines[line][branch][FIRING] = multiplier(cell, "firing");
            tables->lines[line][branch][MELEE] = multiplier(cell, "melee");
        }
    }
}

static bool read_morale_check(struct morale_check *check, const json_t *json,
                              struct herald_error *error)
{
    const json_t *rows = json_object_get(json, "by_losses");
    if (!bands_read(&check->bands, rows, error))
        return herald_fail_within(error, "/morale_check/by_losses");
    check->from = number_or(json_array_get(rows, 0), "from", 0);
    table_read_numbers(json_object_get(json, "flanks"), check->flanks);

    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        table_read(CHANCES, row, &check->by_losses[index]);
    return true;
}

bool brigade_compile(void *compiled, const json_t *json, struct herald_error *error)
{
    struct tables *tables = compiled;
    const json_t *terrain = json_object_get(json, "terrain");
    const json_t *flanks = json_object_get(json, "flanks");

    table_read(NUMBERS, json, tables);
    table_read_numbers(json_object_get(json, "defensive_ratings"), tables->defensive_ratings);
    table_read_numbers(json_object_get(json, "fortifications"), tables->fortifications);
    table_read_numbers(json_object_get(flanks, "firing"), tables->flanks[FIRING]);
    table_read_numbers(json_object_get(flanks, "melee"), tables->flanks[MELEE]);
    read_terrain(tables, terrain);
    read_qualities(tables->qualities, json_object_get(json, "qualities"));
    read_attitudes(tables->attitudes, json_object_get(json, "attitudes"));
    read_lines(tables, json_object_get(json, "lines"));
    tables->exclusive_terrain = json_object_get(json, "exclusive_terrain");
    tables->spare_artillerymen =
        read_troops("Spare artillerymen", json_object_get(json, "spare_artillerymen"), terrain);

    return read_arms(tables, json_object_get(json, "arms"), terrain, error) &&
           read_morale_check(&tables->morale_check, json_object_get(json, "morale_check"), error);
}
