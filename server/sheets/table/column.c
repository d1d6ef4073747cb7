/* Reading a cell by what its column holds. */
#include "sheets/table/column.h"

#include "sheets/name_index.h"
#include "sheets/table/cell.h"

#include <herald/json.h>
#include <herald/memory.h>
#include <herald/schema.h>

static bool has_type(const json_t *column, const char *type)
{
    return strcmp(herald_text_at(json_object_get(column, "schema"), "type"), type) == 0;
}

static void add_word(json_t *column, const char *id, const char *title)
{
    json_t *words = json_object_get(column, "words");
    json_array_append_new(json_object_get(column, "choices"), json_string(id));
    name_index_add_id(words, id);
    if (title[0])
        name_index_add(words, title, id);
}

static json_t *column_of_words(void)
{
    return json_pack("{s:o, s:[]}", "words", name_index_new(NAME_ANY_JOINERS), "choices");
}

json_t *column_new(const json_t *schema)
{
    const json_t *listed = json_object_get(schema, "enum");
    bool of_words = json_is_string(json_array_get(listed, 0));
    json_t *column = of_words ? column_of_words() : json_object();
    json_object_set_new(column, "schema", json_deep_copy(schema));
    for (size_t index = 0; of_words && index < json_array_size(listed); index++) {
        const char *id = json_string_value(json_array_get(listed, index));
        add_word(column, id, herald_text_at(json_object_get(schema, "x-titles"), id));
    }
    return column;
}

json_t *column_of_names(const json_t *things, const char *noun)
{
    json_t *column = column_of_words();
    json_object_set_new(column, "noun", json_string(noun));
    const char *id;
    json_t *name;
    json_object_foreach ((json_t *)things, id, name)
        add_word(column, id, json_string_value(name));
    return column;
}

const char *columns_add_further(json_t *columns, const char *field, const char *name)
{
    herald_buffer_auto whole = {0};
    herald_buffer_print(&whole, "%s.%s", field, name);
    if (!json_object_get(columns, whole.bytes))
        json_object_set_new(columns, whole.bytes,
                            json_pack("{s:{s:s}, s:[s, s], s:[s], s:b}", "schema", "type", "string",
                                      "path", field, name, "aliases", name, "further", true));
    return json_object_iter_key(json_object_iter_at(columns, whole.bytes));
}

static void add_aliases(json_t *index, const char *name, const json_t *column)
{
    size_t place;
    json_t *alias;
    json_array_foreach (json_object_get(column, "aliases"), place, alias)
        if (!name_index_find(index, json_string_value(alias)))
            name_index_add(index, json_string_value(alias), name);
}

json_t *columns_index(const json_t *columns)
{
    json_t *index = name_index_new(NAME_ANY_JOINERS);
    const char *name;
    json_t *column;
    json_object_foreach ((json_t *)columns, name, column)
        name_index_add_id(index, name);
    /* A nested stat's title may be another's too: both commander and troops have "Melee". */
    json_object_foreach ((json_t *)columns, name, column) {
        const char *title = herald_text_at(json_object_get(column, "schema"), "title");
        if (title[0] && !strchr(name, '.') && !name_index_find(index, title))
            name_index_add(index, title, name);
    }
    json_object_foreach ((json_t *)columns, name, column)
        add_aliases(index, name, column);
    return index;
}

bool column_has_words(const json_t *column)
{
    return json_object_get(column, "words") || has_type(column, "boolean");
}

bool column_has_numbers(const json_t *column)
{
    return has_type(column, "integer");
}

const char *column_sample(const json_t *column)
{
    const json_t *first = json_array_get(json_object_get(column, "choices"), 0);
    if (first)
        return json_string_value(first);
    if (column_has_numbers(column))
        return "10";
    return has_type(column, "boolean") ? "no" : "";
}

static const json_t *find_singular(const json_t *words, const char *text)
{
    static const char *const ENDINGS[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}, {"men", "man"}};
    herald_text_auto *plural = name_key(text, NAME_LOOKS_ALIKE);
    for (size_t index = 0; index < sizeof ENDINGS / sizeof *ENDINGS; index++) {
        int stem = (int)strlen(plural) - (int)strlen(ENDINGS[index][0]);
        if (stem < 3 || strcmp(plural + stem, ENDINGS[index][0]) != 0)
            continue;
        herald_buffer_auto singular = {0};
        herald_buffer_print(&singular, "%.*s%s", stem, plural, ENDINGS[index][1]);
        const json_t *ids = name_index_find(words, singular.bytes);
        if (ids)
            return ids;
    }
    return NULL;
}

static json_t *read_word(const json_t *column, const char *text, struct herald_error *error)
{
    const json_t *words = json_object_get(column, "words");
    const char *noun = herald_text_at(column, "noun");
    const json_t *ids = name_index_find(words, text);
    if (!ids && !noun[0])
        ids = find_singular(words, text);
    if (json_array_size(ids) == 1)
        return json_incref(json_array_get(ids, 0));

    if (ids)
        herald_fail(error, HERALD_INVALID, "", "More than one %s is called \"%.80s\".",
                    noun[0] ? noun : "choice", text);
    else if (noun[0])
        herald_fail(error, HERALD_INVALID, "", "This campaign has no %s called \"%.80s\".", noun,
                    text);
    else
        herald_fail(error, HERALD_INVALID, "", "\"%.80s\" is not a word of these rules.", text);
    return NULL;
}

json_t *column_read(const json_t *column, const char *text, struct herald_error *error)
{
    if (json_object_get(column, "words"))
        return read_word(column, text, error);
    if (column_has_numbers(column))
        return cell_number(text, error);
    if (!has_type(column, "boolean"))
        return json_string(text);
    json_t *flag = cell_flag(text);
    if (!flag)
        herald_fail(error, HERALD_INVALID, "",
                    "\"%.40s\" is neither yes nor no. Write one of those.", text);
    return flag;
}

static void list_choices(const json_t *choices, struct herald_buffer *list)
{
    const char *before = " The choices are: ";
    for (size_t index = 0; index < json_array_size(choices) && list->size < HERALD_DETAIL_SIZE;
         index++, before = ", ")
        herald_buffer_print(list, "%s%s", before,
                            json_string_value(json_array_get(choices, index)));
    if (json_array_size(choices))
        herald_buffer_add_text(list, ".");
}

json_t *offer_choices(const json_t *choices, const char *text, struct herald_error *error)
{
    struct herald_near_words near = herald_near_words(choices, text);
    herald_buffer_auto detail = {0};
    herald_buffer_print(&detail, "%s%s", error->detail, near.question);
    if (near.count == 0)
        list_choices(choices, &detail);
    herald_fail(error, HERALD_INVALID, "", "%s", detail.bytes);

    json_t *words = json_array();
    for (size_t index = 0; index < near.count; index++)
        json_array_append_new(words, json_string(near.words[index]));
    return words;
}
