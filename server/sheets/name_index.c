/* An index holds, for each leeway up to its own, the ids under each key. */
#include "sheets/name_index.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <utf8proc.h>

/* Past any name. Putting accents in order takes time that grows with the square of the length. */
enum {
    MOST_FOLDED_BYTES = 512
};

/* utf8proc lumps most dashes, spaces and single quotes together, but not these. */
static utf8proc_int32_t straightened(utf8proc_int32_t character, void *unused)
{
    (void)unused;
    switch (character) {
    case U'`':
    case U'´':
    case U'′':
    case U'‚':
        return '\'';
    case U'“':
    case U'”':
    case U'„':
    case U'«':
    case U'»':
    case U'″':
        return '"';
    default:
        return character;
    }
}

static char *mapped(const char *name, utf8proc_option_t options, utf8proc_custom_func custom)
{
    utf8proc_uint8_t *result = NULL;
    utf8proc_map_custom((const utf8proc_uint8_t *)name, 0, &result, options | UTF8PROC_NULLTERM,
                        custom, NULL);
    return result ? (char *)result : herald_copy_text(name);
}

/* Drops `gaps` from the ends, and puts `filler` in place of each run of them within. */
static char *with_gaps_closed(const char *text, const char *gaps, const char *filler)
{
    struct herald_buffer key = {0};
    for (text += strspn(text, gaps); *text; text += strspn(text, gaps)) {
        size_t length = strcspn(text, gaps);
        herald_buffer_add_text(&key, key.size ? filler : "");
        herald_buffer_add(&key, text, length);
        text += length;
    }
    return herald_buffer_take(&key);
}

char *name_key(const char *name, enum name_leeway leeway)
{
    if (leeway == NAME_EXACT || strlen(name) > MOST_FOLDED_BYTES)
        return herald_copy_text(name);
    utf8proc_option_t by_looks =
        UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP;
    herald_text_auto *folded = leeway == NAME_ANY_CASE ? mapped(name, UTF8PROC_CASEFOLD, NULL)
                                                       : mapped(name, by_looks, straightened);
    return leeway == NAME_ANY_JOINERS ? with_gaps_closed(folded, " \t\r\n-_.:", "")
                                      : with_gaps_closed(folded, " \t\r\n", " ");
}

json_t *name_index_new(enum name_leeway leeway)
{
    json_t *levels = json_array();
    for (enum name_leeway level = NAME_EXACT; level <= leeway; level++)
        json_array_append_new(levels, json_object());
    return json_pack("{s:o}", "levels", levels);
}

static void add_at(json_t *index, enum name_leeway leeway, const char *name, const char *id)
{
    json_t *level = json_array_get(json_object_get(index, "levels"), leeway);
    herald_text_auto *key = name_key(name, leeway);
    if (!json_object_get(level, key))
        json_object_set_new(level, key, json_array());
    json_t *ids = json_object_get(level, key);
    const char *last = json_string_value(json_array_get(ids, json_array_size(ids) - 1));
    if (!last || strcmp(last, id) != 0)
        json_array_append_new(ids, json_string(id));
}

void name_index_add(json_t *index, const char *name, const char *id)
{
    size_t level_count = json_array_size(json_object_get(index, "levels"));
    for (enum name_leeway leeway = NAME_ANY_CASE; leeway < level_count; leeway++)
        add_at(index, leeway, name, id);
}

void name_index_add_id(json_t *index, const char *id)
{
    add_at(index, NAME_EXACT, id, id);
    name_index_add(index, id, id);
}

const json_t *name_index_find(const json_t *index, const char *name)
{
    const json_t *levels = json_object_get(index, "levels");
    for (enum name_leeway leeway = NAME_EXACT; leeway < json_array_size(levels); leeway++) {
        herald_text_auto *key = name_key(name, leeway);
        const json_t *ids = json_object_get(json_array_get(levels, leeway), key);
        if (ids)
            return ids;
    }
    return NULL;
}
