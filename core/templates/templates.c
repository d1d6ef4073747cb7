/* The templates. Each is a row of index.json, a ruleset in ID.rules and a small war in ID.json. */
#include <herald/templates.h>

#include <herald/buffer.h>
#include <herald/file.h>
#include <herald/json.h>
#include <herald/schema.h>

extern const struct herald_file herald_template_files[];

static const struct herald_file *file_of(const char *id, const char *extension)
{
    herald_buffer_auto name = {0};
    herald_buffer_print(&name, "%s.%s", id, extension);
    return herald_file_find(herald_template_files, name.bytes);
}

static json_t *json_of(const char *id)
{
    const struct herald_file *file = file_of(id, "json");
    return json_loadb(file->bytes, file->size, 0, NULL);
}

static json_t *with_id(const json_t *list, const char *id)
{
    size_t index;
    json_t *item;
    json_array_foreach (list, index, item)
        if (strcmp(herald_text_at(item, "id"), id) == 0)
            return item;
    return NULL;
}

/* The units that `ids` name, each given in full. */
static json_t *sample_side(const json_t *war, const json_t *ids)
{
    json_t *side = json_array();
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        json_t *unit = json_copy(with_id(json_object_get(war, "units"), json_string_value(id)));
        const json_t *nation =
            with_id(json_object_get(war, "nations"), herald_text_at(unit, "nation"));
        json_object_set(unit, "science", json_object_get(nation, "science_adjustment"));
        json_array_append_new(side, unit);
    }
    return side;
}

static json_t *technologies_of(const json_t *war, const char *nation)
{
    json_t *held = json_array();
    size_t index;
    json_t *holding;
    json_array_foreach (json_object_get(war, "holdings"), index, holding)
        if (strcmp(herald_text_at(holding, "nation"), nation) == 0)
            json_array_append(held, json_object_get(holding, "technology"));
    return held;
}

static json_t *sample_nations(const json_t *war)
{
    json_t *nations = json_deep_copy(json_object_get(war, "nations"));
    size_t index;
    json_t *nation;
    json_array_foreach (nations, index, nation) {
        json_object_del(nation, "science_adjustment");
        json_object_set_new(nation, "technologies",
                            technologies_of(war, herald_text_at(nation, "id")));
    }
    return nations;
}

/* The war's first attack, as a request that stands alone. */
static json_t *sample_of(const json_t *war)
{
    const json_t *attack = json_array_get(json_object_get(war, "attacks"), 0);
    json_t *sample = json_deep_copy(attack);
    json_object_del(sample, "note");
    json_object_set_new(sample, "attackers",
                        sample_side(war, json_object_get(attack, "attackers")));
    json_object_set_new(sample, "defenders",
                        sample_side(war, json_object_get(attack, "defenders")));
    json_object_set_new(sample, "nations", sample_nations(war));
    return sample;
}

static json_t *completed(json_t *row)
{
    const char *id = herald_text_at(row, "id");
    json_t *war = json_of(id);
    json_object_set_new(row, "ruleset", json_string(file_of(id, "rules")->bytes));
    json_object_set_new(row, "sample", sample_of(war));
    json_object_set_new(row, "demo", war);
    return row;
}

json_t *herald_templates(void)
{
    json_t *rows = json_of("index");
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row)
        completed(row);
    return rows;
}

json_t *herald_template_find(const char *id, struct herald_error *error)
{
    json_auto_t *rows = json_of("index");
    json_t *row = with_id(rows, id);
    if (row)
        return json_incref(completed(row));

    json_auto_t *ids = json_array();
    size_t index;
    json_array_foreach (rows, index, row)
        json_array_append(ids, json_object_get(row, "id"));
    herald_fail(error, HERALD_NOT_FOUND, "", "There is no template \"%s\".%s", id,
                herald_near_words(ids, id).question);
    return NULL;
}
