/* Reads World Story's tables into their structs. */
#include "world_story.h"

static const char *const FATES[] = {"unharmed", "damaged", "out", "destroyed", NULL};

static const struct field NUMBERS[] = {
    FIELD(struct tables, technology_worth),
    FIELD(struct tables, dice.count),
    FIELD(struct tables, dice.sides),
    {0},
};

static const struct field BONUS[] = {
    FIELD(struct bonus, attacking),
    FIELD(struct bonus, defending),
    {0},
};

static const char *text_or(const json_t *row, const char *key, const char *fallback)
{
    return json_object_get(row, key) ? herald_text_at(row, key) : fallback;
}

static bool read_science(struct tables *tables, const json_t *rows, struct herald_error *error)
{
    if (!bands_read(&tables->science_bands, rows, error))
        return herald_fail_within(error, "/science");
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        table_read(BONUS, row, &tables->science[index]);
    return true;
}

static bool read_chart(struct chart *chart, const char *id, const json_t *rows,
                       struct herald_error *error)
{
    chart->id = id;
    if (!bands_read(&chart->bands, rows, error))
        return herald_fail_within(error, "/charts/%s", id);
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row) {
        const char *outcome = herald_text_at(row, "outcome");
        chart->rows[index] = (struct chart_row){
            .outcome = word_index_in(world_story_shot_outcomes, outcome),
            .fate = (enum fate)word_index_in(FATES, herald_text_at(row, "member")),
            .text = text_or(row, "text", NULL),
        };
    }
    return true;
}

static struct unit_class read_class(const char *id, const json_t *row, const json_t *charts)
{
    const json_t *targets = json_object_get(row, "against");
    struct unit_class read = {
        .title = text_or(row, "title", id),
        .chart = word_index(charts, herald_text_at(row, "chart")),
        .targets = targets ? 0 : ~0U,
        .can_attack = !json_is_false(json_object_get(row, "can_attack")),
        .infantry = herald_flag_at(row, "infantry"),
    };
    table_read(BONUS, row, &read.bonus);

    size_t index;
    json_t *target;
    json_array_foreach (targets, index, target)
        read.targets |= 1U << word_index(charts, json_string_value(target));
    return read;
}

static void read_conditions(struct conditions *conditions, json_t *rows)
{
    const char *id;
    json_t *row;
    json_object_foreach (rows, id, row)
        conditions->rows[conditions->count++] =
            (struct condition){text_or(row, "title", id), (int)herald_integer_at(row, "value")};
}

bool world_story_compile(void *compiled, const json_t *json, struct herald_error *error)
{
    struct tables *tables = compiled;
    table_read(NUMBERS, json, tables);

    const json_t *firefight = json_object_get(json, "firefight");
    read_conditions(&tables->attacker, json_object_get(firefight, "attacker"));
    read_conditions(&tables->defender, json_object_get(firefight, "defender"));
    tables->exclusive = json_object_get(firefight, "exclusive");

    json_t *charts = json_object_get(json, "charts");
    struct unit_class *next_class = tables->classes;
    const char *id;
    json_t *row;
    json_object_foreach (json_object_get(json, "classes"), id, row)
        *next_class++ = read_class(id, row, charts);

    struct chart *next_chart = tables->charts;
    json_object_foreach (charts, id, row)
        if (!read_chart(next_chart++, id, row, error))
            return false;
    return read_science(tables, json_object_get(json, "science"), error);
}
