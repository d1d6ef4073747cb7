/* From declarations to JSON Schemas, and from any schema of stats to what formulas know of them. */
#include "ruleset/ruleset.h"

#include "engine/fields.h"

/* Each `row of` repeats its table's keys in a schema. */
enum {
    MAX_REPEATED_KEYS = 20000
};

static const struct stat HAD_BY_UNITS[] = {
    {"name", STAT_NAME},
    {"science", STAT_SCIENCE},
    {"nation", STAT_NATION},
};
static const int HAD_BY_NATIONS = 1; /* the first of those */

static const struct choices *keys_for(struct ruleset *ruleset, const struct declaration *declared)
{
    struct source *source = &ruleset->source;
    const struct table *table = ruleset_table(ruleset, declared->table);
    if (!table)
        source_fault(
            source, declared->table_at, "There is no table \"%s\".%s", declared->table,
            source_hint(source, ruleset->table_places, declared->table, " There are:").text);
    else if (!table->broken && !table->rows.choices)
        source_fault(source, declared->table_at,
                     "The keys of \"%s\" are numbers, and \"row of\" needs words. Declare a range "
                     "instead, such as \"1 to 10\".",
                     table->name);
    return table ? table->rows.choices : NULL;
}

static void take_keys(struct ruleset *ruleset, const struct declaration *declared, int *keys_left)
{
    const struct choices *keys = keys_for(ruleset, declared);
    if (keys && (*keys_left -= keys->count) < 0)
        source_fault(&ruleset->source, declared->table_at,
                     "All uses of \"row of\" may offer %d rows between them. Shorten the table.",
                     MAX_REPEATED_KEYS);
    else if (keys)
        json_object_set_new(declared->schema, "enum", choices_words(keys, &ruleset->texts));
}

static void check_default_choice(struct source *source, const struct declaration *declared)
{
    const json_t *words = json_object_get(declared->schema, "enum");
    const char *word = json_string_value(json_object_get(declared->schema, "default"));
    if (words && word && !herald_json_lists(words, word))
        source_fault(source, declared->default_at, "\"%s\" is not a choice for \"%s\".%s", word,
                     declared->name, source_hint(source, words, word, " The choices are:").text);
}

static void finish_schema(struct ruleset *ruleset, struct sheet *sheet, int *keys_left)
{
    size_t count = (size_t)sheet->declaration_count;
    struct field *fields = arena_take(&ruleset->arena, count + 1, sizeof *fields);
    json_t *required = json_array();
    for (size_t i = 0; i < count; i++) {
        const struct declaration *declared = &sheet->declarations[i];
        if (declared->table)
            take_keys(ruleset, declared, keys_left);
        check_default_choice(&ruleset->source, declared);
        if (!json_object_get(declared->schema, "default"))
            json_array_append_new(required, json_string(declared->name));
        fields[i] = (struct field){declared->name, i * sizeof(int)};
    }
    sheet->record = (struct record){count * sizeof(int), fields};

    if (!sheet->schema)
        sheet->schema = json_pack("{s{}}", "properties");
    json_object_update_new(sheet->schema,
                           json_pack("{ss sb so}", "type", "object", "additionalProperties", false,
                                     "required", required));
}

static struct stat stat_of(struct ruleset *ruleset, const struct field *field, const json_t *all)
{
    const json_t *schema = field_schema(field, all);
    const json_t *words = json_object_get(schema, "enum");
    struct stat stat = {
        .name = field->path,
        .offset = field->offset,
        .least = (int)herald_integer_at(schema, "minimum"),
        .most = (int)herald_integer_at(schema, "maximum"),
        .choices = words ? choices_new(&ruleset->arena, &ruleset->texts, words) : NULL,
        .changing = field_is_changing(field, all),
    };
    if (words)
        stat.kind = STAT_CHOICE;
    else if (strcmp(herald_text_at(schema, "type"), "integer") == 0)
        stat.kind = STAT_NUMBER;
    else if (strcmp(herald_text_at(schema, "type"), "boolean") == 0)
        stat.kind = STAT_FLAG;
    return stat;
}

static void add_stat(struct ruleset *ruleset, struct sheet *sheet, struct stat stat)
{
    stat.index = sheet->count;
    sheet->stats = arena_extend(&ruleset->arena, sheet->stats, sheet->count, sizeof stat);
    sheet->stats[sheet->count++] = stat;
    json_object_set_new(sheet->places, stat.name, json_integer(stat.index));
}

static void read_stats(struct ruleset *ruleset, struct sheet *sheet, int undeclared)
{
    sheet->places = json_object();
    for (const struct field *field = sheet->record.fields; field->path; field++)
        add_stat(ruleset, sheet, stat_of(ruleset, field, sheet->schema));
    for (int i = 0; i < undeclared; i++)
        add_stat(ruleset, sheet, HAD_BY_UNITS[i]);
}

void ruleset_fill_sheets(struct ruleset *ruleset, const struct record *base, const json_t *schema)
{
    int keys_left = MAX_REPEATED_KEYS;
    finish_schema(ruleset, &ruleset->unit, &keys_left);
    if (base) {
        json_decref(ruleset->unit.schema);
        ruleset->unit = (struct sheet){.schema = json_deep_copy(schema), .record = *base};
    }
    read_stats(ruleset, &ruleset->unit, sizeof HAD_BY_UNITS / sizeof *HAD_BY_UNITS);

    finish_schema(ruleset, &ruleset->nation, &keys_left);
    read_stats(ruleset, &ruleset->nation, HAD_BY_NATIONS);

    for (int i = 0; i < ruleset->routine_count; i++) {
        if (ruleset->routines[i]->kind != ROUTINE_ACTION)
            continue;
        finish_schema(ruleset, &ruleset->routines[i]->asks, &keys_left);
        read_stats(ruleset, &ruleset->routines[i]->asks, 0);
    }
}

const struct stat *sheet_stat(const struct sheet *sheet, const char *name)
{
    int place = place_named(sheet->places, name);
    return place == NOWHERE ? NULL : &sheet->stats[place];
}

json_t *sheet_names(const struct sheet *sheet, const struct stat_set *set)
{
    json_t *names = json_array();
    for (const struct stat *stat = sheet->stats; stat < sheet->stats + sheet->count; stat++)
        if (stat_set_has(set, stat))
            json_array_append_new(names, json_string(stat->name));
    return names;
}
