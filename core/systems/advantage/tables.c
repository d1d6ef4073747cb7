/* Reads Advantage's tables into their structs. */
#include "advantage.h"

#include <string.h>

static const struct field SCALARS[] = {
    FIELD(struct tables, sides),
    FIELD(struct tables, decisive),
    FIELD(struct tables, losses.reach),
    FIELD(struct tables, losses.divisor),
    FIELD(struct tables, losses.decisive),
    FIELD(struct tables, morale.threat),
    FIELD(struct tables, morale.heavy_loss),
    FIELD(struct tables, morale.low_strength),
    FIELD(struct tables, fatigue.free_clashes),
    FIELD(struct tables, fatigue.threshold),
    FIELD(struct tables, fatigue.per_endurance),
    FIELD(struct tables, fatigue.gain),
    FIELD(struct tables, fatigue.recovery),
    FIELD(struct tables, volley.commanders),
    FIELD(struct tables, volley.height),
    {0},
};

static int number_at(const json_t *row, const char *key)
{
    return (int)herald_integer_at(row, key);
}

static void read_tiers(struct tables *tables, const json_t *json)
{
    const json_t *tiers = json_object_get(json, "tiers");
    size_t index;
    json_t *tier;
    json_array_foreach (tiers, index, tier)
        tables->tiers[index] = json_string_value(tier);
    tables->flight = word_index(tiers, herald_text_at(json, "flight"));
}

static bool read_strike(struct strike_row *strike, const json_t *row, struct herald_error *error)
{
    int dice = number_at(row, "dice");
    const char *keep = herald_text_at(row, "keep");
    if (dice > 1 && !*keep)
        return herald_fail(error, HERALD_INVALID, "/keep",
                           "This row throws %d dice. Say which to keep: \"best\" or \"worst\".",
                           dice);
    *strike = (struct strike_row){dice, KEEP_SUM, number_at(row, "bonus")};
    if (dice > 1)
        strike->keep = strcmp(keep, "best") == 0 ? KEEP_BEST : KEEP_WORST;
    return true;
}

static bool read_strikes(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    if (!bands_read(&tables->strike_bands, rows, error))
        return herald_fail_within(error, "/strikes");
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        if (!read_strike(&tables->strikes[index], row, error))
            return herald_fail_within(error, "/strikes/%zu", index);
    return true;
}

static bool read_numbers(struct tables *tables, json_t *rows, struct herald_error *error)
{
    const char *id;
    json_t *row;
    json_object_foreach (rows, id, row) {
        struct numbers_row read = {id, number_at(row, "ratio"), number_at(row, "advantages")};
        for (int i = 0; i < tables->numbers_count; i++) {
            if (tables->numbers[i].ratio != read.ratio)
                continue;
            herald_fail(error, HERALD_INVALID, "/ratio",
                        "\"%s\" has this ratio too. Give each row its own.", tables->numbers[i].id);
            return herald_fail_within(error, "/numbers/%s", id);
        }
        tables->numbers[tables->numbers_count++] = read;
    }
    return true;
}

static bool read_commanders(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    if (!bands_read(&tables->martial_bands, rows, error))
        return herald_fail_within(error, "/commanders");
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        tables->commanders[index] = number_at(row, "advantages");
    return true;
}

static void read_choices(struct tables *tables, const json_t *json)
{
    const char *id;
    json_t *row;
    struct position *position = tables->positions;
    json_object_foreach (json_object_get(json, "positions"), id, row)
        *position++ = (struct position){id, number_at(row, "advantages"),
                                        herald_flag_at(row, "charge"), number_at(row, "pressure")};

    struct command *command = tables->commands;
    json_object_foreach (json_object_get(json, "commands"), id, row)
        *command++ =
            (struct command){id, json_object_get(row, "cap") ? number_at(row, "cap") : ABSENT};

    struct fear *fear = tables->fears;
    json_object_foreach (json_object_get(json, "fears"), id, row)
        *fear++ = (struct fear){id, number_at(row, "pressure")};
}

bool advantage_compile(void *compiled, const json_t *json, struct herald_error *error)
{
    struct tables *tables = compiled;
    table_read(SCALARS, json, tables);
    read_tiers(tables, json);
    read_choices(tables, json);
    return read_strikes(tables, json_object_get(json, "strikes"), error) &&
           read_numbers(tables, json_object_get(json, "numbers"), error) &&
           read_commanders(tables, json_object_get(json, "commanders"), error);
}
